#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <numbers>
#include <optional>
#include <vector>

#include <gtest/gtest.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "core/angles.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"

// What the picture tells of the player's stance and of the camera itself, against what is usual.

namespace baize::vision {
namespace stance_test {

using test::Scene;

constexpr GlassSize screen{1210, 680};
constexpr double period_s = 1.0 / 30;
constexpr double contact_t = 1.51;
const calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));
const CueTape learned{.colour_rgb = {203, 67, 130}, .shaft_rgb = {{200, 170, 125}}, .band_sigma_mm = 0.12};

/// A practice stroke, a backswing and a pendulum stroke, all along the cue's own line.
struct Shot {
  GlassDisc ball{{250, 100}, 12};
  double azimuth_deg = 10;
  double elevation_deg = 8;
  double height_mm = 17;
  double speed_mm_s = 1000;

  double drawn_mm(double t) const {
    constexpr double swing_mm = 100;
    const double swing_s = swing_mm / speed_mm_s * std::numbers::pi / 2;
    if (t > contact_t - swing_s) {
      return -swing_mm * std::sin(std::min((t - contact_t) * speed_mm_s / swing_mm, std::numbers::pi / 2));
    }
    return 57.5 - 42.5 * std::cos(3 * std::numbers::pi * t / (contact_t - swing_s));
  }

  Scene at(double t) const {
    const double azimuth = radians(azimuth_deg);
    const double elevation = radians(elevation_deg);
    const double gap_mm = ball.radius_mm + drawn_mm(t) * std::cos(elevation);
    const CuePose pose{.tip = ball.centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * gap_mm,
                       .height_mm = height_mm + drawn_mm(t) * std::sin(elevation),
                       .azimuth = azimuth,
                       .elevation = elevation};
    return {.cues = {{.pose = pose, .speed_mm_s = (drawn_mm(t - 1e-4) - drawn_mm(t + 1e-4)) / 2e-4}},
            .balls = {{ball, {235, 230, 215}}}};
  }
};

struct Take {
  CueTape tape = learned;
  std::uint64_t seed = 1;  ///< of the sensor's noise
  cv::Mat shown;
  std::function<void(Scene&)> dress = [](Scene&) {};
  std::function<Picture(const cv::Mat&, double)> spoil = [](const cv::Mat& picture, double) { return picture; };
  std::vector<CuePose> poses;

  /// Films a shot, which must strike once.
  Stroke of(const Shot& shot) {
    test::Studio studio(camera, seed);
    CueReader reader({.screen = screen, .camera = camera}, tape);
    reader.set_screen(shown);
    std::vector<Stroke> strokes;
    for (int frame = 0; frame * period_s < contact_t + 0.1; ++frame) {
      const double t = frame * period_s;
      Scene scene = shot.at(t);
      dress(scene);
      const CueReading reading = reader.read({spoil(studio.photograph(scene), t), t}, shot.ball);
      if (reading.pose && strokes.empty()) poses.push_back(*reading.pose);
      if (reading.stroke) strokes.push_back(*reading.stroke);
    }
    EXPECT_EQ(strokes.size(), 1U);
    return strokes.empty() ? Stroke{} : strokes[0];
  }
};

TEST(RaisedCue, IsReadAsItIsHeldHoweverSteep) {
  for (const double elevation_deg : {25, 40, 55}) {
    const Stroke stroke = Take().of({.elevation_deg = elevation_deg, .height_mm = 45, .speed_mm_s = 700});
    EXPECT_NEAR(degrees(stroke.elevation), elevation_deg, 1.5);
    EXPECT_NEAR(degrees(stroke.azimuth), 10, 0.3) << elevation_deg;
    EXPECT_NEAR(stroke.speed, 0.7, 0.025) << elevation_deg;
  }
}

