#include "games/rally/family.hpp"

#include <stdexcept>

#include "games/rally/codec/saving.hpp"
#include "games/rally/offer.hpp"
#include "games/rally/screen.hpp"

namespace baize::games::rally {
namespace {

std::vector<ui::GameOffer> offers(const config::SettingValues& /*house*/) { return {offer()}; }

std::unique_ptr<Game> start(std::string_view /*name*/, const Setup& setup) {
  return std::make_unique<Screen>(new_race(setup), setup);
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
  const int laps = fixture.target.value_or(Record{}.laps);
  if (laps < 1 || laps > most_laps) throw std::invalid_argument("--target: give rally from 1 to 10 laps");
  const std::vector<Splits> cars = race_out(course_at(0), fixture.levels, laps, fixture.first, fixture.seed);
  const std::vector<int> points = points_of(cars);
  return {.winner = winner_of(cars, laps),
          .shots = cars[0].laps() + cars[1].laps(),
          .innings = {cars[0].laps(), cars[1].laps()},
          .score = {points[0], points[1]}};
}

}  // namespace

const Family all_games{offers, start, resume, replay, play_itself};

}  // namespace baize::games::rally
