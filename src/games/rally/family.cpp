#include "games/rally/family.hpp"

#include <stdexcept>

#include "core/language.hpp"
#include "games/rally/codec/saving.hpp"
#include "games/rally/screen.hpp"

namespace baize::games::rally {
namespace {

constexpr std::array lengths{3, 5, most_laps, 1};

ui::GameOption field_option() {
  return {"field", {tr("One car"), tr("Two cars"), tr("Three cars"), tr("Four cars")}, 1, {1, 2, 3, 4}};
}

ui::GameOption laps_option() {
  ui::GameOption option{"laps"};
  for (const int laps : lengths) option.labels.push_back(laps == 1 ? tr("One lap") : tr("{} laps", laps));
  return option;
}

std::vector<ui::GameOffer> offers(const config::SettingValues& /*house*/) {
  return {{.name = std::string(game_name),
           .title = tr("Rally"),
           .options = {field_option(), laps_option()},
           .aside = true,
           .in_sides = false}};
}

std::unique_ptr<Game> start(std::string_view /*name*/, const Setup& setup) {
  Record record{setup.players, lengths.at(chosen_of(laps_option(), setup))};
  if (record.players.empty()) record.players = seated({}, chosen_of(field_option(), setup) + 1);
  record.splits.resize(record.players.size());
  return std::make_unique<Screen>(std::move(record), setup);
}

std::unique_ptr<Game> resume(const journal::Entry& entry, const Setup& setup) {
  Setup seeded = setup;
  seeded.seed = std::hash<std::string>()(entry.record);
  return std::make_unique<Screen>(record_in(entry), seeded);
}

std::unique_ptr<Game> replay(std::span<const journal::Entry> entries, const Setup& setup) {
  return std::make_unique<Screen>(record_in(entries.back()), setup, Screen::Purpose::looking_back);
}

FixtureResult play_itself(const Fixture& fixture) {
  refuse_table_and_rules(fixture);
  const int laps = fixture.target.value_or(lengths.front());
  if (laps < 1 || laps > most_laps) throw std::invalid_argument("--target: give rally from 1 to 10 laps");
  const std::vector<Splits> cars = race_out(fixture.levels, laps, fixture.first, fixture.seed);
  const std::vector<int> points = points_of(cars);
  return {.winner = winner_of(cars, laps),
          .shots = cars[0].laps() + cars[1].laps(),
          .innings = {cars[0].laps(), cars[1].laps()},
          .score = {points[0], points[1]}};
}

}  // namespace

const Family all_games{offers, start, resume, replay, play_itself};

}  // namespace baize::games::rally
