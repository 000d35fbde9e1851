#include <cmath>
#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "calibration/calibrate.hpp"
#include "calibration/pattern.hpp"
#include "core/angles.hpp"
#include "support/scratch.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/cue_reader.hpp"
#include "vision/learning/cue_learner.hpp"
#include "vision/learning/raised_cue.hpp"

namespace baize::vision {
namespace learning_test {

using testing::DoubleNear;
using testing::HasSubstr;
using testing::Pointwise;

/// A table that shows the outline, with a cue laid on it as carelessly as people do.
struct Table {
  calibration::Calibration calibration;
  test::Studio studio{calibration.camera};
  CueOutline outline = cue_outline(calibration.screen);
  test::Scene scene;

  explicit Table(const calibration::CameraModel& camera = test::camera_over({20, -30})) : calibration{{}, camera} {
    scene.blur_light = true;
    scene.cloth_rgb = cv::Vec3b(CueOutline::ground_rgb.data());
    for (const double aside_mm : {-CueOutline::half_width_mm, CueOutline::half_width_mm}) {
      // Short pieces, so that they bend with the lens.
      for (int mm = -45; mm < 900; mm += 100) {
        const GlassPoint from = outline.tip + GlassPoint{1.0 * mm, aside_mm};
        scene.aim_lines.emplace_back(from, from + GlassPoint{100, 0});
      }
    }
    scene.cues.push_back({.pose = {.tip = outline.tip + GlassPoint{8, -9},
                                   .height_mm = 6.6,
                                   .azimuth = outline.azimuth - radians(2),
                                   .elevation = radians(0.8)}});
  }

