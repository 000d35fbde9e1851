#include "vision/background/background.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"

// What the screen shows, and what has stood still, is no cue.

namespace baize::vision {
namespace background_test {

using test::Scene;
using test::SceneCue;

constexpr GlassSize screen{1210, 680};
constexpr GlassDisc ball{{250, 100}, 12};
constexpr double period_s = 1.0 / 30;
const calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));
const CueTape bare{.bands_mm = {}};

/// A screen at a pixel a millimetre, with a cue drawn on it that points at the ball from the left.
cv::Mat screen_with_cue(const CueTape& tape) {
  cv::Mat3b shown(680, 1210, cv::Vec3b(75, 135, 30));
  const auto paint = [&](double from_tip_mm, double length_mm, const cv::Vec3b& bgr) {
    shown(cv::Rect(cvRound(820 - from_tip_mm - length_mm), 233, cvRound(length_mm), 14)) = bgr;
  };
  paint(0, 700, {125, 180, 220});
  paint(0, 20, {235, 245, 250});
  paint(0, 6, {15, 10, 5});
  for (const double band_mm : tape.bands_mm)
    paint(band_mm - tape.band_width_mm / 2, tape.band_width_mm, {140, 60, 230});
  return shown;
}

/// Points at the ball from 20 mm short of it.
SceneCue real_cue(const CueTape& tape, double azimuth_deg) {
  const double azimuth = radians(azimuth_deg);
  return {{.tip = ball.centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * 32,
           .height_mm = 20,
           .azimuth = azimuth,
           .elevation = radians(9)},
          tape};
}

/// Films a scene from a mount that sways by 2 px, with an exposure that hunts and a backlight that flickers in bars.
struct UnsteadyCamera {
  test::Studio studio{camera};
  int frames = 0;

  Frame film(Scene scene) {
    ++frames;
    scene.light = 0.85 + 0.2 * std::sin(0.4 * frames);
    const cv::Mat steady = studio.photograph(scene);
    cv::Mat picture = steady.clone();
    const cv::Rect inner(2, 2, steady.cols - 4, steady.rows - 4);
    steady(inner + cv::Point(cvRound(2 * std::cos(frames)), cvRound(2 * std::sin(frames)))).copyTo(picture(inner));
    for (int row = 0; row < picture.rows; ++row) picture.row(row) *= 0.85 + 0.15 * std::sin(row / 20.0 + 2 * frames);
    return {picture, frames * period_s};
  }
};

TEST(Background, ACueThatTheScreenDrawsIsNotFoundButARealOneIs) {
  for (const CueTape& tape : {bare, CueTape()}) {
    SCOPED_TRACE(tape.bands_mm.size());
    const cv::Mat shown = screen_with_cue(tape);
    Scene scene{.backdrop = test::photograph_screen(camera, shown, screen)};
    UnsteadyCamera lens;
    CueReader untold({screen, camera}, tape);
    CueReader told({screen, camera}, tape);
    told.set_screen(shown);
    int fooled = 0;
    for (int i = 0; i < 12; ++i) {
      const Frame frame = lens.film(scene);
      fooled += untold.read(frame, ball).pose ? 1 : 0;
      EXPECT_FALSE(told.read(frame, ball).pose) << i;
    }
    EXPECT_GT(fooled, 6) << "the drawing must pass for a cue";

    scene.cues = {real_cue(tape, 12)};
    for (int i = 0; i < 4; ++i) told.read(lens.film(scene), ball);
    EXPECT_NEAR(degrees(told.read(lens.film(scene), ball).pose.value().azimuth), 12, 0.5);
  }
}

TEST(Background, TheScreenIsStillKnownAfterTimeRunsBack) {
  const cv::Mat shown = screen_with_cue(bare);
  const cv::Mat picture = test::photograph_screen(camera, shown, screen);
  CueReader reader({screen, camera}, bare);
  reader.set_screen(shown);
  EXPECT_FALSE(reader.read({picture, 5}, ball).pose);
  EXPECT_FALSE(reader.read({picture, 1}, ball).pose);
  reader.set_screen({});
  EXPECT_TRUE(reader.read({picture, 2}, ball).pose);
}

TEST(Background, ADrawnCueThatIsNotToldOfGivesWayToARealOneForGood) {
  for (const CueTape& tape : {bare, CueTape()}) {
    SCOPED_TRACE(tape.bands_mm.size());
    Scene scene{.backdrop = test::photograph_screen(camera, screen_with_cue(tape), screen)};
    UnsteadyCamera lens;
    CueReader reader({screen, camera}, tape);
    for (int i = 0; i < 10; ++i) reader.read(lens.film(scene), ball);
    scene.cues = {real_cue(tape, 60)};
    for (int i = 0; i < 100; ++i) {
      const CueReading reading = reader.read(lens.film(scene), ball);
      if (i > 35) {
        EXPECT_NEAR(degrees(reading.pose.value().azimuth), 60, 1) << i;
      }
    }
  }
}

TEST(Background, LearnsWhatStandsStillButNotTheCueThatIsFollowed) {
  const Scene scene{.cues = {real_cue(bare, 60)},
                    .backdrop = test::photograph_screen(camera, screen_with_cue(bare), screen)};
  const auto axis_of = [](const CuePose& pose) {
    const double level = std::cos(pose.elevation);
    return Axis{{pose.tip.x, pose.tip.y, pose.height_mm},
                {-level * std::cos(pose.azimuth), -level * std::sin(pose.azimuth), std::sin(pose.elevation)}};
  };
  const Axis drawn = axis_of({.tip = {215, 100}});
  const Axis real = axis_of(scene.cues[0].pose);
  UnsteadyCamera lens;
  Background following({screen, camera});
  Background unaware({screen, camera});
  EXPECT_FALSE(following.had_shaft(lens.film(scene), drawn, 400));
  for (int i = 0; i < 3; ++i, lens.frames += 25) {
    const Frame frame = lens.film(scene);
    following.learn(frame, real);
    unaware.learn(frame, std::nullopt);
  }
  const Frame later = lens.film(scene);
  EXPECT_TRUE(following.had_shaft_and_end(later, drawn, 400));
  EXPECT_FALSE(following.had_shaft(later, real, 400));
  EXPECT_TRUE(unaware.had_shaft_and_end(later, real, 400));

  Scene drawn_back = scene;
  const Axis slid{real.at(30), real.back};
  drawn_back.cues[0].pose.tip = below(slid.tip);
  drawn_back.cues[0].pose.height_mm = slid.tip[2];
  const Frame moved = lens.film(drawn_back);
  EXPECT_TRUE(unaware.had_shaft(moved, slid, 400));
  EXPECT_FALSE(unaware.had_shaft_and_end(moved, slid, 400));
}

}  // namespace background_test
}  // namespace baize::vision
