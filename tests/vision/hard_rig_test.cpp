#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"
#include "vision/tracking/frame_clock.hpp"

// The taped cue in a live room: noise, a shaky stream, changing light, hands, a second cue and baize's own picture.

namespace baize::vision {
namespace hard_rig_test {

using test::Scene;
using test::SceneCue;

constexpr GlassDisc ball{{150, 120}, 12};
constexpr double period_s = 1.0 / 30;
constexpr double contact_t = 1.5;

/// A cue that points at the middle of the ball from `gap_mm` short of it.
CuePose aimed(double azimuth_deg, double gap_mm, double elevation_deg = 8, GlassDisc at = ball) {
  const double azimuth = radians(azimuth_deg);
  return {.tip = at.centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * (at.radius_mm + gap_mm),
          .height_mm = 17 + gap_mm * std::tan(radians(elevation_deg)),
          .azimuth = azimuth,
          .elevation = radians(elevation_deg)};
}

/// A practice stroke, a backswing of 90 mm, and a pendulum stroke that meets the ball at 1 m/s.
double gap_at(double t) {
  constexpr double swing_mm = 90;
  constexpr double swing_s = swing_mm / 1000 * std::numbers::pi / 2;
  if (t > contact_t - swing_s) return -swing_mm * std::sin((t - contact_t) * 1000 / swing_mm);
  return 52.5 - 37.5 * std::cos(3 * std::numbers::pi * t / (contact_t - swing_s));
}

double miss_deg(double azimuth, double true_deg) { return std::remainder(degrees(azimuth) - true_deg, 360); }

struct Room {
  CueTape tape;
  GlassDisc cue_ball = ball;
  calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));
  test::Studio studio{camera};
  CueReader reader{{.camera = camera}, tape};

  CueReading see(const Scene& scene, double t) { return reader.read({studio.photograph(scene), t}, cue_ball); }

  /// Films one shot. A `shaky` stream drops a frame in eight, and stamps the rest up to 3 ms out.
  std::vector<Stroke> film(const std::function<Scene(double)>& scene_at, bool shaky = false) {
    cv::RNG random(3);
    std::vector<Stroke> strokes;
    for (int frame = 0; frame * period_s < contact_t + 0.1; ++frame) {
      if (shaky && random.uniform(0, 8) == 0) continue;
      const double t = frame * period_s;
      const auto stroke = see(scene_at(t), t + (shaky ? random.uniform(-0.003, 0.003) : 0)).stroke;
      if (stroke) strokes.push_back(*stroke);
    }
    return strokes;
  }
};

void expect_shot(const std::vector<Stroke>& strokes, double azimuth_deg, double elevation_deg = 8) {
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].t, contact_t, 0.005);
  EXPECT_NEAR(strokes[0].speed, 1 / std::cos(radians(elevation_deg)), 0.05);
  EXPECT_NEAR(miss_deg(strokes[0].azimuth, azimuth_deg), 0, 0.3);
  EXPECT_NEAR(degrees(strokes[0].elevation), elevation_deg, 1.2);
  EXPECT_NEAR(strokes[0].side, 0, 0.1);
}

TEST(HardRig, AShotOverBaizesOwnPictureInANoisyShakyStreamAndChangingLight) {
  Room room;
  const cv::Mat table = test::photograph_table(room.camera);
  const auto scene_at = [&](double t) {
    // The line that baize draws under the cue is a few frames old.
    const GlassPoint drawn = aimed(25, gap_at(t - 0.06)).tip;
    const GlassPoint along{std::cos(radians(25)), std::sin(radians(25))};
    return Scene{.cues = {{aimed(25, gap_at(t))}},
                 .balls = {{ball, {235, 230, 215}}},
                 .aim_lines = {{drawn - along * 420, drawn}, {ball.centre, ball.centre + along * 300}},
                 .light = 0.7 + 0.3 * std::sin(40 * t),
                 .backdrop = table,
                 .noise = 2.5};
  };
  expect_shot(room.film(scene_at, true), 25);
}

TEST(HardRig, AnEmptyTableShowsNoCueAndOneThatAppearsIsFoundWithinThreeFrames) {
  for (const cv::Vec3b& cloth : {cv::Vec3b(30, 125, 75), cv::Vec3b(170, 45, 50)}) {
    Room room;
    Scene scene{
        .aim_lines = {{{-300, 120}, {400, 120}}}, .backdrop = test::photograph_table(room.camera, cloth), .noise = 3};
    for (int frame = 0; frame < 15; ++frame) EXPECT_FALSE(room.see(scene, frame * period_s).pose) << cloth;
    scene.cues = {{aimed(160, 30)}};
    room.see(scene, 15 * period_s);
    room.see(scene, 16 * period_s);
    EXPECT_LT(distance(room.see(scene, 17 * period_s).pose.value().tip, scene.cues[0].pose.tip), 3) << cloth;
  }
}

TEST(HardRig, BandsMayPassUnderTheBridgeHandAndAHead) {
  const auto scene_at = [](double t) {
    return Scene{.cues = {{aimed(0, gap_at(t))}}, .hands = {{{-45, 118}, 22}, {{-380, 120}, 90}}};
  };
  expect_shot(Room().film(scene_at), 0);
}