// Seen so short, its bands could pass for the next ones in line on a level cue.
TEST(RaisedCue, IsNotTakenForALevelOneWhateverTheNoise) {
  for (const std::uint64_t seed : {2, 3, 6}) {
    const Stroke stroke = Take{.seed = seed}.of({.elevation_deg = 55, .height_mm = 45, .speed_mm_s = 700});
    EXPECT_NEAR(degrees(stroke.elevation), 55, 1.5) << seed;
    EXPECT_NEAR(degrees(stroke.azimuth), 10, 0.3) << seed;
  }
}

TEST(RaisedCue, ThatLeansTowardsTheLensIsReadRightOnceItHasSlid) {
  const Stroke stroke =
      Take().of({.ball = {{450, 0}, 12}, .azimuth_deg = 0, .elevation_deg = 45, .height_mm = 45, .speed_mm_s = 700});
  EXPECT_NEAR(degrees(stroke.elevation), 45, 1.5);
  EXPECT_NEAR(degrees(stroke.azimuth), 0, 0.3);
  EXPECT_NEAR(stroke.speed, 0.7, 0.025);
}

// The ring of its first band seems well ahead of where it is, so the tip seems past the ball in the frame of contact.
TEST(RaisedCue, ThatLeansTowardsTheLensIsKeptThroughTheBall) {
  for (const std::uint64_t seed : {3, 4, 15}) {
    const Stroke stroke = Take{.seed = seed}.of(
        {.ball = {{450, 0}, 12}, .azimuth_deg = 0, .elevation_deg = 45, .height_mm = 45, .speed_mm_s = 700});
    EXPECT_NEAR(degrees(stroke.elevation), 45, 1.5) << seed;
  }
}

TEST(RaisedCue, ThatLeansTowardsTheLensIsReadRightAtOnce) {
  Take take;
  take.of({.ball = {{450, 0}, 12}, .azimuth_deg = 0, .elevation_deg = 45, .height_mm = 45, .speed_mm_s = 700});
  EXPECT_NEAR(degrees(take.poses.at(0).elevation), 45, 1.5);
}

TEST(RaisedCue, KeepsItsSpeedThoughItsTipReachesTheGlass) {
  const Stroke stroke = Take().of({.elevation_deg = 55, .height_mm = 20, .speed_mm_s = 700});
  EXPECT_NEAR(stroke.speed, 0.7, 0.025);
}

TEST(RaisedCue, IsReadFromTwoBands) {
  Take take;
  take.tape.bands_mm = {40, 270};
  take.dress = [&](Scene& scene) { scene.cues[0].tape.bands_mm = take.tape.bands_mm; };
  const Stroke stroke = take.of({.elevation_deg = 45, .height_mm = 45, .speed_mm_s = 700});
  EXPECT_NEAR(degrees(stroke.elevation), 45, 3);
  EXPECT_NEAR(stroke.speed, 0.7, 0.04);
}

TEST(TipHeight, IsToldFromDrawToFollowAndIsWhatThePlayerWasShown) {
  for (const double height_mm : {14.0, 28.6, 43.0}) {
    Take take;
    const Stroke stroke = take.of({.elevation_deg = 5, .height_mm = height_mm});
    EXPECT_NEAR(stroke.tip_height_mm.value_or(0), height_mm, 2);
    const CuePose& before_delivery = take.poses.at(take.poses.size() - 7);
    EXPECT_NEAR(before_delivery.contact_height_mm.value_or(0), stroke.tip_height_mm.value_or(-9), 0.7);
  }
}

TEST(TipHeight, FollowsABridgeThatIsRaisedWithinHalfASecond) {
  test::Studio studio(camera);
  CueReader reader({.camera = camera}, learned);
  std::optional<double> height_mm;
  for (int frame = 0; frame < 48; ++frame) {
    const Shot shot{.height_mm = std::clamp(15 + 9.0 * (frame - 30), 15.0, 42.0)};
    height_mm =
        reader.read({studio.photograph(shot.at(0)), frame * period_s}, shot.ball).pose.value().contact_height_mm;
    if (frame == 30) {
      EXPECT_NEAR(height_mm.value_or(0), 15, 3);
    }
  }
  EXPECT_NEAR(height_mm.value_or(0), 42, 4);
}

