#include "games/billiards/family.hpp"

#include "games/billiards/codec/saving.hpp"
#include "games/billiards/fixture.hpp"
#include "games/billiards/house.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "games/billiards/screens/match_screen.hpp"
#include "games/billiards/view/shot_replay.hpp"
#include "games/kit/replay_screen.hpp"

namespace baize::games::billiards {
namespace {

std::unique_ptr<Game> screen_for(Record record, const Setup& setup) {
  if (record.match() != nullptr) return std::make_unique<MatchScreen>(std::move(record), setup);
  return std::make_unique<PracticeScreen>(std::move(record), setup);
}

std::unique_ptr<Game> start(std::string_view name, const Setup& setup) {
  return screen_for(opening_record(name, setup), setup);
}

std::unique_ptr<Game> resume(const journal::Entry& entry, const Setup& setup) {
  return screen_for(record_in(entry), setup);
}

std::unique_ptr<Game> replay(std::span<const journal::Entry> entries, const Setup& setup) {
  return std::make_unique<ReplayScreen>(entries, setup, shot_replay, true);
}

}  // namespace

const Family all_games{offers, start, resume, replay, play_itself, house_settings};

}  // namespace baize::games::billiards
