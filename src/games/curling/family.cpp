#include "games/curling/family.hpp"

#include <stdexcept>

#include "broadcast/frame_stream.hpp"
#include "games/curling/codec/messages.hpp"
#include "games/curling/codec/saving.hpp"
#include "games/curling/offer.hpp"
#include "games/curling/screen.hpp"
#include "games/curling/view/throw_replay.hpp"
#include "games/kit/replay_screen.hpp"

namespace baize::games::curling {
namespace {

std::vector<ui::GameOffer> offers(const config::SettingValues& /*house*/) { return {offer()}; }

std::unique_ptr<Game> start(std::string_view /*name*/, const Setup& setup) {
  Record record{.players = two_seated(setup.players),
                .match = {.rules = rules_of(setup), .ice = ice_of_the_day(setup.seed)}};
  return std::make_unique<Screen>(std::move(record), setup);
}

std::unique_ptr<Game> resume(const journal::Entry& entry, const Setup& setup) {
  const Setup resumed{.picture = setup.picture, .seed = std::hash<std::string>()(entry.record), .files = setup.files};
  return std::make_unique<Screen>(record_in(entry), resumed);
}

std::unique_ptr<Game> replay(std::span<const journal::Entry> entries, const Setup& setup) {
  return std::make_unique<ReplayScreen>(entries, setup, throw_replay);
}

std::optional<broadcast::WholeShot> retell(const journal::Entry& entry) {
  const Record after = record_in(entry);
  if (!after.last) return std::nullopt;
  const Record before{after.players, after.colours, after.last->before, after.shots - 1};
  return broadcast::WholeShot{state_message(before),
                              strike_message(next_stone(before.match), after.last->delivery, Source::touch),
                              broadcast::frame_of_saved(after.last->paths), state_message(after)};
}

FixtureResult play_itself(const Fixture& fixture) {
  refuse_table_and_rules(fixture);
  if (fixture.target > most_full_ends) throw std::invalid_argument("--target: give curling from 1 to 10 ends");
  const Match match{.rules = fixture.target ? Rules{full_stones, *fixture.target} : Rules{},
                    .hammer = 1 - fixture.first,
                    .ice = ice_of_the_day(fixture.seed)};
  const GameSummary played = play_out(match, fixture.levels, fixture.seed);
  return {.winner = played.end.winner(),
          .shots = played.throws,
          .innings = {played.throws / 2, played.throws / 2},
          .score = played.end.score(),
          .think_seconds = played.think_seconds,
          .think_seconds_max = played.think_seconds_max};
}

}  // namespace

const Family all_games{offers, start, resume, replay, play_itself, nullptr, retell};

}  // namespace baize::games::curling
