#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "core/angles.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace practice_test {

using nlohmann::json;
using Kind = touch::Gesture::Kind;

class PracticeGame : public testing::Test {
 protected:
  void tap(GlassPoint at) {
    game.touch({Kind::press, 1, at, at}, {now});
    game.touch({Kind::tap, 1, at, at}, {now});
  }

  void drag(GlassPoint from, GlassPoint to, Kind end = Kind::release) {
    game.touch({Kind::press, 1, from, from}, {now});
    game.touch({Kind::drag, 1, from, to}, {now});
    game.touch({end, 1, from, to}, {now});
  }

  void pull(double power) {
    drag(ui::PowerSlider::point_at(boxes.slider, 0), ui::PowerSlider::point_at(boxes.slider, power));
  }

  render::Box box_of(std::string_view name) {
    scene();
    return game.play().box_of(name).value();
  }

  void wait_for_the_balls() {
    for (const double start = now; !game.cue_target() && now < start + 120; now += 0.02) {
      listen();
      game.outbox().mark_saved();
      game.advance({now});
    }
  }

  void listen() { std::ranges::move(game.outbox().take().messages, std::back_inserter(messages)); }

  /// The bodies of all the messages of one type so far.
  std::vector<json> told(const std::string& type) {
    listen();
    std::vector<json> bodies;
    for (const broadcast::Message& message : messages) {
      if (message.type() == type) bodies.push_back(json::parse(message.body()));
    }
    return bodies;
  }

  render::Scene scene() {
    render::Scene result;
    game.advance({now});
    game.draw(result, {now});
    return result;
  }

  GlassPoint ball() const { return game.cue_target()->centre; }

  PracticeScreen game{opening_record("practice", {.seed = 1, .players = {{0, "Ann"}}}), {}};
  ControlBoxes boxes{GlassSize{}};
  std::vector<broadcast::Message> messages;
  double now = 100;
};

TEST_F(PracticeGame, OpensWithARackAtTheAgreedScale) {
  EXPECT_EQ(told("hello").at(0)["table"]["length"], 2540);
  const json state = told("state").at(0);
  EXPECT_EQ(state["game"], "practice");
  EXPECT_EQ(state["players"][0]["name"], "Ann");
  EXPECT_EQ(state["balls"].size(), 16);
  EXPECT_EQ(state["balls"][0], json::parse(R"({"id": "cue", "pos": [-635, 0]})"));
  EXPECT_NEAR(game.cue_target()->radius_mm, 12, 0.01);
  EXPECT_NEAR(ball().x, -0.882 * 1210 / 4, 0.02);
}

TEST_F(PracticeGame, ATapAimsAndTheSliderShoots) {
  tap(ball() + GlassPoint{200, 100});
  EXPECT_TRUE(told("strike").empty());
  pull(0.5);
  const json strike = told("strike").at(0);
  EXPECT_EQ(strike["source"], "touch");
  EXPECT_EQ(strike["azimuth"], 26.565);
  EXPECT_NEAR(strike["speed"], 1.61, 0.01);
  EXPECT_FALSE(game.cue_target());

  pull(1);
  wait_for_the_balls();
  EXPECT_EQ(told("strike").size(), 1) << "nothing shoots while balls move";
  EXPECT_FALSE(told("frame").empty());
  EXPECT_NE(told("state").back()["balls"][0], told("state").front()["balls"][0]);
}

TEST_F(PracticeGame, ADragSwingsTheLineByItsAngle) {
  drag(ball() + GlassPoint{0, 200}, ball() + GlassPoint{-200, 200});
  pull(0.2);
  EXPECT_EQ(told("strike").at(0)["azimuth"], 45);
}

TEST_F(PracticeGame, TheSpinDiscSetsOneShotWithinTheTipsLimit) {
  tap(box_of("Spin").centre);
  const render::Box disc = box_of("Spin disc");
  tap(ui::from_local(disc, {0, -0.46 * disc.height_mm}));
  pull(0.1);
  wait_for_the_balls();
  pull(0.1);
  EXPECT_EQ(told("strike").at(0)["height"], -0.5);
  EXPECT_EQ(told("strike").at(0)["azimuth"], 0) << "the disc lies over the cloth, and must not aim";
  EXPECT_EQ(told("strike").at(1)["height"], 0);
}

TEST_F(PracticeGame, AStrokeStrikesAsMeasured) {
  game.cue({.stroke = vision::Stroke{.speed = 1.5, .azimuth = radians(-30), .elevation = radians(7), .side = -0.4}},
           {now});
  EXPECT_EQ(told("strike").at(0), json::parse(R"({"source": "cue", "ball": "cue", "speed": 1.5, "azimuth": -30,
                                                  "elevation": 7, "side": -0.4, "height": 0})"));
}

TEST_F(PracticeGame, TheLineFollowsTheRealCueAndTheBridgeHandDoesNothing) {
  const GlassPoint start = ball();
  const render::Layer before = scene().on_cloth;
  game.cue({.pose = vision::CuePose{.tip = start - GlassPoint{0, 30}, .azimuth = radians(90)}, .addressing = true},
           {now});
  EXPECT_NE(scene().on_cloth, before);
  tap(start + GlassPoint{0, -150});
  drag(start, start + GlassPoint{50, 0});
  game.cue({}, {now});
  boxes = game.play().boxes();
  EXPECT_EQ(ball(), start);
  pull(0.2);
  EXPECT_EQ(told("strike").at(0)["azimuth"], 90);
}