  test::SceneCue& cue() { return scene.cues[0]; }
  std::vector<cv::Mat> frames() {
    return {studio.photograph(scene), studio.photograph(scene), studio.photograph(scene)};
  }
  calibration::LearnedCue learn() { return learn_cue(calibration, frames()); }
  std::string refusal() {
    return test::refusal([&] { learn(); });
  }
};

TEST(CueOutline, StaysOnAnyScreenAndShowsMostOfItsWidth) {
  for (const double width_mm : {340, 530, 1210, 1900}) {
    const CueOutline outline = cue_outline({width_mm, width_mm * 9 / 16});
    EXPECT_LT(std::abs(outline.tip.x) + CueOutline::half_width_mm, width_mm / 2);
    EXPECT_GE(outline.length_mm, std::min(width_mm - 50, 700.0));
  }
}

TEST(LearnCue, MeasuresTapeOfAnyColourFromAnyMount) {
  const std::vector<CueTape> tapes{{{0xff, 0x3c, 0x96}, 25, {41.3, 128.6, 271.1, 448.4}},
                                   {{0x20, 0x60, 0xff}, 19, {55, 160, 330}},
                                   {{0x30, 0xe0, 0x40}, 38, {60, 300}},
                                   {{0x10, 0x10, 0x10}, 15, {45, 110, 200, 320, 470}}};
  for (const auto& camera : {test::camera_over({-60, 40}, radians(3), -0.22),
                             test::camera_over({30, 550}, radians(180)), test::camera_over({0, 0})}) {
    Table table(camera);
    for (const CueTape& tape : tapes) {
      table.cue().tape = tape;
      const auto learned = table.learn();
      EXPECT_THAT(learned.bands_mm, Pointwise(DoubleNear(0.45), tape.bands_mm));
      EXPECT_NEAR(learned.band_width_mm, tape.band_width_mm, 0.6);
      for (int channel = 0; channel < 3; ++channel) {
        EXPECT_NEAR(learned.tape_rgb[channel], 0.7 * tape.colour_rgb[channel] + 25, 10);
        EXPECT_NEAR(learned.shaft_rgb[channel], table.cue().shaft_rgb[channel], 10);
      }
    }
  }
}

TEST(LearnCue, MeasuresTapeAsBrightAsTheShaftNoNarrowerThanItIs) {
  Table table(test::camera_over({30, 550}, radians(180)));
  table.cue().tape = {{0x30, 0xe0, 0x40}, 38, {60, 300}};
  for (int take = 0; take < 3; ++take) EXPECT_NEAR(table.learn().band_width_mm, 38, 0.55);
}

TEST(LearnCue, KnowsABareCueAndTheSameCueAgain) {
  Table table;
  const auto taped = table.learn();
  EXPECT_TRUE(alike(taped, table.learn()));
  table.cue().tape.bands_mm.clear();
  EXPECT_FALSE(alike(taped, table.learn()));
  for (const cv::Vec3b& shaft : {cv::Vec3b(200, 170, 125), cv::Vec3b(35, 35, 38)}) {
    table.cue().shaft_rgb = shaft;
    const auto bare = table.learn();
    EXPECT_THAT(bare.bands_mm, testing::IsEmpty());
    EXPECT_NEAR(bare.shaft_rgb[0], shaft[0], 10);
  }
}

TEST(LearnCue, SaysWhatIsWrongWithTheTape) {
  Table table;
  table.cue().tape.bands_mm = {130};
  EXPECT_THAT(table.refusal(), HasSubstr("Only one band"));
  table.cue().tape = {.colour_rgb = {255, 180, 120}};
  EXPECT_THAT(table.refusal(), HasSubstr("too like the shaft"));
}

TEST(LearnCue, SaysWhatIsWrongWithHowItLies) {
  Table table;
  CuePose& pose = table.cue().pose;
  pose = {.tip = table.outline.tip + GlassPoint{700, 0}, .height_mm = 6.6};
  EXPECT_THAT(table.refusal(), HasSubstr("wrong way round"));
  pose = {.tip = table.outline.tip - GlassPoint{100, 0}, .height_mm = 6.6, .azimuth = table.outline.azimuth};
  EXPECT_THAT(table.refusal(), HasSubstr("runs past the end"));
  pose.tip.x += 200;
  EXPECT_THAT(table.refusal(), HasSubstr("Slide it up"));
  table.scene.cues.clear();
  EXPECT_THAT(table.refusal(), HasSubstr("No cue"));
}

TEST(LearnCue, RefusesAHandButNotGlare) {
  Table table;
  const auto last_band = table.calibration.camera.project({table.outline.tip.x + 458, -25, 10}).value();
  std::vector<cv::Mat> frames = table.frames();
  for (cv::Mat& frame : frames)
    cv::circle(frame, cv::Point2d(last_band.u, last_band.v), 30, {120, 155, 200}, cv::FILLED);
  EXPECT_THAT(test::refusal([&] { learn_cue(table.calibration, frames); }), HasSubstr("hands away"));

  table.scene.balls.push_back({{table.outline.tip + GlassPoint{270, -10}, 50}, {235, 235, 230}});
  EXPECT_THAT(table.learn().bands_mm, Pointwise(DoubleNear(0.45), table.cue().tape.bands_mm));
}

/// A camera that blurs light and then clips and bends it, as a real one does. It sees a strip along the outline.
struct Webcam {
  calibration::Calibration calibration{{}, strip_camera(1)};
  std::vector<std::pair<double, double>> sunlit_mm;  ///< ranges of x in which the sun falls on one side of the cue
  cv::Vec3b ground_rgb{110, 160, 170};
  bool grey = false;
  test::SceneCue cue{.tape = {.bands_mm = {41.3, 128.6, 271.1, 448.4}}, .shaft_rgb = {150, 125, 85}};

  static calibration::CameraModel strip_camera(int fineness) {
    calibration::CameraModel camera = test::camera_over({20, -30});
    camera.picture = cv::Size(1280, 160) * fineness;
    camera.focal_px = 780.0 * fineness;
    camera.centre = {640.0 * fineness - 0.5, 80.0 * fineness - 0.5};
    return camera;
  }

