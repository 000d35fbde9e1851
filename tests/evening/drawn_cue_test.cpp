#include <cmath>

#include "core/angles.hpp"
#include "evening.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace drawn_cue_test {

using namespace games::billiards;
using touch::Phase;

class DrawnCue : public Evening {
 protected:
  void SetUp() override { lay_ball_at({0, 0}); }

  void lay_ball_at(physics::Vec2 place) {
    lay("nine-ball", {{0, place}, {9, {0.5, 0}}});
    visitor.aim(0);
  }
  GlassPoint pull_point(double power) { return visitor.table().shooting().pull_point(power); }
  double aim_deg() { return std::remainder(degrees(visitor.table().shooting().intended().azimuth), 360); }
  std::size_t strikes() { return told(visitor, "strike").size(); }

  /// It leaves the finger down.
  void slide(const std::vector<GlassPoint>& points) {
    constexpr int steps = 12;
    visitor.contact(0, Phase::down, points.front());
    visitor.wait(0.1);
    for (std::size_t leg = 1; leg < points.size(); ++leg) {
      for (int step = 1; step <= steps; ++step) {
        visitor.contact(0, Phase::move, points[leg - 1] + (points[leg] - points[leg - 1]) * (1.0 * step / steps));
        visitor.wait(0.03);
      }
    }
  }

  void lift(GlassPoint at) {
    visitor.contact(0, Phase::up, at);
    visitor.wait(0.2);
  }

  void show_real_cue(bool addressing) {
    const GlassPoint tip = visitor.ball().centre - GlassPoint{30, 0};
    visitor.host.cue(
        {.pose = vision::CuePose{.t = visitor.now, .tip = tip, .contact_height_mm = 25}, .addressing = addressing},
        visitor.now);
    visitor.wait(0.05);
  }
};

TEST_F(DrawnCue, CanBePulledAtOnceOnATableWithNoCamera) {
  visitor.start("nine-ball");
  visitor.wait(1);
  EXPECT_TRUE(visitor.scene().cue);
  visitor.pull_cue(0.8);
  EXPECT_EQ(strikes(), 1);
}

TEST_F(DrawnCue, WaitsUntilAFingerAimsOnATableWithACamera) {
  visitor.start("practice");
  visitor.host.cue({}, visitor.now);
  visitor.wait(1);
  EXPECT_FALSE(visitor.scene().cue);
  visitor.aim(0);
  EXPECT_TRUE(visitor.scene().cue);
}

TEST_F(DrawnCue, LiesAlongTheAimAndIsSeenFromAbove) {
  visitor.aim(radians(90));
  const render::Scene scene = visitor.scene();
  EXPECT_FALSE(scene.eye);
  EXPECT_GT(scene.cue.value().way.y, 0.99);
  EXPECT_NEAR(scene.cue->tip.y, -0.0366, 0.001);
  visitor.wait(1);
  EXPECT_TRUE(visitor.scene() == scene);
}

TEST_F(DrawnCue, FollowsTheFingerBackWithThePowerInFiguresAndShootsAlongTheLockedAim) {
  const double tip = visitor.scene().cue.value().tip.x;
  const GlassPoint end = pull_point(0.4) + GlassPoint{0, 20};
  slide({pull_point(0), pull_point(0.4), end});
  EXPECT_TRUE(visitor.reads("40%"));
  EXPECT_NEAR(on_glass({tip - visitor.scene().cue.value().tip.x, 0}).x, 0.4 * 150, 0.5);
  visitor.contact(1, Phase::down, {200, 200});
  visitor.wait(0.08);
  visitor.contact(1, Phase::up, {200, 200});
  visitor.wait(0.2);
  lift(end);
  const nlohmann::json strike = told(visitor, "strike").at(0);
  EXPECT_EQ(strike["azimuth"], 0);
  EXPECT_NEAR(strike["speed"], slider_speed(0.4), 0.001);
  EXPECT_EQ(strike["source"], "touch");
}

TEST_F(DrawnCue, CanBeTakenAtTheBallOrFarUpTheShaft) {
  for (const double behind_mm : {0, 15, 300}) {
    lay_ball_at({0, 0});
    visitor.drag({-behind_mm, 5}, {-behind_mm - 8 - 75, 5});
    EXPECT_NEAR(told(visitor, "strike").back()["speed"], slider_speed(0.5), 0.001) << behind_mm;
  }
  EXPECT_EQ(strikes(), 3);
}

TEST_F(DrawnCue, SlidingBackOrOffToTheSideOrALostFingerShootsNothing) {
  for (const GlassPoint end : {pull_point(0), pull_point(0.5) + GlassPoint{0, 60}}) {
    slide({pull_point(0), pull_point(0.5), end});
    EXPECT_TRUE(visitor.reads("No shot"));
    lift(end);
  }
  slide({pull_point(0), pull_point(0.5)});
  visitor.contact(0, Phase::cancel, pull_point(0.5));
  visitor.wait(0.2);
  EXPECT_EQ(strikes(), 0);
  EXPECT_EQ(aim_deg(), 0);
}

