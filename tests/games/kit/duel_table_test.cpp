// The game in docs/develop/adding-a-game.md is the least that has a DuelTable.
#include <gtest/gtest.h>

#include "games/bullseye/family.hpp"
#include "shown.hpp"

namespace baize::games {
namespace duel_table_test {

class Bullseye : public testing::Test {
 protected:
  void wait(double seconds) {
    for (const double until = now + seconds; now < until;) {
      game->advance({.now = now += 0.1});
      Output output = game->outbox().take(disk_idle);
      for (Step& step : output.steps) steps.push_back(std::move(step));
      if (output.replay) wish = std::move(output.replay);
    }
  }
  render::Scene scene() {
    render::Scene shown{.picture = setup.picture};
    game->draw(shown, {.now = now});
    return shown;
  }
  bool shows(std::string_view words) { return !texts_of(scene().controls, words).empty(); }
  void gesture(touch::Gesture::Kind kind, GlassPoint start, GlassPoint at) {
    game->touch({kind, 1, start, at, now}, {.now = now});
  }
  void tap(std::string_view words) {
    const GlassPoint at = texts_of(scene().controls, words).at(0).box.centre;
    gesture(touch::Gesture::Kind::press, at, at);
    gesture(touch::Gesture::Kind::tap, at, at);
    wait(0.3);
  }
  void hit() {
    const GlassPoint puck = game->cue_target().value().centre;
    gesture(touch::Gesture::Kind::press, puck, puck);
    gesture(touch::Gesture::Kind::release, puck, puck - GlassPoint{62, 0});
    wait(1.6);
  }

  games::Setup setup{.picture = screen_of(21), .players = {{0, "Ann"}, {1, "Bo"}}};
  std::unique_ptr<Game> game = bullseye::all_games.start("bullseye", setup);
  double now = 0;
  bool disk_idle = true;
  std::vector<Step> steps;
  std::optional<ReplayWish> wish;
};

TEST_F(Bullseye, IsPlayedToAResultAndARematch) {
  for (int shots = 0; shots < 5; ++shots) hit();
  EXPECT_TRUE(shows("Ann wins"));
  EXPECT_TRUE(shows("3\u2009–\u20092"));
  tap("Rematch");
  EXPECT_TRUE(shows("▶ Bo"));
  hit();
  EXPECT_TRUE(steps.at(5).begins_game);
}

TEST_F(Bullseye, TheWinningShotCanBeTakenBackWhileItIsShownAgain) {
  for (int shots = 0; shots < 5; ++shots) hit();
  scene();
  wait(2);
  tap("Take back");
  EXPECT_FALSE(game->over());
  EXPECT_TRUE(shows("2\u2009–\u20092"));
}

TEST_F(Bullseye, NeitherScoreNorAnnouncementIsShownBeforeItIsSaved) {
  scene();
  disk_idle = false;
  hit();
  wait(5);
  EXPECT_TRUE(shows("0\u2009–\u20090"));
  EXPECT_FALSE(shows("Bullseye!"));
  disk_idle = true;
  wait(0.5);
  EXPECT_TRUE(shows("1\u2009–\u20090"));
  EXPECT_TRUE(shows("Bullseye!"));
  gesture(touch::Gesture::Kind::press, {}, {});
  EXPECT_FALSE(shows("Bullseye!"));
}

TEST_F(Bullseye, ReplayKeepsItsPlaceAndActsOnceThereIsAShot) {
  const render::Box place = texts_of(scene().controls, "Replay").at(0).box;
  tap("Replay");
  EXPECT_FALSE(wish);
  hit();
  EXPECT_EQ(texts_of(scene().controls, "Replay").at(0).box, place);
  tap("Replay");
  EXPECT_EQ(wish.value().last, steps.at(0).entry);
  EXPECT_NE(bullseye::all_games.replay({&wish->last, 1}, setup), nullptr);
}

TEST_F(Bullseye, IsResumedAndPlaysItself) {
  hit();
  game = bullseye::all_games.resume(steps.at(0).entry, setup);
  EXPECT_TRUE(shows("1\u2009–\u20090"));
  EXPECT_TRUE(bullseye::all_games.play_itself({.game = "bullseye", .levels = {3, 3}}).winner);
}

}  // namespace duel_table_test
}  // namespace baize::games
