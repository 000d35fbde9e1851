// What happens when something else comes in the middle of a turn.
#include <numbers>

#include "evening.hpp"
#include "ui/power_slider.hpp"

namespace baize::test {
namespace interruptions_test {

using touch::Phase;

class Interruptions : public Evening {
 protected:
  void lay_nine_ball() { lay("nine-ball", {{0, {0, 0}}, {1, {0.5, 0}}, {9, {0.5, 0.3}}}); }
  int shots() { return visitor.table().record().position.shots; }
  /// Leaves the finger down.
  void begin_drag(GlassPoint from, GlassPoint way) {
    visitor.contact(5, Phase::down, from);
    visitor.wait(0.2);
    for (int step = 1; step <= 10; ++step) {
      visitor.contact(5, Phase::move, from + way * (step / 10.0));
      visitor.wait(0.03);
    }
  }
};

TEST_F(Interruptions, TheShotClockStopsUnderAPageAndForAnEmptyTable) {
  config::Settings settings = visitor.host.settings();
  settings.house["shot_clock_seconds"] = 30;
  visitor.host.change(settings, visitor.now);
  lay_nine_ball();
  visitor.tap_menu();
  visitor.wait(100);
  EXPECT_EQ(shots(), 0);
  visitor.tap("Close");
  visitor.wait(500);
  EXPECT_EQ(shots(), 2);
}

TEST_F(Interruptions, TheShotClockStopsThoughTheComputerStaysAtTheTable) {
  config::Settings settings = visitor.host.settings();
  settings.house["shot_clock_seconds"] = 30;
  visitor.host.change(settings, visitor.now);
  visitor.start("three-cushion", {"computer:1", "Ann"});
  visitor.wait(400);
  EXPECT_EQ(shots() - std::ssize(told(visitor, "strike")), 2) << "the turns that ran out";
}

TEST_F(Interruptions, ABridgeHandLeavesAHintOnShow) {
  lay_nine_ball();
  visitor.tap("More");
  visitor.tap("Hint");
  visitor.tap("Yes");
  visitor.contact(5, Phase::down, {-200, 0});
  visitor.wait(0.3);
  visitor.host.cue({.pose = vision::CuePose{.tip = {-25, 0}}, .addressing = true}, visitor.now);
  visitor.wait(0.1);
  EXPECT_TRUE(visitor.reads("Pull to the mark"));
}

TEST_F(Interruptions, AFingerThatLiftsWhileAListIsOpenLetsGo) {
  visitor.tap("Practice");
  begin_drag(visitor.ball().centre, {30, 0});
  visitor.tap("More");
  visitor.tap("Drills");
  visitor.contact(5, Phase::up, {});
  visitor.wait(0.3);
  visitor.tap("Back");
  const GlassPoint ball = visitor.ball().centre;
  visitor.drag(ball, ball + GlassPoint{100, 50});
  EXPECT_GT(distance(ball, visitor.ball().centre), 100);
}

TEST_F(Interruptions, NeitherASliderNorACueShootsUnderAPage) {
  lay_nine_ball();
  const GlassPoint knob = ui::PowerSlider::point_at(visitor.table().boxes().slider, 0);
  begin_drag(knob, {-50, 0});
  const ui::Rail rail(GlassSize{}, ui::Edge::far);
  visitor.tap(rail.menu_button().centre);
  visitor.contact(5, Phase::up, knob - GlassPoint{50, 0});
  visitor.host.cue({.stroke = vision::Stroke{.speed = 1}}, visitor.now);
  visitor.wait(30);
  EXPECT_EQ(shots(), 0);
}

TEST_F(Interruptions, ABallThatWasBeingCarriedCanBePickedUpAgain) {
  for (const auto& [opens, closes] : {std::pair{"Take back", "No"}, {"Why?", "Close"}}) {
    lay_nine_ball();
    shoot(3.1, 0.1);
    begin_drag(visitor.ball().centre, {30, 0});
    visitor.tap(opens);
    visitor.contact(5, Phase::up, {});
    visitor.wait(0.3);
    visitor.tap(closes);
    const GlassPoint ball = visitor.ball().centre;
    visitor.drag(ball, ball + GlassPoint{100, 50});
    EXPECT_GT(distance(ball, visitor.ball().centre), 100) << opens;
  }
}

TEST_F(Interruptions, ABallInAnotherPocketThanTheCalledOneIsExplained) {
  lay("eight-ball", {{0, {0, 0.2}}, {3, {0, 0.5}}, {8, {0.5, 0}}, {9, {0.5, 0.3}}});
  visitor.aim(std::numbers::pi / 2);
  visitor.tap(visitor.table().view().look()->holes.at(0).centre);
  visitor.pull(0.22);
  visitor.wait_for_the_balls();
  EXPECT_TRUE(visitor.reads("That was not the call for the 3. Bo to play.")) << told(visitor, "state").back();
}

TEST_F(Interruptions, DeletingTheLastGameOfAScrolledListLeavesItFull) {
  for (int game = 0; game < 12; ++game) {
    visitor.start("nine-ball");
    visitor.wait(0.2);
    shoot(0, 0.3);
  }
  visitor.tap_menu();
  visitor.tap("Past games");
  visitor.drag({0, -150}, {0, 330});
  const GlassPoint last = visitor.find("Hold to delete")->centre;
  visitor.hold("Hold to delete");
  visitor.scene();
  visitor.wait(0.1);
  EXPECT_EQ(visitor.host.menu().view().history.games_in_all, 11);
  EXPECT_NEAR(visitor.find("Hold to delete")->centre.y, last.y, 0.1);
}

}  // namespace interruptions_test
}  // namespace baize::test