  void add_sunlight(cv::Mat3f& light, const cv::Mat3b& plain) const {
    constexpr double gain = 7;
    constexpr double penumbra_mm = 14;
    const calibration::CameraModel fine = strip_camera(2);
    for (int v = 0; v < light.rows; ++v) {
      for (int u = 0; u < light.cols; ++u) {
        if (cv::norm(cv::Vec3i(plain(v, u)) - cv::Vec3i(plain(0, 0))) < 20) continue;
        const GlassPoint at = fine.to_glass({1.0 * u, 1.0 * v}, 10).value();
        if (at.x < cue.pose.tip.x + 2) continue;  // those pixels are partly ground
        for (const auto& [from_mm, to_mm] : sunlit_mm) {
          const double open = std::clamp(std::min(at.x - from_mm, to_mm - at.x) / penumbra_mm, 0.0, 1.0);
          light(v, u) *= 1 + gain * open * std::clamp(0.6 - at.y / 7, 0.0, 1.0);
        }
      }
    }
  }

  calibration::LearnedCue learn(double along_mm, const CueTape& expected = {}) {
    constexpr double gamma = 2.3;
    const CueOutline outline = cue_outline(calibration.screen);
    cue.pose = {0, outline.tip + GlassPoint{along_mm, 0}, 6.6, outline.azimuth, outline.elevation};
    const cv::Mat3b plain = test::Studio(strip_camera(2))
                                .photograph({.cloth_rgb = ground_rgb, .cues = {cue}, .noise = 0, .blur_light = true});
    cv::Mat3f light;
    plain.convertTo(light, CV_32F, 1.0 / 255);
    cv::pow(light, gamma, light);
    add_sunlight(light, plain);
    if (grey) cv::transform(light, light, cv::Matx33f::all(1.0F / 3));
    cv::GaussianBlur(light, light, {}, 1.5);
    cv::resize(light, light, calibration.camera.picture, 0, 0, cv::INTER_AREA);
    cv::pow(light, 1 / gamma, light);
    cv::Mat3f noise(light.size());
    cv::RNG(1).fill(noise, cv::RNG::NORMAL, cv::Scalar::all(0), cv::Scalar::all(1.5 / 255));
    cv::Mat picture;
    cv::Mat(light + noise).convertTo(picture, CV_8U, 255);
    return learn_cue(calibration, std::array{picture}, expected);
  }
};

std::vector<double> spacings(const std::vector<double>& bands_mm) {
  std::vector<double> gaps_mm;
  for (std::size_t i = 1; i < bands_mm.size(); ++i) gaps_mm.push_back(bands_mm[i] - bands_mm[i - 1]);
  return gaps_mm;
}

TEST(LearnCue, PlacesBandsToAFractionOfAPixelWhereverTheCueLies) {
  Webcam webcam;
  for (const double along_mm : {-7.0, -2.4, 0.3, 5.9}) {
    const std::vector<double> bands_mm = webcam.learn(along_mm).bands_mm;
    EXPECT_THAT(bands_mm, Pointwise(DoubleNear(0.35), webcam.cue.tape.bands_mm)) << along_mm;
    EXPECT_THAT(spacings(bands_mm), Pointwise(DoubleNear(0.25), spacings(webcam.cue.tape.bands_mm))) << along_mm;
  }
}

TEST(LearnCue, FindsEveryBandThroughPatchesOfSunThatClip) {
  Webcam webcam{.sunlit_mm = {{-420, -345}, {-130, 180}}};
  for (const double along_mm : {-6.0, 0.0, 6.0}) {
    const auto learned = webcam.learn(along_mm);
    EXPECT_THAT(learned.bands_mm, Pointwise(DoubleNear(0.8), webcam.cue.tape.bands_mm)) << along_mm;
    EXPECT_NEAR(learned.shaft_rgb[0], webcam.cue.shaft_rgb[0], 15) << "the shaft's colour is that in the shade";
  }
}

TEST(LearnCue, FindsTheTipWhenAGreyCameraLosesTheFerruleInTheGround) {
  Webcam webcam{.ground_rgb = {200, 212, 215}, .grey = true};
  webcam.cue.shaft_rgb = {200, 180, 140};
  webcam.cue.tape.colour_rgb = {16, 16, 16};
  EXPECT_THAT(webcam.learn(3).bands_mm, Pointwise(DoubleNear(0.35), webcam.cue.tape.bands_mm));
}

TEST(LearnCue, ReportsWhatItSeesWhateverWasExpected) {
  Webcam webcam;
  for (const CueTape& expected :
       {CueTape{.bands_mm = {}}, CueTape{.bands_mm = {40, 130}}, CueTape{.bands_mm = {40, 80, 130, 200, 270, 450}}}) {
    EXPECT_THAT(webcam.learn(0, expected).bands_mm, Pointwise(DoubleNear(0.35), webcam.cue.tape.bands_mm));
  }
}

/// A table whose camera was calibrated with a height that is `share` of the true one, and a cue held up on it.
struct RaisedCue : Table {
  RaisedCue(const calibration::CameraModel& camera, double share) : Table(camera) {
    const cv::Mat pattern = test::photograph_screen(camera, calibration::draw_pattern({1920, 1080}), {});
    calibration.camera = calibration::calibrate_camera(pattern, {}, share * camera.position_mm[2]).camera;
    cue().pose = {.tip = outline.tip, .height_mm = 6.6, .azimuth = outline.azimuth, .elevation = outline.elevation};
    calibration.cue = learn();
  }

