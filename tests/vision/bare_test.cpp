#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>

#include <gtest/gtest.h>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"

namespace baize::vision {
namespace bare_test {

using test::Scene;
using test::SceneCue;

const cv::Vec3b maple{200, 170, 125};
const cv::Vec3b carbon{40, 40, 44};
const cv::Vec3b skin{205, 150, 125};
const cv::Vec3b white{245, 245, 240};
constexpr GlassDisc ball{{250, 100}, 12};

/// A bare cue that points at the middle of the ball from `gap_mm` short of it, held as most players hold one.
SceneCue bare_cue(double azimuth_deg, double gap_mm = 20, const cv::Vec3b& shaft = maple) {
  const double azimuth = radians(azimuth_deg);
  const double elevation = radians(9);
  return {{.tip = ball.centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * (ball.radius_mm + gap_mm),
           .height_mm = 17 + gap_mm * std::tan(elevation),
           .azimuth = azimuth,
           .elevation = elevation},
          {.bands_mm = {}},
          shaft};
}

/// The cue over the game's picture: the ball, and a line under the cue and on through the ball.
Scene in_play(const SceneCue& cue) {
  const GlassPoint aim{std::cos(cue.pose.azimuth), std::sin(cue.pose.azimuth)};
  return {.cues = {cue}, .balls = {{ball, white}}, .aim_lines = {{ball.centre - aim * 300, ball.centre + aim * 250}}};
}

void add_stripe(Scene& scene, GlassPoint from, GlassPoint to, double width_mm, const cv::Vec3b& rgb) {
  const int discs = static_cast<int>(4 * distance(from, to) / width_mm);
  for (int i = 0; i <= discs; ++i) scene.balls.push_back({{from + (to - from) * (1.0 * i / discs), width_mm / 2}, rgb});
}

struct BareTable {
  calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));
  test::Studio studio{camera};
  CueReader reader{{.camera = camera}, {.bands_mm = {}}};
  double t = 0;

  CueReading see(const Scene& scene, double after_s = 1.0 / 30) { return see(studio.photograph(scene), after_s); }

  CueReading see(const cv::Mat& picture, double after_s) {
    t += after_s;
    return reader.read({picture, t}, ball);
  }
};

void expect_pose(const CueReading& reading, const CuePose& truth) {
  ASSERT_TRUE(reading.pose);
  EXPECT_LT(distance(reading.pose->tip, truth.tip), 2.5);
  EXPECT_NEAR(degrees(std::remainder(reading.pose->azimuth - truth.azimuth, 2 * std::numbers::pi)), 0, 0.3);
}

TEST(BareCue, IsFoundInOneFrameWhateverItsShaftAndTheCloth) {
  double azimuth_deg = 0;
  for (const cv::Vec3b& cloth : {Scene().cloth_rgb, cv::Vec3b(185, 55, 60), cv::Vec3b(55, 120, 205)}) {
    for (const cv::Vec3b& shaft : {maple, carbon, cv::Vec3b(130, 95, 60)}) {
      SCOPED_TRACE(testing::Message() << shaft << " on " << cloth << " at " << azimuth_deg);
      Scene scene = in_play(bare_cue(azimuth_deg, 20, shaft));
      scene.cloth_rgb = cloth;
      expect_pose(BareTable().see(scene), scene.cues[0].pose);
      azimuth_deg += 41;
    }
  }
}

TEST(BareCue, IsFoundAwayFromTheBall) {
  SceneCue cue = bare_cue(-60, 0);
  cue.pose.tip = {-300, -100};
  expect_pose(BareTable().see({.cues = {cue}}), cue.pose);
}

TEST(BareCue, DoesNotRunOnIntoTheBall) {
  BareTable table;
  for (const double gap_mm : {12, 6, 2, -4, -10}) {
    SCOPED_TRACE(gap_mm);
    const SceneCue cue = bare_cue(25, gap_mm);
    expect_pose(table.see(in_play(cue), 0.1), cue.pose);
  }
}

TEST(BareCue, LinesRailsAndAHandAreNotOne) {
  Scene scene = in_play(bare_cue(70));
  scene.cues.clear();
  add_stripe(scene, {-500, 300}, {500, 300}, 30, {90, 55, 35});    // a rail
  add_stripe(scene, {-480, 279}, {480, 279}, 13, {30, 90, 55});    // its cushion
  add_stripe(scene, {-400, -250}, {100, -250}, 13, {20, 20, 24});  // a bar of the game's own
  add_stripe(scene, {-200, 20}, {90, 100}, 80, skin);
  for (const double y : {70, 100, 130}) add_stripe(scene, {110, y}, {205, 1.3 * y - 30}, 18, skin);
  BareTable table;
  const cv::Mat picture = table.studio.photograph(scene);
  for (int frame = 0; frame < 12; ++frame) EXPECT_FALSE(table.see(picture, 1.0 / 60).pose) << frame;
}

