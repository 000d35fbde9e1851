#include "games/castles/family.hpp"

#include <stdexcept>

#include "broadcast/frame_stream.hpp"
#include "games/api/preferences.hpp"
#include "games/castles/codec/messages.hpp"
#include "games/castles/codec/saving.hpp"
#include "games/castles/offer.hpp"
#include "games/castles/rules/computer.hpp"
#include "games/castles/screen.hpp"
#include "games/castles/view/shot_replay.hpp"
#include "games/kit/replay_screen.hpp"

namespace baize::games::castles {
namespace {

std::vector<ui::GameOffer> offers(const config::SettingValues& /*house*/) { return {offer()}; }

std::unique_ptr<Game> start(std::string_view /*name*/, const Setup& setup) {
  Record record{two_seated(setup.players), new_duel(setup.seed, first_to_fire(setup))};
  std::ranges::copy(colours_or_usual(*setup.files, record.players, usual_colours), record.colours.begin());
  return std::make_unique<Screen>(std::move(record), setup);
}

std::unique_ptr<Game> resume(const journal::Entry& entry, const Setup& setup) {
  return std::make_unique<Screen>(record_in(entry), setup);
}

std::unique_ptr<Game> replay(std::span<const journal::Entry> entries, const Setup& setup) {
  return std::make_unique<ReplayScreen>(entries, setup, shot_replay);
}

std::optional<broadcast::WholeShot> retell(const journal::Entry& entry) {
  const Record after = record_in(entry);
  if (!after.last) return std::nullopt;
  return broadcast::WholeShot{state_message({after.players, after.last->before, std::nullopt, after.colours}),
                              strike_message(after.last->launch, Source::touch),
                              broadcast::frame_of_saved(after.last->paths), state_message(after)};
}

FixtureResult play_itself(const Fixture& fixture) {
  refuse_table_and_rules(fixture);
  if (fixture.target) throw std::invalid_argument("--target: castles is played until one falls; leave it out");
  const PlayedOut played = play_out(new_duel(fixture.seed, fixture.first), fixture.levels, fixture.seed);
  const Duel& end = played.end;
  return {.winner = end.winner(),
          .shots = end.shots,
          .innings = {(end.shots + 1 - end.first) / 2, (end.shots + end.first) / 2},
          .score = {strength_of(end.castles[0]), strength_of(end.castles[1])},
          .think_seconds = played.think_seconds,
          .think_seconds_max = played.think_seconds_max};
}

}  // namespace

const Family all_games{offers, start, resume, replay, play_itself, nullptr, retell};

}  // namespace baize::games::castles
