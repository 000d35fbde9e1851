// What holds for saving in every family of games.
#include <csignal>
#include <cstdlib>

#include <sys/wait.h>

#include "core/files.hpp"
#include "evening.hpp"
#include "evening/visitor/gunner.hpp"
#include "journal/journal.hpp"
#include "platter.hpp"

namespace baize::test {
namespace every_family_test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

/// A race has no ruling: its outcome is the state that names its winner.
bool is_ruling(const broadcast::Message& message) {
  return message.type() == "ruling" ||
         (message.type() == "state" && !nlohmann::json::parse(message.body())["winner"].is_null());
}

long rulings(const Visitor& visitor) { return std::ranges::count_if(visitor.heard.messages, is_ruling); }

/// Two computers play, so that no hands are needed.
class EveryFamily : public testing::TestWithParam<const char*> {
 protected:
  static void start(Visitor& visitor) {
    const ui::Chosen one_lap{{"laps", 3}};
    visitor.start(GetParam(), {"computer:1", "computer:2"}, one_lap);
  }
  static std::size_t entries_in(const fs::path& folder) {
    journal::Journal games(folder);
    std::size_t entries = 0;
    for (const journal::Listed& game : games.history(0, 99).games) entries += games.read(game.id).size();
    return entries;
  }

  Scratch state;
};

TEST_P(EveryFamily, AKillAtTheRulingLosesNoShot) {
  for (std::size_t kills = 1; kills <= 3; ++kills) {
    const pid_t child = ::fork();
    if (child == 0) {
      Visitor visitor(state.folder());
      start(visitor);
      for (double now = visitor.now; now < 1000;
           now += visitor.host.saving() || visitor.host.tabletop().thinking() ? 0 : 0.1) {
        for (const broadcast::Message& message : visitor.host.advance(now).messages) {
          if (is_ruling(message)) std::raise(SIGKILL);
        }
      }
      std::_Exit(0);
    }
    int status = 0;
    ::waitpid(child, &status, 0);
    ASSERT_EQ(WTERMSIG(status), SIGKILL);
    ASSERT_GE(entries_in(state.folder()), kills);
  }
}

TEST_P(EveryFamily, NothingIsAnnouncedWhileTheDiskHasYetToTakeIt) {
  Platter platter(state.folder());
  Visitor visitor(state.folder());
  start(visitor);
  visitor.waits_for_disk = false;
  platter.hangs = true;
  while (!visitor.host.saving()) visitor.wait(0.1);
  visitor.wait(5);
  EXPECT_EQ(rulings(visitor), 0);
  if (visitor.find("Replay")) visitor.tap("Replay");  // it keeps its place, greyed out
  visitor.wait(0.1);
  EXPECT_EQ(visitor.host.tabletop().replay(), nullptr);
  EXPECT_FALSE(visitor.find("Rematch"));
  platter.hangs = false;
  visitor.waits_for_disk = true;
  for (int turn = 0; turn < 300 && rulings(visitor) == 0; ++turn) visitor.wait(0.1);
  EXPECT_EQ(rulings(visitor), 1);
}

INSTANTIATE_TEST_SUITE_P(Saving, EveryFamily, testing::Values("blackball", "curling", "castles", "rally"));

TEST(NothingLost, ADuelThatEndsOnAFullDiskIsSavedWhenThereIsRoomAndSaysSoUntilThen) {
  const Scratch state;
  Platter platter(state.folder());
  Visitor visitor(state.folder());
  Gunner gunner(visitor);
  visitor.start("castles", {"Ann", "Bo"});
  visitor.wait(0.1);
  gunner.fire(gunner.judged(5));
  platter.fails_with = ENOSPC;
  while (!gunner.duel().winner()) gunner.fire(gunner.judged(5));
  visitor.wait(60);
  EXPECT_TRUE(visitor.reads("Games are not being saved"));
  EXPECT_THAT(visitor.heard.warnings, ElementsAre(HasSubstr("No space left on device")));

  platter.fails_with = 0;
  visitor.wait(app::WriteQueue::retry_seconds + 0.5);
  EXPECT_TRUE(visitor.reads("Everything has now been saved."));
  const Scratch copy;
  platter.copy_to(copy.folder());
  const std::vector<journal::Entry> entries = journal::Journal(copy.folder()).open_game();
  ASSERT_EQ(entries.size(), gunner.duel().shots);
  for (int shots = 0; const journal::Entry& entry : entries) EXPECT_EQ(entry.summary.shots, ++shots);
}

TEST(NothingLost, QuittingSavesWhatAFullDiskHadRefused) {
  const Scratch state;
  {
    Platter platter(state.folder());
    Visitor visitor(state.folder());
    visitor.start("practice");
    platter.fails_with = ENOSPC;
    for (int shots = 0; shots < 3; ++shots) shoot_by_touch(visitor, {0, 0.2});
    platter.fails_with = 0;
  }
  EXPECT_EQ(journal::Journal(state.folder()).open_game().size(), 3);
}

using PastGames = Evening;

TEST_F(PastGames, AMatchThatWasLeftForAnotherIsResumedAndIsThenTheOneThatReturns) {
  visitor.start("nine-ball", {"Ann", "Bo"});
  play_one();
  const nlohmann::json left = position_of(visitor);
  visitor.start("castles", {"computer:5", "computer:5"});
  for (int turn = 0; turn < 500 && !visitor.host.tabletop().game()->over(); ++turn) visitor.wait(1);
  for (const char* key : {"Other game", "Past games", "Resume"}) visitor.tap(key);
  EXPECT_EQ(position_of(visitor), left);

  ASSERT_TRUE(get_ready(visitor));
  play_one();
  const Scratch copy;
  fs::copy(state.folder(), copy.folder(), fs::copy_options::recursive);
  Visitor back(copy.folder());
  EXPECT_EQ(position_of(back), position_of(visitor));
  back.tap_menu();
  back.tap("Past games");
  EXPECT_EQ(back.host.menu().view().history.games_in_all, 2);
}

TEST_F(PastGames, TakeAFifthOfTheRoomOrLess) {
  std::uintmax_t plain = 0;
  std::uintmax_t compressed = 0;
  for (int id = 0; const char* game : {"eight-ball", "nine-ball", "curling", "castles"}) {
    visitor.start(game, {"computer:1", "computer:1"});
    for (int turn = 0; turn < 150 && !visitor.host.tabletop().game()->over(); ++turn) visitor.wait(1);
    visitor.tap_menu();
    visitor.wait(20);
    const fs::path file = state / fmt::format("games/{:06}.jsonl", ++id);
    plain += fs::file_size(file);
    visitor.start("practice");
    shoot(0, 0.1);
    compressed += fs::file_size(file.string() + ".zst");
    ++id;
  }
  EXPECT_LE(5 * compressed, plain);
}

}  // namespace every_family_test
}  // namespace baize::test
