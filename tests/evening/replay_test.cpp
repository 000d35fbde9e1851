// The replay of the game that is on the table, in every family that has shots.
#include "app/play/present_game.hpp"
#include "evening.hpp"
#include "evening/visitor/gunner.hpp"
#include "journal/journal.hpp"
#include "platter.hpp"

namespace baize::test {
namespace replay_test {

void open_replay(Visitor& visitor) {
  visitor.tap_on_rail(visitor.table().record().last->fault ? "Why?" : "Replay");
  visitor.wait(0.1);
}

class Interlude : public Evening {
 protected:
  void play_two() {
    lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0.3}}});
    for (int shots = 0; shots < 2 && get_ready(visitor); ++shots) shoot(3, 0.3);
  }
};

TEST_F(Interlude, GoesBackThroughTheGameAndLeavesItAsItWas) {
  play_two();
  const nlohmann::json before = position_of(visitor);
  const std::size_t strikes = told(visitor, "strike").size();
  open_replay(visitor);
  EXPECT_TRUE(visitor.reads("Shot 2 of 2, by Bo."));
  EXPECT_FALSE(visitor.host.tabletop().cue_target());
  visitor.tap("Previous");
  EXPECT_TRUE(visitor.reads("Shot 1 of 2, by Ann."));
  visitor.tap("Close");
  EXPECT_EQ(visitor.host.tabletop().replay(), nullptr);
  EXPECT_EQ(visitor.host.menu().page(), nullptr);
  EXPECT_EQ(position_of(visitor), before);
  EXPECT_EQ(told(visitor, "strike").size(), strikes);
}

TEST_F(Interlude, NeedsNoDisk) {
  Platter platter(state.folder());
  platter.fails_with = ENOSPC;
  play_two();
  open_replay(visitor);
  EXPECT_TRUE(visitor.reads("Shot 2 of 2, by Bo."));
  platter.fails_with = 0;
}

TEST_F(Interlude, ReachesTheShotsOfAResumedGame) {
  play_two();
  const Scratch copy;
  std::filesystem::copy(state.folder(), copy.folder(), std::filesystem::copy_options::recursive);
  Visitor back(copy.folder());
  back.wait(0.1);
  open_replay(back);
  back.tap("Previous");
  EXPECT_TRUE(back.reads("Shot 1 of 2, by Ann."));
}

TEST_F(Interlude, IsSeenFromAboveForTheAskingByPlayersWhoAreInTheRoom) {
  play_two();
  visitor.host.menu().apply(ui::ShowRoom{true});
  visitor.wait(0.1);
  open_replay(visitor);
  visitor.tap("From above");
  EXPECT_FALSE(visitor.scene().eye);
  visitor.tap("Close");
  EXPECT_TRUE(visitor.scene().eye);
}

TEST_F(Interlude, PractisingFromAShotLeavesTheMatchToResume) {
  play_two();
  open_replay(visitor);
  visitor.tap("Previous");
  visitor.tap("Hold to practise");
  ASSERT_NE(visitor.host.tabletop().replay(), nullptr) << "a tap is not enough";
  visitor.hold("Hold to practise");
  EXPECT_EQ(visitor.host.tabletop().replay(), nullptr);
  EXPECT_NEAR(distance(visitor.ball().centre, {}), 0, 0.01);
  shoot(3, 0.2);
  const Scratch copy;
  std::filesystem::copy(state.folder(), copy.folder(), std::filesystem::copy_options::recursive);
  const std::vector<journal::Listed> games = journal::Journal(copy.folder()).history(0, 9).games;
  ASSERT_EQ(games.size(), 1);
  EXPECT_EQ(games[0].summary.shots, 2);
  EXPECT_TRUE(games[0].resumable);
}

TEST_F(Interlude, TheWinningShotOfADuelIsShownInSilenceAndThenAllIsStill) {
  Gunner gunner(visitor);
  visitor.start("castles", {"Ann", "Bo"});
  visitor.wait(0.1);
  while (!gunner.duel().winner()) gunner.fire(gunner.judged(5));
  visitor.wait(0.1);
  ASSERT_TRUE(visitor.find("Rematch"));
  visitor.heard = {};
  for (int second = 0; second < 40; ++second) {
    visitor.scene();
    visitor.wait(1);
  }
  EXPECT_TRUE(visitor.heard.messages.empty());
  EXPECT_TRUE(visitor.heard.knocks.empty());
  const render::Scene still = visitor.scene();
  visitor.wait(1);
  EXPECT_TRUE(visitor.scene() == still);
}

TEST(PresentGame, KeepsOnlyItsLatestEntries) {
  app::PresentGame game;
  const std::string record(app::PresentGame::most_bytes / 4, ' ');
  for (int shots = 1; shots <= 9; ++shots) game.add({{.shots = shots}, record});
  std::vector<int> kept;
  for (const journal::Entry& entry : game.leading_to({{.shots = 9}, ""})) kept.push_back(entry.summary.shots);
  EXPECT_THAT(kept, testing::ElementsAre(6, 7, 8, 9));
}

}  // namespace replay_test
}  // namespace baize::test
