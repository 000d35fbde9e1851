#include <cmath>

#include "core/angles.hpp"
#include "evening.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace controls_test {

using namespace games::billiards;

GlassSize screen_of(double inches) { return {inches * 22.138, inches * 22.138 * 9 / 16}; }

std::vector<render::Box> all_of(const ControlBoxes& boxes) {
  std::vector<render::Box> all{boxes.slider, boxes.wheel, boxes.keys, boxes.more};
  if (boxes.spin) all.push_back(*boxes.spin);
  return all;
}

TEST(ControlBoxes, TheSliderTravelsNoFurtherOnALargerScreen) {
  for (const double inches : {43, 55, 65, 86}) {
    const render::Box slider = ControlBoxes(screen_of(inches)).slider;
    EXPECT_NEAR(distance(ui::PowerSlider::point_at(slider, 0), ui::PowerSlider::point_at(slider, 1)), 120, 2) << inches;
  }
}

class Controls : public Evening {
 protected:
  void SetUp() override { lay_ball_at({0, 0}); }

  void lay_ball_at(physics::Vec2 place) { lay("nine-ball", {{0, place}, {1, {0.5, 0}}, {9, {-0.9, 0.3}}}); }

  void address(double azimuth, double side = 0, double elevation = 0) {
    const GlassPoint along{std::cos(azimuth), std::sin(azimuth)};
    const GlassDisc ball = visitor.ball();
    const GlassPoint tip = ball.centre - along * 30 + GlassPoint{along.y, -along.x} * (side * ball.radius_mm);
    visitor.host.cue({}, visitor.now);
    visitor.host.cue({.pose = vision::CuePose{.t = visitor.now, .tip = tip, .azimuth = azimuth, .elevation = elevation},
                      .addressing = true},
                     visitor.now);
    visitor.wait(0.05);
  }

  physics::Strike intended() { return visitor.table().shooting().intended(); }
};

TEST_F(Controls, FollowStunAndDrawTakeOneTapAndLastOneShot) {
  for (const auto& [key, height] : {std::pair{"Follow", 0.4}, {"Stun", 0.0}, {"Draw", -0.4}}) {
    visitor.tap(key);
    EXPECT_EQ(intended().height, height);
  }
  shoot(0, 0.3);
  EXPECT_EQ(told(visitor, "strike").at(0)["height"], -0.4);
  EXPECT_EQ(intended().height, 0);
}

TEST_F(Controls, AKeyKeepsAsMuchSideAsTheTipAllows) {
  visitor.set_spin(0.5, 0);
  visitor.tap("Follow");
  EXPECT_EQ(intended().height, 0.4);
  EXPECT_NEAR(intended().side, 0.3, 1e-9);
}

TEST_F(Controls, TouchCannotContradictTheRealCue) {
  visitor.set_spin(-0.3, 0);
  address(0, 0.3, radians(7));
  visitor.tap("Spin");
  EXPECT_TRUE(visitor.reads("Right 30%"));
  EXPECT_TRUE(visitor.reads("Elevation 7°"));
  visitor.tap(visitor.table().box_of("Elevation").value().centre);
  const render::Box disc = visitor.table().box_of("Spin disc").value();
  visitor.tap(ui::from_local(disc, GlassPoint{-0.3, 0.3} * (disc.height_mm / 2)));
  EXPECT_TRUE(visitor.reads("Follow 30%"));
  EXPECT_TRUE(visitor.reads("Right 30%"));
  EXPECT_TRUE(visitor.reads("Elevation 7°"));
  visitor.host.cue({}, visitor.now);
  EXPECT_EQ(intended().elevation, 0) << "the gauge took no touch";
}

TEST_F(Controls, FullDrawLeavesTheRealCueItsSideAndSaysWhatItGivesUp) {
  visitor.set_spin(0, -0.6);
  address(0);
  EXPECT_FALSE(visitor.reads("leaves less follow or draw"));
  visitor.wait(1);
  address(0, 0.4);
  EXPECT_TRUE(visitor.reads("That much side leaves less follow or draw."));
  visitor.host.cue({.stroke = vision::Stroke{.speed = 1, .side = 0.4}}, visitor.now);
  visitor.wait(0.1);
  EXPECT_EQ(told(visitor, "strike").at(0)["side"], 0.4);
  EXPECT_EQ(told(visitor, "strike").at(0)["height"], -0.3);
}

TEST_F(Controls, AFingerBesideACardClosesItAndDoesNotAim) {
  visitor.tap("More");
  EXPECT_TRUE(visitor.find("Left-handed"));
  visitor.tap(GlassPoint{-300, 200});
  EXPECT_FALSE(visitor.find("Left-handed"));
  EXPECT_EQ(intended().azimuth, 0);
}

TEST_F(Controls, ACardOpensOffTheShot) {
  lay_ball_at({0.8, -0.4});
  visitor.tap("Spin");
  visitor.scene();
  EXPECT_LT(visitor.table().box_of("Elevation").value().centre.x, on_glass({0.4, 0}).x);
}

