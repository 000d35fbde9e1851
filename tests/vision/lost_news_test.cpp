#include <cmath>
#include <numbers>
#include <vector>

#include <gtest/gtest.h>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"
#include "vision/stroke/stroke_detector.hpp"

// Frames that tell less than they seem to: repeats, and a taped cue of which only the butt shows.

namespace baize::vision {
namespace lost_news_test {

constexpr GlassDisc ball{{250, 100}, 12};
constexpr double period_s = 1.0 / 30;
const calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));

test::Scene aiming(double gap_mm) {
  const double elevation = radians(8);
  return {.cues = {{{.tip = ball.centre - GlassPoint{ball.radius_mm + gap_mm, 0},
                     .height_mm = 17 + gap_mm * std::tan(elevation),
                     .elevation = elevation}}}};
}

TEST(RepeatedFrames, DoNotSpoilATapedCuesSpeed) {
  constexpr double swing_mm = 110;
  for (const double contact_t : {0.61, 0.65}) {
    test::Studio studio(camera);
    CueReader reader({.camera = camera}, {});
    std::vector<Stroke> strokes;
    cv::Mat picture;
    for (int frame = 0; frame < 24; ++frame) {
      const double t = frame * period_s;
      const double phase = std::max((t - contact_t) * 1000 / swing_mm, -std::numbers::pi / 2);
      if (frame % 2 == 0) picture = studio.photograph(aiming(-swing_mm * std::sin(phase)));
      const CueReading reading = reader.read({picture, t}, ball);
      EXPECT_TRUE(reading.pose) << frame;
      if (reading.stroke) strokes.push_back(*reading.stroke);
    }
    ASSERT_EQ(strokes.size(), 1U);
    EXPECT_NEAR(strokes[0].t, contact_t, 0.005);
    EXPECT_NEAR(strokes[0].speed, 1 / std::cos(radians(8)), 0.05);
  }
}

TEST(RepeatedFrames, AShortJabIsReadFromFifteenPicturesASecond) {
  StrokeDetector detector;
  std::vector<Stroke> strokes;
  double t = 0;
  for (const double gap_mm : {13, 13, 13, 14, 15, 18, 21, 12, -20, -54, -61}) {
    const CuePose pose{.t = t += 2 * period_s, .tip = ball.centre - GlassPoint{ball.radius_mm + gap_mm, 0}};
    const bool hidden = gap_mm == -20;  // against the ball, which is as white as the ferrule
    const TrackedCue cue{.pose = pose, .samples = {{t, pose.tip, hidden ? 10.0 : 1.0}}, .tip_hidden = hidden};
    if (const auto stroke = detector.update(t, cue, ball).stroke) strokes.push_back(*stroke);
  }
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].speed, 0.48, 0.12);
}

TEST(HiddenFront, AStrokeIsTimedByHowFarTheShaftPushesATipThatNeverShows) {
  StrokeDetector detector;
  std::vector<Stroke> strokes;
  double t = 0;
  const auto see = [&](double gap_mm, double sigma_mm) {
    const CuePose pose{.t = t += period_s, .tip = ball.centre - GlassPoint{ball.radius_mm + gap_mm, 0}};
    const TrackedCue cue{
        .pose = pose, .samples = {{t, pose.tip, sigma_mm}}, .height_guessed = true, .tip_hidden = sigma_mm > 1};
    if (const auto stroke = detector.update(t, cue, ball).stroke) strokes.push_back(*stroke);
  };
  for (int frame = 0; frame < 12; ++frame) see(25, 1);
  for (const double gap_mm : {40, 55, 70, 75, 75}) see(gap_mm, 60);  // under the bridge hand
  for (const double gap_mm : {30, -35, -80}) see(gap_mm, 10);
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].speed, 2, 0.4);
}

TEST(HiddenFront, ATipThatShowsOnlyAtTheEndOfItsFollowThroughStrikes) {
  StrokeDetector detector;
  int strokes = 0;
  double t = 0;
  for (const double gap_mm : {40, 40, 40, 40, 40, 40, 40, 40, 40, 50, 55, 45, 30, 30, 30, 30, 30, -35, -25, -10}) {
    const CuePose pose{.t = t += period_s, .tip = ball.centre - GlassPoint{ball.radius_mm + gap_mm, 0}};
    const bool hidden = gap_mm == 30;
    const TrackedCue cue{
        .pose = pose, .samples = {{t, pose.tip, hidden ? 60.0 : 1.0}}, .height_guessed = true, .tip_hidden = hidden};
    if (detector.update(t, cue, ball).stroke) ++strokes;
  }
  EXPECT_EQ(strokes, 1);
}

TEST(HiddenFront, TheLastBandIsNotTakenForAnEarlierOne) {
  for (const double hidden_mm : {350, 410}) {
    test::Studio studio(camera);
    CueReader reader({.camera = camera}, {});
    test::Scene scene = aiming(20);
    const GlassPoint tip = scene.cues[0].pose.tip;
    for (int frame = 0; frame < 24; ++frame) {
      if (frame == 12) scene.hands = {{tip - GlassPoint{hidden_mm - 220, 0}, 220}, {tip, 100}};
      const auto pose = reader.read({studio.photograph(scene), frame * period_s}, ball).pose;
      EXPECT_TRUE(pose || frame >= 12);
      EXPECT_LT(pose ? distance(pose->tip, tip) : 0, 10) << hidden_mm << " mm hidden, frame " << frame;
    }
  }
}

}  // namespace lost_news_test
}  // namespace baize::vision