TEST_F(DrawnCue, TapsAndDragsThatAimNeverShoot) {
  visitor.drag({-100, 0}, {-100, -100});
  EXPECT_NEAR(aim_deg(), 45, 1e-6) << "the butt was swung";
  visitor.aim(0);
  slide({{-100, 0}, {-100, -30}, {-250, 0}});
  lift({-250, 0});
  visitor.aim(0);
  visitor.drag({-200, 0}, {-100, 0});
  visitor.drag({200, 0}, {60, 0});
  visitor.drag({-100, 30}, {-200, 60});
  visitor.aim(0);
  visitor.tap(GlassPoint{-100, 0});
  EXPECT_NEAR(std::abs(aim_deg()), 180, 1e-6);
  EXPECT_EQ(strikes(), 0);
}

TEST_F(DrawnCue, ABrushAlongItShootsNothing) {
  visitor.contact(0, Phase::down, pull_point(0));
  visitor.wait(0.08);
  visitor.contact(0, Phase::move, pull_point(0.2));
  visitor.wait(0.03);
  lift(pull_point(0.2));
  EXPECT_EQ(strikes(), 0);
}

TEST_F(DrawnCue, GivesAnyPowerWithTheBallOnACushion) {
  for (const auto& [place, azimuth_deg] :
       {std::pair{physics::Vec2{0.6, -0.606}, 90}, {{-1.241, 0.2}, 0}, {{1.1, 0.606}, -135}}) {
    for (const double power : {0.1, 1.0}) {
      lay_ball_at(place);
      visitor.aim(radians(azimuth_deg));
      EXPECT_LT(std::abs(pull_point(1).x), GlassSize{}.width_mm / 2);
      EXPECT_LT(std::abs(pull_point(1).y), GlassSize{}.height_mm / 2);
      visitor.pull_cue(power);
      EXPECT_NEAR(told(visitor, "strike").back()["speed"], slider_speed(power), 0.001) << azimuth_deg;
    }
  }
  EXPECT_EQ(strikes(), 6);
}

TEST_F(DrawnCue, LeavesABallInHandToBeCarried) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0}}}, [](Match& match) { match.in_hand = InHand::anywhere; });
  EXPECT_FALSE(visitor.scene().cue) << "the ball has yet to be placed";
  visitor.tap("Now aim");
  visitor.drag({-5, 0}, {-100, -22});
  EXPECT_NEAR(distance(visitor.ball().centre, {-100, 0}), 0, 1e-6);
  EXPECT_EQ(strikes(), 0);
  visitor.aim(0);
  visitor.pull_cue(0.3);
  EXPECT_EQ(strikes(), 1);
}

TEST_F(DrawnCue, GivesWayToARealOneUntilAFingerAims) {
  show_real_cue(false);
  EXPECT_FALSE(visitor.scene().cue);
  visitor.pull_cue(0.5);
  EXPECT_EQ(strikes(), 0);
  visitor.aim(0.1);
  show_real_cue(false);
  EXPECT_TRUE(visitor.scene().cue) << "the real one only lies on the glass";

  show_real_cue(true);
  visitor.host.cue({.stroke = vision::Stroke{.speed = 1}}, visitor.now);
  visitor.wait(0.05);
  EXPECT_FALSE(visitor.scene().cue);
  visitor.wait_for_the_balls();
  EXPECT_FALSE(visitor.scene().cue);
}

TEST_F(DrawnCue, IsNotTakenForARealOneWhenTheCameraSeesIt) {
  const auto as_seen = [&] {
    return vision::CuePose{.tip = on_glass(physics::flat(visitor.scene().cue.value().tip)) + GlassPoint{3, -2},
                           .azimuth = radians(aim_deg() + 1)};
  };
  const vision::CuePose late = as_seen();
  visitor.aim(radians(60));
  for (const vision::CuePose& pose : {late, as_seen()}) {
    visitor.host.cue({.pose = pose, .addressing = true}, visitor.now);
    ASSERT_TRUE(visitor.scene().cue);
    EXPECT_NEAR(aim_deg(), 60, 1e-6);
  }

  vision::CuePose taped = as_seen();
  taped.contact_height_mm = 25;
  visitor.host.cue({.pose = taped, .addressing = true}, visitor.now);
  EXPECT_FALSE(visitor.scene().cue);
}

TEST_F(DrawnCue, ABridgeHandThatSlidAlongItShootsNothing) {
  const GlassPoint end = pull_point(0.3);
  slide({pull_point(0), end});
  show_real_cue(true);
  visitor.host.cue({}, visitor.now);
  lift(end);
  EXPECT_EQ(strikes(), 0);
}

TEST_F(DrawnCue, TheComputerDrawsItBackAndStrikes) {
  visitor.start("nine-ball", {"computer:1", "Ann"});
  const auto gap = [&] {
    const render::Cue cue = visitor.scene().cue.value();
    return glm::dot(cue.ball - cue.tip, cue.way);
  };
  const double at_rest = gap();
  double furthest = 0;
  for (int step = 0; step < 100 && strikes() == 0; ++step) {
    furthest = std::max(furthest, gap());
    visitor.wait(0.05);
  }
  EXPECT_GT(furthest, at_rest + 0.1);
  visitor.wait(0.2);
  EXPECT_LT(gap(), at_rest) << "it follows through";
}

}  // namespace drawn_cue_test
}  // namespace baize::test