  double height_mm(double elevation_deg, GlassPoint tip = {6, -4}) {
    const double elevation = radians(elevation_deg);
    cue().pose = {.tip = tip, .height_mm = 6.6 * std::cos(elevation), .azimuth = radians(181), .elevation = elevation};
    return height_by_cue(calibration, studio.photograph(scene));
  }
};

TEST(HeightByCue, TellsTheTrueHeightFromOverheadWhateverWasMeasured) {
  for (const double share : {0.65, 0.9, 1.0, 1.1, 1.4}) {
    RaisedCue table(test::camera_over({20, -30}), share);
    for (const double elevation_deg : {33, 45, 54}) {
      EXPECT_NEAR(table.height_mm(elevation_deg), 1100, 33) << share << " of the height, at " << elevation_deg;
    }
  }
}

TEST(HeightByCue, SaysWhatIsWrongAndGuessesNothing) {
  RaisedCue table(test::camera_over({20, -30}), 1);
  EXPECT_THAT(test::refusal([&] { table.height_mm(22); }), HasSubstr("Raise the butt"));
  EXPECT_THAT(test::refusal([&] { table.height_mm(45, {0, 150}); }), HasSubstr("over the outline"));
  table.cue().tape.bands_mm = {40, 270, 450};
  EXPECT_THAT(test::refusal([&] { table.height_mm(45); }), HasSubstr("bands uncovered"));
  EXPECT_FALSE(can_tell_height({.bands_mm = {60, 300}}));
}

TEST(LearnCue, TeachesTheTrackerACueThatItCouldNotGuess) {
  Table table;
  table.cue().tape = {{0x20, 0x60, 0xff}, 19, {52, 150, 300, 420}};
  const auto learned = table.learn();
  CueReader reader(table.calibration, {learned.tape_rgb, learned.band_width_mm, learned.bands_mm, learned.shaft_rgb});
  const CuePose truth{.tip = {150, 60}, .height_mm = 17, .azimuth = radians(20), .elevation = radians(8)};
  const test::Scene play{.cues = {{.pose = truth, .tape = table.cue().tape}}};
  CueReading reading;
  for (int frame = 0; frame < 15; ++frame) {
    reading = reader.read({table.studio.photograph(play), frame / 30.0}, GlassDisc{{180, 71}, 12});
  }
  ASSERT_TRUE(reading.pose);
  EXPECT_LT(distance(reading.pose->tip, truth.tip), 2);
  EXPECT_NEAR(degrees(reading.pose->azimuth), 20, 0.3);
}

}  // namespace learning_test
}  // namespace baize::vision
