#include <atomic>
#include <csignal>
#include <fstream>
#include <thread>

#include <sys/mman.h>
#include <sys/wait.h>

#include "core/files.hpp"
#include "evening.hpp"
#include "platter.hpp"
#include "support/program.hpp"

namespace baize::test {
namespace nothing_lost_test {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;

int shots_on(Visitor& visitor) {
  return visitor.host.tabletop().game() == nullptr ? 0 : visitor.table().record().position.shots;
}

struct Progress {
  std::uint64_t game = 0;
  int shots = 0;

  auto operator<=>(const Progress&) const = default;
};

/// Each rematch has a higher seed, so progress never goes back.
Progress progress_of(Visitor& visitor) {
  if (shots_on(visitor) == 0) return {};
  return {visitor.match().seed, shots_on(visitor)};
}

/// Plays on from whatever was saved, match after match, and says after each finished shot how far it has got.
[[noreturn]] void play_until_killed(const fs::path& folder, unsigned seed, std::atomic<std::uint64_t>& finished) {
  Visitor visitor(folder);
  std::mt19937 random(seed);
  if (visitor.host.tabletop().game() == nullptr) visitor.start("nine-ball");
  for (;;) {
    if (!get_ready(visitor)) visitor.tap("Rematch");
    const Plan plan = plan_shot(visitor, random);
    visitor.waits_for_disk = false;
    const int before = shots_on(visitor);
    visitor.aim(plan.azimuth);
    visitor.pull(plan.power);
    // Its clock outruns any disk, so it stops short of the time after which a disk counts as hung.
    const double struck = visitor.now;
    while (shots_on(visitor) == before) visitor.wait(visitor.host.saving() && visitor.now > struck + 8 ? 0 : 0.25);
    const auto [game, shots] = progress_of(visitor);
    finished = game << 32 | static_cast<unsigned>(shots);
    visitor.waits_for_disk = true;
  }
}

TEST(NothingLost, TwoHundredKillsLoseNoFinishedShot) {
  const Scratch state;
  auto& finished = *new (::mmap(nullptr, 8, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0))
                       std::atomic<std::uint64_t>(0);
  std::mt19937 random(3);
  for (unsigned kill = 0; kill < 200; ++kill) {
    const std::uint64_t before = finished;
    const pid_t child = ::fork();
    if (child == 0) play_until_killed(state.folder(), kill, finished);
    // Every fourth is killed as it starts up, and the others once they are under way.
    int status = 0;
    while (kill % 4 != 0 && finished == before) {
      ASSERT_EQ(::waitpid(child, &status, WNOHANG), 0) << "it ended by itself";
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    std::this_thread::sleep_for(std::chrono::microseconds(random() % 30'000));
    ::kill(child, SIGKILL);
    ::waitpid(child, &status, 0);
    ASSERT_EQ(WTERMSIG(status), SIGKILL);

    Visitor back(state.folder());
    ASSERT_GE(progress_of(back), (Progress{finished >> 32, static_cast<int>(finished & 0xffffffff)}))
        << "kill " << kill;
    ASSERT_THAT(back.heard.warnings, ElementsAre());
  }
  EXPECT_GT(finished >> 32, 3) << "several games were finished on the way";
}

TEST(NothingLost, NorDoesThrowingAwayEveryWriteNotYetSynced) {
  const Scratch state;
  const Scratch cuts;
  std::vector<std::pair<fs::path, Progress>> all_cuts;
  {
    Platter platter(state.folder());
    Visitor visitor(state / "not/made/yet");
    std::mt19937 random(4);
    Progress finished;
    const auto cut = [&] {
      platter.copy_to(all_cuts.emplace_back(cuts / std::to_string(all_cuts.size()), finished).first);
    };
    platter.after_sync = cut;
    visitor.start("nine-ball", {"Ann", "Bo"});
    for (int games = 0; games < 2; ++games) {
      while (get_ready(visitor)) {
        shoot_by_touch(visitor, plan_shot(visitor, random));
        finished = progress_of(visitor);
        cut();
      }
      visitor.tap("Rematch");
    }
  }
  ASSERT_GT(all_cuts.size(), 12);
  for (const auto& [folder, finished] : all_cuts) {
    Visitor back(folder / "not/made/yet");
    EXPECT_GE(progress_of(back), finished) << folder;
    EXPECT_THAT(back.heard.warnings, ElementsAre()) << folder;
  }
}

using Saving = Evening;

TEST_F(Saving, TheNextShotWaitsForTheDiskButNotForEver) {
  Platter platter(state.folder());
  visitor.tap("Practice");
  visitor.waits_for_disk = false;
  platter.hangs = true;
  visitor.pull(0.05);
  visitor.wait(8);
  EXPECT_FALSE(visitor.host.tabletop().cue_target());
  visitor.wait(4);
  EXPECT_TRUE(visitor.host.tabletop().cue_target());
  EXPECT_THAT(visitor.heard.warnings, ElementsAre(HasSubstr("the disk does not answer")));

  platter.hangs = false;
  visitor.tap_menu();
  visitor.tap("Past games");
  while (!visitor.reads("1 shot")) visitor.wait(1e-4);
}

TEST_F(Saving, AFullDiskIsSaidOnceAndSavingResumesWhenThereIsRoom) {
  Platter platter(state.folder());
  start("French carom");
  play_one();
  platter.fails_with = ENOSPC;
  for (int shots = 0; shots < 3 && get_ready(visitor); ++shots) play_one();
  EXPECT_EQ(shots_on(visitor), 4);
  EXPECT_THAT(visitor.heard.warnings, ElementsAre(HasSubstr("No space left on device")));

  platter.fails_with = 0;
  play_one();
  const Scratch copy;
  platter.copy_to(copy.folder());
  Visitor back(copy.folder());
  EXPECT_EQ(position_of(back), position_of(visitor));
  EXPECT_THAT(back.heard.warnings, ElementsAre());
}

TEST(NothingLost, AFolderThatCannotBeWrittenIsSaidOnceAndPlayGoesOn) {
  const Scratch scratch;
  Visitor visitor(scratch.write("a-file", "") / "state");
  for (int games = 0; games < 2; ++games) {
    visitor.start("practice");
    for (int shots = 0; shots < 2; ++shots) shoot_by_touch(visitor, {0, 0.2});
    EXPECT_EQ(shots_on(visitor), 2);
  }
  EXPECT_THAT(visitor.heard.warnings, ElementsAre(HasSubstr("Games are not being saved")));
}

TEST_F(Saving, AGameReturnsWithItsPlayersItsRulingAndItsTakeBack) {
  lay("eight-ball", {{0, {0, 0}}, {3, {0, 0.4}}, {8, {0.5, 0}}, {12, {-0.5, 0}}}, {}, {{"preset", 1}});
  const nlohmann::json before = position_of(visitor);
  visitor.tap("More");
  visitor.tap("Left-handed");
  shoot(0, 0.3);
  const Scratch copy;
  fs::copy(state.folder(), copy.folder(), fs::copy_options::recursive);
  // The house has changed its physics meanwhile, which is no business of this game's.
  copy.write("settings.json", R"({"house": {"physics": "classic"}})");

  Visitor back(copy.folder());
  EXPECT_EQ(position_of(back), position_of(visitor));
  EXPECT_TRUE(back.reads("Foul: the 8 was hit first. Bo has ball in hand."));
  EXPECT_EQ(back.table().table().parameters().ball_restitution, 0.95);
  back.tap("Take back");
  EXPECT_EQ(position_of(back), before);
  EXPECT_TRUE(back.table().record().players[0].seat.left_handed);
}

TEST(NothingLost, TheProgramItselfReturnsToTheGameUnlessAnotherIsNamed) {
  const Scratch state;
  nlohmann::json left;
  {
    Visitor visitor(state.folder());
    visitor.start("blackball", {"Ann", "Bo"});
    shoot_by_touch(visitor, {0, 0.9});
    left = told(visitor, "state").back();
  }
  const auto state_of = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--windowed", "64x36", "--adapter", "none", "--camera", "none", "--touch", "none",
                               "--quit-after", "0", "--broadcast-to", "-", "--state-dir", state.folder()});
    Program baize(flags);
    EXPECT_EQ(baize.wait(), 0);
    return nlohmann::json::parse(baize.output().at(1));  // after hello
  };
  nlohmann::json resumed = state_of({});
  for (const auto& [key, value] : left.items()) EXPECT_EQ(resumed[key], value) << key;
  EXPECT_EQ(state_of({"--game", "carom"})["game"], "carom");
}

}  // namespace nothing_lost_test
}  // namespace baize::test
