#include <numbers>

#include "../coach/player.hpp"
#include "coach/trends.hpp"
#include "coach/words.hpp"
#include "core/files.hpp"
#include "evening.hpp"

namespace baize::test {
namespace practising_test {

using nlohmann::json;

class Practising : public Evening {
 protected:
  Practising() { visitor.tap("Practice"); }

  static void choose(Visitor& who, const char* key) {
    if (!who.find(key)) who.tap("More");
    who.tap(key);
  }
  json balls() { return told(visitor, "state").back()["balls"]; }
};

TEST_F(Practising, AnyBallsArePlacedSavedAndThereTheNextDay) {
  choose(visitor, "Place balls");
  visitor.tap("Clear");
  for (const physics::Vec2 place : {physics::Vec2{0.2, 0.2}, {0.6, 0.2}, {0.6, -0.2}}) visitor.tap(on_glass(place));
  visitor.tap(on_glass({0.2, 0.2}));
  visitor.drag(on_glass({0.6, 0.2}), on_glass({0.9, 0.4}));
  visitor.drag(on_glass({0.6, -0.2}), on_glass({1.38, -0.2}));
  visitor.tap("Done");
  const json placed = R"([{"id":"cue","pos":[-635,0]},{"id":"2","pos":[900,400]},{"id":"4","pos":[200,200]}])"_json;
  EXPECT_EQ(balls(), placed);
  choose(visitor, "Layouts");
  visitor.tap("Save this layout");

  Visitor next_day(state.folder());
  next_day.tap("Practice");
  choose(next_day, "Layouts");
  next_day.tap("Layout 01");
  EXPECT_EQ(told(next_day, "state").back()["balls"], placed);
  choose(next_day, "Layouts");
  next_day.hold("Hold to delete");
  EXPECT_FALSE(std::filesystem::exists(state / "layouts/01.json"));
}

TEST_F(Practising, RetryLinesTheSameShotUpAgain) {
  shoot(0.02, 0.7);
  const json first = balls();
  choose(visitor, "Retry");
  visitor.pull(0.7);
  visitor.wait_for_the_balls();
  EXPECT_EQ(balls(), first);
  EXPECT_EQ(told(visitor, "strike").size(), 2);
}

TEST_F(Practising, AnOwnersDrillIsScoredAndABadOneIsNamed) {
  std::filesystem::create_directory(state / "drills");
  state.write("drills/00-mine.JSON",
              "\xef\xbb\xbf// mine\r\n"
              R"({"Title": "Mine", "attempts": 2, "balls": {"cue": [0, 0], "1": [0, 0.45]}, "goal": {"pot": 1}})");
  state.write("drills/bad.json", R"({"title": "Bad"})");
  Visitor owner(state.folder());
  owner.tap("Practice");
  choose(owner, "Drills");
  EXPECT_THAT(owner.heard.warnings, testing::ElementsAre(testing::HasSubstr("drills/bad.json")));
  owner.tap("Mine");
  shoot_by_touch(owner, {0, 0.1});
  EXPECT_TRUE(owner.reads("You had to pocket the 1."));
  owner.wait(3);
  shoot_by_touch(owner, {std::numbers::pi / 2, 0.25});
  EXPECT_TRUE(owner.find("Mine: 1 of 2"));
  owner.tap("End the drill");
  EXPECT_EQ(owner.scene().balls.size(), 16);

  Visitor next_day(state.folder());
  next_day.tap("Practice");
  choose(next_day, "Drills");
  EXPECT_TRUE(next_day.find("Mine · 1/2"));
}

TEST_F(Practising, TheCoachSpeaksAfterARealStrokeAndRemembersANamedPlayerUntilForgotten) {
  choose(visitor, "Who is playing?");
  visitor.tap("Player 1");
  visitor.type("ANN");
  visitor.tap("Start");
  const vision::WholeStroke jab = coach::Player{.pause_s = 0}.stroke();
  const std::string advice = coach::verdict(coach::review_of(jab)).front().substr(0, 20);
  visitor.host.tabletop().game()->review(jab);
  EXPECT_FALSE(visitor.reads(advice)) << "it struck nothing";

  visitor.host.cue({.stroke = jab.stroke}, visitor.now);
  visitor.host.tabletop().game()->review(jab);
  visitor.wait_for_the_balls();
  EXPECT_TRUE(visitor.reads(advice));
  visitor.tap(GlassPoint{0, 100});
  EXPECT_FALSE(visitor.reads(advice));

  const auto kept = [&] {
    return coach::trends_in(read_file(state / "progress/coach.json", 100'000), "").of("Ann").size();
  };
  EXPECT_EQ(kept(), 1);
  visitor.tap_menu();
  visitor.tap("Past games");
  visitor.tap("Players");
  visitor.hold("Hold to forget");
  EXPECT_EQ(kept(), 0);
}

TEST_F(Practising, ACaromDrillBringsItsOwnTable) {
  choose(visitor, "Drills");
  visitor.tap("A first carom");
  EXPECT_TRUE(visitor.table().view().look()->holes.empty());
  EXPECT_EQ(balls().at(2)["id"], "red");
}

}  // namespace practising_test
}  // namespace baize::test
