#include "demo/demonstration.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "core/angles.hpp"
#include "ui/theme.hpp"

namespace baize::demo {
namespace demonstration_test {

constexpr double ball_radius_mm = 12;

render::Bitmap plain_cloth() {
  render::Bitmap cloth{64, 36};
  for (int pixel = 0; pixel < cloth.width * cloth.height; ++pixel)
    cloth.rgba.insert(cloth.rgba.end(), {30, 125, 75, 255});
  return cloth;
}

std::vector<vision::Stroke> read_strokes(GlassPoint at, const vision::Stroke& wanted, double turn_seconds) {
  const GlassDisc ball{at, ball_radius_mm};
  Demonstration demonstration;
  demonstration.see_screen(plain_cloth(), 0);
  demonstration.play(ball, wanted, 0);
  std::vector<vision::Stroke> strokes;
  for (double now = 0; !demonstration.at_leisure(); now += turn_seconds) {
    for (const vision::CueReading& reading : demonstration.advance(ball, now)) {
      if (reading.stroke) strokes.push_back(*reading.stroke);
    }
  }
  return strokes;
}

TEST(Demonstration, TheTrackerReadsTheStrokeThatWasMadeFromAnywhere) {
  struct Case {
    GlassPoint ball;
    double azimuth_deg;
    double speed;
  };
  for (const auto& [ball, azimuth_deg, speed] :
       {Case{{-267, 0}, 0, 7.5}, Case{{515, -40}, 172, 2}, Case{{90, 250}, -95, 2.8}, Case{{-510, -245}, 40, 2},
        Case{{400, 100}, 35, 2.8}}) {
    const auto strokes =
        read_strokes(ball, {.speed = speed, .azimuth = radians(azimuth_deg), .elevation = radians(5)}, 0.02);
    ASSERT_EQ(strokes.size(), 1) << azimuth_deg;
    EXPECT_NEAR(std::remainder(degrees(strokes[0].azimuth) - azimuth_deg, 360), 0, 0.2) << azimuth_deg;
    EXPECT_NEAR(strokes[0].speed * Demonstration::cue_gain / speed, 1, 0.06) << azimuth_deg;
    EXPECT_NEAR(strokes[0].side, 0, 0.1) << azimuth_deg;
  }
}

TEST(Demonstration, ASlowMachineReadsTheSameStroke) {
  const vision::Stroke wanted{.speed = 3, .azimuth = 0.4, .elevation = radians(5)};
  const auto quick = read_strokes({-200, 0}, wanted, 0.01);
  const auto slow = read_strokes({-200, 0}, wanted, 0.7);
  ASSERT_EQ(quick.size(), 1);
  ASSERT_EQ(slow.size(), 1);
  EXPECT_EQ(slow[0].azimuth, quick[0].azimuth);
  EXPECT_EQ(slow[0].speed, quick[0].speed);
}

TEST(Inset, MovesOffTheBalls) {
  render::Scene scene;
  Inset inset;
  inset.make_way(scene, {}, 0, 0);
  const render::Box first = inset.place(scene.picture);
  for (const double x : {-120, 0, 120})
    scene.balls.push_back({.disc = {first.centre + GlassPoint{x, 0}, ball_radius_mm}});
  inset.make_way(scene, {}, 0, 5);
  for (const render::Ball& ball : scene.balls) EXPECT_FALSE(ui::reaches(inset.place(scene.picture), ball.disc.centre));
  EXPECT_FALSE(ui::reaches(inset.place(scene.picture), {}));
}

}  // namespace demonstration_test
}  // namespace baize::demo
