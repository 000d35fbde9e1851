#include "vision/cue_reader.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <gmock/gmock.h>

#include "core/angles.hpp"
#include "support/scratch.hpp"
#include "support/synthetic/scene.hpp"

namespace baize::vision {
namespace cue_reader_test {

using test::Scene;
using test::SceneCue;
using testing::HasSubstr;

const cv::Vec3b red_cloth{185, 55, 60};
const cv::Vec3b pink{250, 70, 150};
constexpr GlassDisc ball{{250, 100}, 12};

/// A cue that points at the middle of the ball from `gap_mm` short of it.
CuePose addressing(double azimuth_deg, double gap_mm = 20, double elevation_deg = 10) {
  const double azimuth = radians(azimuth_deg);
  const double elevation = radians(elevation_deg);
  return {.tip = ball.centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * (ball.radius_mm + gap_mm),
          .height_mm = 17 + gap_mm * std::tan(elevation),
          .azimuth = azimuth,
          .elevation = elevation};
}

struct Table {
  CueTape tape;
  calibration::CameraModel camera = test::camera_over({-40, 60}, radians(2));
  test::Studio studio{camera};
  CueReader reader{{.camera = camera}, tape};
  double t = 0;

  CueReading see(const Scene& scene, double after_s = 1.0 / 30) {
    t += after_s;
    return reader.read({studio.photograph(scene), t}, ball);
  }
};

void expect_pose(const CueReading& reading, const CuePose& truth) {
  ASSERT_TRUE(reading.pose);
  EXPECT_LT(distance(reading.pose->tip, truth.tip), 1.5);
  EXPECT_NEAR(reading.pose->height_mm, truth.height_mm, 4);
  EXPECT_NEAR(degrees(std::remainder(reading.pose->azimuth - truth.azimuth, 2 * std::numbers::pi)), 0, 0.3);
  EXPECT_NEAR(degrees(reading.pose->elevation), degrees(truth.elevation), 1.5);
}

TEST(CueReader, FindsACueInOneFrameFromAnySideOnAnyCloth) {
  for (const cv::Vec3b& cloth : {Scene().cloth_rgb, red_cloth, cv::Vec3b(55, 120, 205)}) {
    for (const double azimuth_deg : {0, 70, 155, -110}) {
      SCOPED_TRACE(testing::Message() << cloth << " at " << azimuth_deg);
      const CuePose truth = addressing(azimuth_deg, 20, 5 + std::abs(azimuth_deg) / 12);
      expect_pose(Table().see({.cloth_rgb = cloth, .cues = {{truth}}}), truth);
    }
  }
}

TEST(CueReader, TakesAnyTapeOnAnyShaft) {
  const CuePose truth = addressing(30);
  for (const SceneCue& cue : {SceneCue{truth, {{0x20, 0x60, 0xff}, 19, {50, 200, 300}}},
                              SceneCue{truth, {{0x30, 0xe0, 0x40}, 40, {60, 180, 400}}, {45, 45, 48}},
                              SceneCue{truth, {{0xff, 0xff, 0xff}, 25, {70, 160, 330}}, {90, 50, 30}},
                              SceneCue{truth, {{0x10, 0x10, 0x10}}}, SceneCue{truth, {}, {45, 45, 48}}}) {
    SCOPED_TRACE(testing::PrintToString(cue.tape.colour_rgb));
    expect_pose(Table{cue.tape}.see({.cues = {cue}}), truth);
  }
}

TEST(CueReader, BallsAndAnAimLineAreNotACue) {
  Scene scene{.aim_lines = {{{0, 0}, {500, 0}}}};
  for (const double x : CueTape().bands_mm) scene.balls.push_back({{{x, 0}, 12}, pink});
  EXPECT_FALSE(Table().see(scene).pose);
}

TEST(CueReader, AnAimLineOnRedClothIsNotMoreShaft) {
  const CuePose truth = addressing(0, 3);
  const Scene scene{.cloth_rgb = red_cloth,
                    .cues = {{truth, {}, {215, 160, 140}}},
                    .aim_lines = {{truth.tip, ball.centre + GlassPoint{300, 0}}}};
  expect_pose(Table().see(scene), truth);
}

TEST(CueReader, ACarriedCueIsSeenHighAndAddressesNothing) {
  Table table;
  CuePose truth = addressing(20);
  truth.height_mm = 140;
  CueReading reading;
  for (int frame = 0; frame < 4; ++frame) reading = table.see({.cues = {{truth}}}, 0.1);
  ASSERT_TRUE(reading.pose);
  EXPECT_NEAR(reading.pose->height_mm, 140, 15);
  EXPECT_FALSE(reading.addressing);
}

TEST(CueReader, FollowsACueAsItIsLoweredToTheBall) {
  Table table;
  CueReading reading;
  for (int frame = 0; frame < 45; ++frame) {
    CuePose pose = addressing(20);
    pose.height_mm += std::max(0, 150 - 10 * frame);
    reading = table.see({.cues = {{pose}}});
  }
  expect_pose(reading, addressing(20));
  EXPECT_TRUE(reading.addressing);
}

TEST(CueReader, LeavesALyingCueForThePlayersOwn) {
  Table table;
  const SceneCue lying{{.tip = {200, -200}, .height_mm = 6.6}};
  EXPECT_LT(distance(table.see({.cues = {lying}}).pose.value().tip, lying.pose.tip), 5);
  expect_pose(table.see({.cues = {lying, {addressing(10)}}}, 0.3), addressing(10));
  EXPECT_FALSE(table.see({}).pose);
}

TEST(CueReader, ReadsAStrokeThroughDroppedFramesAndChangingLight) {
  constexpr double speed_mm_s = 1500;
  constexpr double swing_mm = 110;
  constexpr double contact_t = 0.5;
  Table table;
  std::vector<Stroke> strokes;
  for (int frame = 1; table.t < 0.56; ++frame) {
    const double interval_s = frame % 4 == 0 ? 0.033 : 0.016;
    const double phase = std::max((table.t + interval_s - contact_t) * speed_mm_s / swing_mm, -std::numbers::pi / 2);
    const Scene scene{.cues = {{addressing(0, -swing_mm * std::sin(phase), 6)}},
                      .light = 0.75 + 0.25 * std::sin(frame)};
    const CueReading reading = table.see(scene, interval_s);
    EXPECT_TRUE(reading.pose) << frame;
    if (reading.stroke) strokes.push_back(*reading.stroke);
  }
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].t, contact_t, 0.004);
  EXPECT_NEAR(strokes[0].speed, 1.5 / std::cos(radians(6)), 0.05);
  EXPECT_NEAR(degrees(strokes[0].azimuth), 0, 0.3);
  EXPECT_NEAR(strokes[0].side, 0, 0.1);
}