TEST_F(PracticeGame, TheCueBallCanBeCarriedButNotIntoTheRack) {
  drag(ball(), {-100, 28});  // it is held 22 mm ahead of the finger
  EXPECT_NEAR(distance(ball(), {-100, 50}), 0, 1e-9);
  EXPECT_EQ(told("state").back()["balls"][0]["pos"], json({-238, 119}));
  drag(ball(), {300, -22});
  EXPECT_NEAR(distance(ball(), {-100, 50}), 0, 1e-9);
}

TEST_F(PracticeGame, PlacingTheCueBallLeavesOutWhatIsInItsWay) {
  EXPECT_FALSE(game.place_cue_target({600, 0}));
  EXPECT_TRUE(game.place_cue_target({260, 0}));
  ASSERT_EQ(told("state").size(), 1) << "phones never hear of the place that it did not stay in";
  EXPECT_EQ(told("state").back()["balls"].size(), 15);
}

TEST_F(PracticeGame, BallsRollAndEndWithTheirNumbersUp) {
  pull(1);
  now += 0.6;
  const render::Scene early = scene();
  now += 0.02;
  EXPECT_NE(scene().balls.at(15).orientation, early.balls.at(15).orientation);
  wait_for_the_balls();
  for (const render::Ball& shown : scene().balls) {
    if (shown.number == 0) continue;
    EXPECT_GT(std::abs((shown.orientation * glm::vec3(0, 0, 1)).z), 0.95) << shown.number;
  }
}

TEST_F(PracticeGame, RackingAgainWorksEvenInMidShot) {
  pull(1);
  tap(box_of("Rack again").centre);
  EXPECT_TRUE(game.cue_target());
  EXPECT_EQ(scene().balls.size(), 16);
}

TEST_F(PracticeGame, AStillTableGivesTheSameScene) {
  const render::Scene first = scene();
  now += 1;
  EXPECT_TRUE(scene() == first);
}

TEST(House, ClassicPhysicsAndMiscuesReachTheTable) {
  const physics::Parameters real = house_parameters(physics::TableKind::pool_9ft, {});
  const physics::Parameters classic =
      house_parameters(physics::TableKind::pool_9ft, {{"physics", 1}, {"cushion_restitution", 0.7}});
  EXPECT_EQ(real.ball_restitution, 0.95);
  EXPECT_EQ(classic.ball_restitution, 1);
  EXPECT_EQ(classic.cushion_restitution, 0.7);
  EXPECT_FALSE(physics::is_miscue({.side = 0.9}, real));

  const physics::Parameters slippery = house_parameters(physics::TableKind::pool_9ft, {{"miscues", 1}});
  EXPECT_FALSE(physics::is_miscue({.side = tip_limit}, slippery));
  EXPECT_TRUE(physics::is_miscue({.side = tip_limit + 0.05}, slippery));
}

TEST(House, ARealCuesSideIsHeldWithinTheLimitUnlessMiscuesAreOn) {
  const vision::CueReading wide{.stroke = vision::Stroke{.speed = 1, .side = 0.8}};
  EXPECT_EQ(AimControls(false).cue(wide, {}, 0)->side, tip_limit);
  EXPECT_EQ(AimControls(true).cue(wide, {}, 0)->side, 0.8);
}

TEST(RealCue, ASmallSidewaysErrorGivesNoSpin) {
  const auto side_for = [](double side) {
    return AimControls(false).cue({.stroke = vision::Stroke{.speed = 1, .side = side}}, {}, 0)->side;
  };
  EXPECT_EQ(side_for(0.1), 0);
  EXPECT_EQ(side_for(-0.12), 0);
  EXPECT_NEAR(side_for(-0.18), -0.12, 1e-12);
  EXPECT_EQ(side_for(0.3), 0.3);
}

TEST(PracticeRules, ALostCueBallReturnsToAFreePlace) {
  const physics::Table table;
  const Practice before = racked(table, 1);
  std::vector<physics::Ball> balls = before.balls;
  balls[0].state = physics::BallState::pocketed;
  balls[1].pos = {table.head_spot(), table.ball_radius()};
  balls[2].state = physics::BallState::off_table;

  const Practice after = after_shot(table, before, balls);
  const physics::Vec2 place = physics::flat(after.cue_ball().pos);
  EXPECT_EQ(after.balls.size(), 15);
  EXPECT_EQ(after.cue_ball().id, physics::cue_ball);
  EXPECT_TRUE(physics::can_place(table, after.balls, place, physics::cue_ball));
  EXPECT_LT(glm::distance(place, table.head_spot()), 3 * table.ball_radius());
}

TEST(PracticeRules, AClearedTableIsRackedAfresh) {
  const physics::Table table;
  const Practice before = racked(table, 1);
  const Practice after = after_shot(table, before, {before.cue_ball()});
  EXPECT_EQ(after.balls.size(), 16);
  EXPECT_NE(after.balls[5].pos, before.balls[5].pos);
}

}  // namespace practice_test
}  // namespace baize::games::billiards