TEST(HardRig, APanelOfTheTapesColourAheadOfTheTipIsNoBand) {
  Room room;
  const CuePose pose = aimed(0, 100);
  Scene scene{.cues = {{pose}}};
  // It is as far ahead of the first band as the second is behind, and a head then hides all bands but the first.
  for (double y = 60; y < 180; y += 2) scene.balls.push_back({{{pose.tip.x + 50, y}, 12}, {255, 60, 150}});
  for (int frame = 0; frame < 10; ++frame) room.see(scene, frame * period_s);
  scene.hands = {{{pose.tip.x - 300, 120}, 195}};
  for (int frame = 12; frame < 20; ++frame) {
    EXPECT_LT(distance(room.see(scene, frame * period_s).pose.value().tip, pose.tip), 3) << frame;
  }
}

TEST(HardRig, AnotherCueDoesNotTakeOverWhileThePlayersIsHiddenInTheBackswing) {
  const SceneCue lying{{.tip = {300, -200}, .height_mm = 6.6}};
  const auto scene_at = [&](double t) {
    Scene scene{.cues = {lying, {{.tip = {-200 + 100 * t, -80}, .height_mm = 130, .azimuth = radians(170)}}}};
    if (t < 1.1 || t > 1.35) scene.cues.push_back({aimed(10, gap_at(t))});
    return scene;
  };
  expect_shot(Room().film(scene_at), 10);
}

TEST(HardRig, ACueThatStaysUnconvincingIsGivenUp) {
  Room room;
  Scene scene{.cues = {{aimed(0, 20)}}};
  ASSERT_TRUE(room.see(scene, 0).pose);
  scene.cues[0].tape.bands_mm = {130};
  EXPECT_TRUE(room.see(scene, period_s).pose) << "it is given the benefit of the doubt";
  for (int frame = 2; frame < 9; ++frame) room.see(scene, frame * period_s);
  EXPECT_FALSE(room.see(scene, 9 * period_s).pose);
}

// Seen square on, a cue's length hardly changes with its elevation, so one frame alone is degrees out here.
TEST(HardRig, PracticeStrokesTellTheElevationThoughTheTapeIsOutOfPlace) {
  constexpr GlassDisc far_ball{{380, 60}, 12};
  const CueTape real{.bands_mm = {40, 131.5, 271, 449}};
  const auto scene_at = [&](double t) { return Scene{.cues = {{aimed(90, gap_at(t), 16, far_ball), real}}}; };
  EXPECT_GT(std::abs(degrees(Room{.cue_ball = far_ball}.see(scene_at(0), 0).pose.value().elevation) - 16), 1.5);
  const auto strokes = Room{.cue_ball = far_ball}.film(scene_at);
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(degrees(strokes[0].elevation), 16, 0.7);
  EXPECT_NEAR(miss_deg(strokes[0].azimuth, 90), 0, 0.3);
}

TEST(HardRig, TheElevationFollowsAButtThatIsRaisedAtTheBall) {
  Room room;
  CueReading reading;
  for (int frame = 0; frame < 45; ++frame) {
    reading = room.see({.cues = {{aimed(0, 20, std::clamp(frame - 15.0, 5.0, 20.0))}}}, frame * period_s);
  }
  EXPECT_NEAR(degrees(reading.pose.value().elevation), 20, 1.5);
}

TEST(HardRig, ALearnedCueIsKnownByHowItsTapeDiffersFromItsShaft) {
  // In warm light the shaft is further from grey than the tape is, and the same way.
  const SceneCue cue{aimed(30, 20), {.colour_rgb = {255, 165, 130}}, {200, 160, 45}};
  const CueTape learned{.colour_rgb = {203, 140, 116}, .shaft_rgb = {{200, 160, 45}}};
  EXPECT_FALSE(Room{{.colour_rgb = learned.colour_rgb}}.see({.cues = {cue}}, 0).pose);
  EXPECT_LT(distance(Room{learned}.see({.cues = {cue}}, 0).pose.value().tip, cue.pose.tip), 1.5);
}

TEST(HardRig, TheLineIsSteadyAtRestAndDoesNotTrailWhenLittleShaftIsInView) {
  constexpr GlassDisc by_the_rail{{0, -190}, 12};
  Room room{.cue_ball = by_the_rail};
  const auto seen_deg = [&](int frame, double azimuth_deg) {
    const Scene scene{.cues = {{aimed(azimuth_deg, 20, 8, by_the_rail)}}, .noise = 3};
    return degrees(room.see(scene, frame * period_s).pose.value().azimuth);
  };
  double last_deg = 0;
  for (int frame = 0; frame < 30; ++frame) {
    const double now_deg = seen_deg(frame, 90);
    if (frame > 10) {
      EXPECT_NEAR(now_deg, last_deg, 0.06) << frame;
    }
    last_deg = now_deg;
  }
  for (int step = 1; step <= 6; ++step) EXPECT_NEAR(seen_deg(29 + step, 90 + 0.5 * step) - last_deg, 0.5 * step, 0.15);
}

TEST(FrameClock, FindsTheBeatUnderUnevenStampsAndDroppedFrames) {
  FrameClock clock;
  cv::RNG random(1);
  for (int frame = 0; frame < 200; frame += frame % 7 == 0 ? 2 : 1) {
    const FrameTime time = clock.tick(1e5 + frame / 60.0 + random.uniform(-0.002, 0.002));
    if (frame < 40) continue;
    EXPECT_NEAR(time.t, 1e5 + frame / 60.0, 0.0012);
    EXPECT_NEAR(time.readout_s, 0.8 / 60, 1e-4);
  }
}

TEST(FrameClock, LeavesStampsWithNoBeatAlone) {
  FrameClock clock;
  cv::RNG random(1);
  double t = 0;
  for (int frame = 0; frame < 100; ++frame) {
    t += random.uniform(0.01, 0.05);
    EXPECT_EQ(clock.tick(t).t, t);
  }
}

}  // namespace hard_rig_test
}  // namespace baize::vision