TEST(TipHeight, IsNotGuessedForABareCueOrTwoBandsCloseTogether) {
  for (const std::vector<double>& bands_mm : {std::vector<double>{}, {40, 130}}) {
    Take take{.tape = {.bands_mm = bands_mm}, .dress = [&](Scene& scene) { scene.cues[0].tape.bands_mm = bands_mm; }};
    EXPECT_FALSE(take.of({}).tip_height_mm) << bands_mm.size();
  }
}

// A cue that runs down the picture is stretched by a rolling shutter, and not by a global one.
TEST(Shutter, ItsReadoutIsMeasuredSoSpeedIsRightForAnyCamera) {
  for (const double readout_frames : {0.0, 0.4, 0.95}) {
    Take take{.dress = [&](Scene& scene) { scene.readout_s = readout_frames * period_s; }};
    const Stroke stroke = take.of({.ball = {{100, -220}, 12}, .azimuth_deg = -90, .speed_mm_s = 2000});
    EXPECT_NEAR(stroke.speed, 2, 0.06) << readout_frames;
  }
}

TEST(Silhouette, IsTimedByItsTipThoughTheTapeIsDarkAndSmeared) {
  Take take{.tape = {}, .dress = [](Scene& scene) {
              scene.cues[0].light = 0.25;
              scene.exposure_s = 0.008;
            }};
  EXPECT_NEAR(take.of({.speed_mm_s = 1500}).speed, 1.5, 0.045);
}

cv::Mat swayed(const cv::Mat& picture, double t) {
  const double phase = 2 * std::numbers::pi * 5.3 * t;
  cv::Mat moved;
  cv::warpAffine(picture, moved, cv::Matx23d(1, 0, 2.5 * std::sin(phase), 0, 1, 1.5 * std::cos(phase)), picture.size(),
                 cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  return moved;
}

// Uncorrected, this sway moves the tip by 3 mm, at up to 0.1 m/s.
TEST(Sway, IsCancelledWhetherOrNotTheScreenIsKnown) {
  const cv::Mat game = test::draw_game();
  const cv::Mat table = test::photograph_screen(camera, game, screen);
  const Shot shot{.speed_mm_s = 400};
  for (const cv::Mat& shown : {game, cv::Mat()}) {
    SCOPED_TRACE(shown.empty() ? "unknown" : "known");
    Take take{.shown = shown, .dress = [&](Scene& scene) { scene.backdrop = table; }, .spoil = swayed};
    EXPECT_NEAR(take.of(shot).speed, 0.4, 0.012);
    for (const CuePose& pose : take.poses) {
      if (pose.t < 1) continue;
      EXPECT_LT(distance(pose.tip, shot.at(pose.t).cues[0].pose.tip), 1.2) << pose.t;
    }
  }
}

TEST(DamagedFrame, CountsAsDroppedEvenIfItIsTheOneThatShowsTheContact) {
  Take take{.spoil = [](const cv::Mat& picture, double t) {
    std::vector<std::uint8_t> jpeg;
    cv::imencode(".jpg", picture, jpeg);
    if (t > contact_t && t < contact_t + period_s) {
      // A marker in the middle of the data, well above the cue.
      jpeg.at(jpeg.size() / 10) = 0xff;
      jpeg.at(jpeg.size() / 10 + 1) = 0xd3;
    }
    return Picture::from_jpeg(jpeg).value();
  }};
  EXPECT_NEAR(take.of({}).speed, 1, 0.03);
  for (const CuePose& pose : take.poses) EXPECT_FALSE(pose.t > contact_t && pose.t < contact_t + period_s);
}

}  // namespace stance_test
}  // namespace baize::vision