TEST(BareCue, StrikesThroughDroppedFramesAndChangingLight) {
  constexpr double speed_mm_s = 1500;
  constexpr double swing_mm = 80;
  constexpr double contact_t = 0.4;
  BareTable table;
  std::vector<Stroke> strokes;
  for (int frame = 1; table.t < 0.45; ++frame) {
    const double interval_s = frame % 4 == 0 ? 0.033 : 0.016;
    const double phase = std::max((table.t + interval_s - contact_t) * speed_mm_s / swing_mm, -std::numbers::pi / 2);
    Scene scene = in_play(bare_cue(0, -swing_mm * std::sin(phase)));
    scene.light = 0.75 + 0.25 * std::sin(frame);
    const CueReading reading = table.see(scene, interval_s);
    EXPECT_TRUE(reading.pose) << frame;
    if (reading.stroke) strokes.push_back(*reading.stroke);
  }
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].t, contact_t, 0.004);
  EXPECT_NEAR(strokes[0].speed, 1.5 / std::cos(radians(9)), 0.08);
  EXPECT_NEAR(degrees(strokes[0].azimuth), 0, 0.3);
  EXPECT_NEAR(strokes[0].side, 0, 0.1);
}

TEST(BareCue, CarriedOverTheBallStrikesNothing) {
  BareTable table;
  for (int frame = 0; frame < 18; ++frame) {
    SceneCue cue = bare_cue(8, 220 - 25 * std::max(frame - 5, 0));
    cue.pose.height_mm = 120;
    const CueReading reading = table.see(in_play(cue), 0.05);
    EXPECT_TRUE(reading.pose) << frame;
    EXPECT_FALSE(reading.addressing) << frame;
  }
}

/// `back_mm` from the ball's centre towards a player who aims at `azimuth_deg`, and `left_mm` to that player's left.
GlassPoint by_the_line(double azimuth_deg, double back_mm, double left_mm = 0) {
  const GlassPoint aim{std::cos(radians(azimuth_deg)), std::sin(radians(azimuth_deg))};
  return ball.centre - aim * back_mm + GlassPoint{-aim.y, aim.x} * left_mm;
}

/// As real video shows a player: the cue and an open bridge under it both burnt out, the fingertips 45 mm from the
/// ball, leather of the cloth's colour, and the cue's shadow running on ahead of it.
Scene on_a_pale_hand(double azimuth_deg, double gap_mm) {
  const cv::Vec3b pale{225, 185, 165};
  Scene scene{.cues = {bare_cue(azimuth_deg, gap_mm, {230, 215, 180})}, .balls = {{ball, white}}, .light = 1.4};
  scene.cloth_rgb = scene.cues[0].leather_rgb = {80, 112, 100};
  const auto at = [&](double back_mm, double left_mm) { return by_the_line(azimuth_deg, back_mm, left_mm); };
  add_stripe(scene, at(gap_mm + 5, 16), at(400, 40), 13, scene.cloth_rgb * 0.7);
  for (const double left_mm : {-17, 0, 17, 34}) add_stripe(scene, at(66, left_mm), at(150, left_mm), 18, pale);
  add_stripe(scene, at(140, 8), at(190, 8), 76, pale);
  add_stripe(scene, at(200, 25), at(450, 170), 60, pale);
  return scene;
}

/// Films a pause 20 mm from the ball, a backswing to `swing_mm` that takes `back_s`, and a pendulum stroke at 1 m/s.
/// Each picture is sent `repeats` times, at 30 frames a second.
std::vector<Stroke> film_stroke(const std::function<Scene(double)>& scene_at, double swing_mm, double back_s,
                                int repeats = 1) {
  constexpr double pause_s = 0.4;
  const double forward_s = swing_mm / 1000 * std::numbers::pi / 2;
  const auto gap_at = [&](double t) {
    if (t < pause_s + back_s) return std::lerp(20.0, swing_mm, std::clamp((t - pause_s) / 0.25, 0.0, 1.0));
    return swing_mm * std::cos(std::min((t - pause_s - back_s) * 1000 / swing_mm, std::numbers::pi));
  };
  BareTable table;
  std::vector<Stroke> strokes;
  while (table.t < pause_s + back_s + forward_s + 0.1) {
    const cv::Mat picture = table.studio.photograph(scene_at(gap_at(table.t + 1.0 / 30)));
    for (int sent = 0; sent < repeats; ++sent) {
      const CueReading reading = table.see(picture, 1.0 / 30);
      EXPECT_TRUE(reading.pose || table.t < 0.1) << table.t;
      if (reading.stroke) strokes.push_back(*reading.stroke);
    }
  }
  return strokes;
}