TEST(CueReader, TracesWhatItSawAndHowLongThatTook) {
  Table table;
  const CuePose truth = addressing(0, 20, 0);
  const auto expect_at = [&](const PicturePoint& point, double from_tip_mm) {
    const auto pixel = table.camera.project({truth.tip.x - from_tip_mm, truth.tip.y, truth.height_mm}).value();
    EXPECT_NEAR(point[0] * 1280 - 0.5, pixel.u, 3) << from_tip_mm;
    EXPECT_NEAR(point[1] * 720 - 0.5, pixel.v, 1) << from_tip_mm;
  };
  const CueTrace found = table.see({.cues = {{truth}}}).trace;
  EXPECT_TRUE(found.searched);
  EXPECT_GT(found.find_ms, 0);

  const CueTrace followed = table.see({.cues = {{truth}}}).trace;
  EXPECT_FALSE(followed.searched);
  EXPECT_EQ(followed.find_ms, 0);
  EXPECT_GT(std::min({followed.measure_ms, followed.solve_ms, followed.detect_ms}), 0);
  expect_at(followed.axis.value()[0], 0);
  ASSERT_EQ(followed.bands.size(), 4U);
  expect_at(followed.bands[1][0], 117.5);
  expect_at(followed.bands[1][1], 142.5);
  EXPECT_FALSE(table.see({}).trace.axis);
}

TEST(CueReader, StartsAfreshWhenTimeRunsBack) {
  Table table;
  const Scene scene{.cues = {{addressing(0)}}};
  table.see(scene);
  EXPECT_TRUE(table.see(scene, 0.3).addressing);
  EXPECT_FALSE(table.see(scene, 0).pose) << "a repeated stamp";
  const CueReading reading = table.see(scene, -5);
  expect_pose(reading, addressing(0));
  EXPECT_FALSE(reading.addressing);
}

TEST(CueReader, RefusesOneBandAndAPictureOfAnotherSize) {
  const CueTape one_band{.bands_mm = {40}};
  EXPECT_THAT(test::refusal([&] { CueReader({}, one_band); }), HasSubstr("one band"));
  const CueTape nine_bands{.bands_mm = {40, 80, 130, 190, 260, 340, 430, 530, 640}};
  EXPECT_THAT(test::refusal([&] { CueReader({}, nine_bands); }), HasSubstr("at most 8"));
  EXPECT_THAT(test::refusal([] { Table().reader.read({cv::Mat(cv::Mat3b::zeros(480, 640)), 0}, ball); }),
              HasSubstr("640x480 but the calibration is for 1280x720"));
}

}  // namespace cue_reader_test
}  // namespace baize::vision
