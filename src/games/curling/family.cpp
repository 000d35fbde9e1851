#include "games/curling/family.hpp"

#include <stdexcept>

#include "core/language.hpp"
#include "games/curling/codec/saving.hpp"
#include "games/curling/screen.hpp"
#include "games/curling/view/throw_replay.hpp"
#include "games/kit/replay_screen.hpp"

namespace baize::games::curling {
namespace {

constexpr Rules quick_game;
constexpr int full_stones = 8;
constexpr int most_ends = 10;
constexpr std::array full_ends{1, 2, 4, 6, 8, most_ends};

ui::GameOption length_option() {
  ui::GameOption option{"length", {tr("Quick: five stones, one end"), tr("Eight stones, one end")}};
  for (const int ends : std::span(full_ends).subspan(1)) option.labels.push_back(tr("Eight stones, {} ends", ends));
  return option;
}

ui::GameOption guards_option() { return {"guards", {tr("Free guard zone"), tr("No free guard zone")}}; }

std::vector<ui::GameOffer> offers(const config::SettingValues& /*house*/) {
  return {{std::string(game_name), tr("Curling"), {length_option(), guards_option()}, true}};
}

std::unique_ptr<Game> start(std::string_view /*name*/, const Setup& setup) {
  const std::size_t length = chosen_of(length_option(), setup);
  Record record{.players = two_seated(setup.players)};
  if (length > 0) record.match.rules = {full_stones, full_ends.at(length - 1)};
  record.match.rules.free_guard_zone = chosen_of(guards_option(), setup) == 0;
  return std::make_unique<Screen>(std::move(record), setup);
}

std::unique_ptr<Game> resume(const journal::Entry& entry, const Setup& setup) {
  const Setup resumed{.picture = setup.picture, .seed = std::hash<std::string>()(entry.record), .files = setup.files};
  return std::make_unique<Screen>(record_in(entry), resumed);
}

std::unique_ptr<Game> replay(std::span<const journal::Entry> entries, const Setup& setup) {
  return std::make_unique<ReplayScreen>(entries, setup, throw_replay);
}

FixtureResult play_itself(const Fixture& fixture) {
  refuse_table_and_rules(fixture);
  if (fixture.target > most_ends) throw std::invalid_argument("--target: give curling from 1 to 10 ends");
  const Match match{.rules = fixture.target ? Rules{full_stones, *fixture.target} : quick_game,
                    .hammer = 1 - fixture.first};
  const GameSummary played = play_out(match, fixture.levels, fixture.seed);
  return {.winner = played.end.winner(),
          .shots = played.throws,
          .innings = {played.throws / 2, played.throws / 2},
          .score = played.end.score(),
          .think_seconds = played.think_seconds,
          .think_seconds_max = played.think_seconds_max};
}

}  // namespace

const Family all_games{offers, start, resume, replay, play_itself};

}  // namespace baize::games::curling