void expect_stroke(const std::vector<Stroke>& strokes, double azimuth_deg, double speed_share) {
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].speed * std::cos(radians(9)), 1, speed_share);
  EXPECT_NEAR(degrees(strokes[0].azimuth), azimuth_deg, 0.4);
}

TEST(BareCue, IsFoundOnAPaleHandWithLeatherOfTheClothsColour) {
  for (const double azimuth_deg : {0, 35, 120}) {
    for (const double gap_mm : {3, 25}) {
      SCOPED_TRACE(testing::Message() << gap_mm << " mm short at " << azimuth_deg);
      const Scene scene = on_a_pale_hand(azimuth_deg, gap_mm);
      expect_pose(BareTable().see(scene), scene.cues[0].pose);
    }
  }
}

TEST(BareCue, StrikesFromAPaleHand) {
  expect_stroke(film_stroke([](double gap_mm) { return on_a_pale_hand(35, gap_mm); }, 70, 0.3), 35, 0.08);
}

TEST(BareCue, KeepsItsLineWhileItsTipIsUnderTheBridgeHand) {
  const auto scene_at = [](double gap_mm) {
    Scene scene = in_play(bare_cue(20, gap_mm));
    scene.hands = {{by_the_line(20, 125), 40}};
    return scene;
  };
  expect_stroke(film_stroke(scene_at, 110, 1.8), 20, 0.08);
}

TEST(BareCue, AHiddenTipStaysWhereItWasWhileTheLineTurns) {
  BareTable table;
  Scene scene = in_play(bare_cue(20, 60));
  for (int frame = 0; frame < 12; ++frame) table.see(scene);
  scene.hands = {{by_the_line(20, 80), 40}};
  for (int frame = 1; frame <= 20; ++frame) {
    scene.cues = {bare_cue(20 + 0.1 * frame, 60)};
    expect_pose(table.see(scene), scene.cues[0].pose);
  }
}

TEST(BareCue, AFingerThatPointsAtTheBallIsNotOne) {
  Scene scene{.balls = {{ball, white}}, .hands = {{by_the_line(25, 185), 45}}};
  add_stripe(scene, by_the_line(25, 70), by_the_line(25, 150), 15, skin);
  BareTable table;
  for (int frame = 0; frame < 8; ++frame) EXPECT_FALSE(table.see(scene).pose) << frame;
}

TEST(BareCue, ACushionThatEndsAtAPocketIsNotOne) {
  Scene scene{.balls = {{ball, white}}};
  add_stripe(scene, {-450, -275}, {0, -275}, 13, {110, 200, 150});
  add_stripe(scene, {4, -275}, {6, -275}, 13, {10, 10, 10});
  BareTable table;
  for (int frame = 0; frame < 8; ++frame) EXPECT_FALSE(table.see(scene).pose) << frame;
}

TEST(BareCue, RepeatedFramesDoNotSpoilItsSpeed) {
  for (const double back_s : {0.3, 0.33}) {
    expect_stroke(film_stroke([](double gap_mm) { return in_play(bare_cue(20, gap_mm)); }, 110, back_s, 2), 20, 0.06);
  }
}

TEST(BareCue, AddressesTheBallInAPerfectlyStillScene) {
  BareTable table;
  const Scene scene = in_play(bare_cue(20));
  const cv::Mat picture = table.studio.photograph(scene);
  for (int frame = 0; frame < 120; ++frame) {
    const CueReading reading = table.see(picture, 1.0 / 30);
    expect_pose(reading, scene.cues[0].pose);
    EXPECT_TRUE(reading.addressing || frame < 10) << frame;
  }
}

TEST(BareCue, AButtWhoseFrontIsHiddenIsNotOne) {
  for (const cv::Vec3b& cover : {skin, cv::Vec3b(30, 25, 25)}) {
    BareTable table;
    Scene scene = in_play(bare_cue(20));
    scene.hands = {{by_the_line(20, 700), 90}};  // the grip
    cv::Mat picture = table.studio.photograph(scene);
    const auto edge = table.camera.project({ball.centre.x - 170, ball.centre.y, 40}).value();
    picture(cv::Rect(cvRound(edge.u), 0, 160, picture.rows)) = cv::Scalar(cover[2], cover[1], cover[0]);
    for (int frame = 0; frame < 10; ++frame) EXPECT_FALSE(table.see(picture, 1.0 / 30).pose) << cover << frame;
  }
}

}  // namespace bare_test
}  // namespace baize::vision