TEST_F(Controls, KeepTheirPlacesFromShotToShot) {
  const auto places = [&](const std::vector<const char*>& names) {
    visitor.scene();
    std::vector<render::Box> boxes;
    boxes.reserve(names.size());
    for (const char* name : names) {
      render::Box& box = boxes.emplace_back(visitor.table().box_of(name).value());
      box.centre.x = std::round(10 * box.centre.x) / 10;  // a row shares out its room to a hundredth of a millimetre
    }
    return boxes;
  };
  const std::vector always{"Power", "Fine aim", "Draw", "Stun", "Follow", "Spin", "More"};
  const std::vector<render::Box> first = places(always);
  visitor.pull(0.3);
  EXPECT_EQ(places(always), first) << "while the balls roll";
  visitor.wait_for_the_balls();
  const std::vector<render::Box> after_a_shot = places({"Take back", "Replay"});
  shoot(radians(100), 0.05);
  ASSERT_TRUE(visitor.match().in_hand);
  EXPECT_EQ(places(always), first);
  EXPECT_EQ(places({"Take back", "Why?"}), after_a_shot);
}

TEST_F(Controls, MoveToTheOtherHalfOnlyFromUnderTheCueAndThenStayThere) {
  const render::Box slider = visitor.table().boxes().slider;
  for (const int azimuth_deg : {0, 45, 180, 225, 270, 315}) {
    address(radians(azimuth_deg));
    EXPECT_EQ(visitor.table().boxes().slider, slider) << azimuth_deg;
  }
  address(radians(135));
  const render::Box moved = visitor.table().boxes().slider;
  EXPECT_LT(moved.centre.x, 0);
  EXPECT_EQ(moved.centre.y, slider.centre.y);
  EXPECT_EQ(visitor.table().free_half(ui::Edge::near), ui::Half::right);
  visitor.host.cue({.stroke = vision::Stroke{.speed = 0.3, .azimuth = radians(135)}}, visitor.now);
  visitor.wait_for_the_balls();
  ASSERT_EQ(visitor.match().turn, 1);
  EXPECT_EQ(visitor.table().boxes().slider, moved);
}

TEST(Seats, TheControlsAreNeverLeftUnderTheCue) {
  const GlassSize glass;
  for (const ui::Edge edge : ui::edges) {
    for (int azimuth_deg = 0; azimuth_deg < 360; azimuth_deg += 3) {
      const GlassPoint along{std::cos(radians(azimuth_deg)), std::sin(radians(azimuth_deg))};
      const Seat seat = clear_of_cue(glass, {edge}, {}, radians(azimuth_deg));
      for (const render::Box& box : all_of(ControlBoxes(glass, seat))) {
        if (dot(box.centre, along) >= 0) continue;
        EXPECT_GT(std::abs(cross(box.centre, along)), 75) << azimuth_deg;
      }
      const Seat again = clear_of_cue(glass, seat, {}, radians(azimuth_deg));
      EXPECT_TRUE(again.edge == seat.edge && again.half() == seat.half()) << azimuth_deg;
    }
  }
}

TEST(Seats, TheControlsFitTheirBerthOnAnyScreenWithoutOverlapping) {
  for (const double inches : {21, 24, 27, 32, 40, 43, 55, 65, 75}) {
    for (int stance = 0; stance < 8; ++stance) {
      const Seat seat{ui::edges.at(stance % 4), stance >= 4};
      const render::Box berth = ui::Rail(screen_of(inches), seat.edge).free_berth(seat.half());
      const std::vector<render::Box> all = all_of(ControlBoxes(screen_of(inches), seat));
      EXPECT_GE(all.front().width_mm, 60) << inches;
      for (const render::Box& box : all) {
        const GlassPoint place = ui::to_local(berth, box.centre);
        EXPECT_LE(std::abs(place.x) + box.width_mm / 2, berth.width_mm / 2 + 0.01) << inches;
        EXPECT_LE(std::abs(place.y) + box.height_mm / 2, berth.height_mm / 2 + 0.01) << inches;
        EXPECT_GE(std::min(box.width_mm, box.height_mm), ui::least_target_mm) << inches;
        const auto overlaps = [&](const render::Box& other) {
          const GlassPoint apart = ui::to_local(box, other.centre);
          return std::abs(apart.x) < (box.width_mm + other.width_mm) / 2 && std::abs(apart.y) < box.height_mm;
        };
        EXPECT_EQ(std::ranges::count_if(all, overlaps), 1) << inches << " inches, stance " << stance;
      }
    }
  }
}

TEST(SmallestScreen, HasEverySpinInOneTapAndTheDiscUnderMore) {
  const Scratch state;
  Visitor visitor(state.folder(), 1, screen_of(21));
  visitor.start("nine-ball");
  const auto intended = [&] { return visitor.table().shooting().intended(); };
  for (const auto& [key, height] : {std::pair{"Follow", 0.4}, {"Draw", -0.4}, {"Draw", 0.0}}) {
    visitor.tap(key);
    EXPECT_EQ(intended().height, height);
  }
  visitor.set_spin(0.25, 0);
  EXPECT_NEAR(intended().side, 0.25, 1e-6);
  visitor.pull(0.5);
  EXPECT_NEAR(told(visitor, "strike").at(0)["speed"], slider_speed(0.5), 0.001);
}

}  // namespace controls_test
}  // namespace baize::test
