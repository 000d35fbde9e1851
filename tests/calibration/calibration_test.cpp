#include "calibration/calibration.hpp"

#include <cmath>
#include <functional>
#include <map>
#include <string>

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "calibration/calibrate.hpp"
#include "calibration/framing.hpp"
#include "calibration/pattern.hpp"
#include "core/angles.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "support/scratch.hpp"
#include "support/synthetic/scene.hpp"

namespace baize::calibration {
namespace {

using test::camera_over;
using test::refusal;
using testing::HasSubstr;

constexpr GlassSize screen;
constexpr double height_mm = 1100;

cv::Mat pattern_seen_by(const CameraModel& camera) {
  return test::photograph_screen(camera, draw_pattern({1920, 1080}), screen);
}

/// How far apart two cameras put points over the screen, on the glass and at a cue's height.
double worst_miss_mm(const CameraModel& truth, const CameraModel& fitted) {
  double worst_mm = 0;
  for (const double x : {-570, -200, 0, 300, 570}) {
    for (const double y : {-300, 0, 300}) {
      for (const double z : {0, 30}) {
        worst_mm = std::max(worst_mm, distance(*fitted.to_glass(*truth.project({x, y, z}), z), {x, y}));
      }
    }
  }
  return worst_mm;
}

std::string refusal_of(const cv::Mat& picture, double height = height_mm) {
  return refusal([&] { calibrate_camera(picture, screen, height); });
}

TEST(CameraModel, APixelLeadsBackToItsPoint) {
  const CameraModel camera = camera_over({100, 500}, radians(170), -0.2);
  EXPECT_LT(worst_miss_mm(camera, camera), 1e-6);
  EXPECT_FALSE(camera.project({0, 0, 5000})) << "behind the lens";
  EXPECT_FALSE(camera.to_glass({640, 360}, 2000)) << "above the lens";
}

TEST(CameraModel, AFisheyeLeadsBackTooAndIsNearlyEquidistantAtTwoThirds) {
  CameraModel camera = camera_over({0, 0}, 0, 0);
  camera.fisheye = 2.0 / 3;
  EXPECT_NEAR(camera.project({1100, 0, 0}).value().u - camera.centre.u, camera.focal_px * radians(45), 2);
  camera.k1 = 0.03;
  camera.position_mm[2] = 400;
  EXPECT_LT(worst_miss_mm(camera, camera), 1e-6);
}

TEST(Pattern, FillsTheLargestCentredSixteenByNine) {
  const cv::Mat1b picture = draw_pattern({1600, 1200});
  EXPECT_EQ(picture(149, 50), 128);
  EXPECT_EQ(picture(150, 50), 0) << "the top-left square is black";
  EXPECT_EQ(picture(155, 105), 255);
  EXPECT_EQ(picture(1050, 50), 128);
  EXPECT_EQ(pattern_to_glass({1600, 1200}, {0, 0}), (GlassPoint{-800, 450}));
}

TEST(Calibrate, SolvesAnyMountWithATapeMeasureThatIsALittleOut) {
  for (const CameraModel& camera : {camera_over({0, 0}, 0, 0.05), camera_over({-60, 40}, radians(3), -0.22),
                                    camera_over({30, 550}, radians(180))}) {
    const CameraFit fit = calibrate_camera(pattern_seen_by(camera), screen, height_mm + 3);
    EXPECT_LT(worst_miss_mm(camera, fit.camera), 0.25) << camera.k1;
    EXPECT_NEAR(fit.camera.k1, camera.k1, 0.02);
  }
}

TEST(Calibrate, FindsCornersWhoseMarkersCannotBeRead) {
  cv::Mat shown = draw_pattern({1920, 1080});
  for (int row = 0; row < pattern_rows; ++row) {
    for (int column = 0; column < 6; ++column) {
      if ((row + column) % 2 == 1) shown(cv::Rect(120 * column + 18, 120 * row + 18, 84, 84)) = 200;
    }
  }
  const cv::Mat picture = test::photograph_screen(camera_over({0, 100}), shown, screen);
  EXPECT_GE(calibrate_camera(picture, screen, height_mm).corners_used, 115);
}

TEST(Calibrate, RefusesABadPictureWithItsReason) {
  const CameraModel camera = camera_over({30, 400});
  const cv::Mat good = pattern_seen_by(camera);
  cv::Mat bad;
  cv::GaussianBlur(good, bad, {}, 4);
  EXPECT_THAT(refusal_of(bad), HasSubstr("is blurred"));
  cv::flip(good, bad, 1);
  EXPECT_THAT(refusal_of(bad), HasSubstr("mirrored"));
  good.copyTo(bad);
  bad.colRange(0, 500) = 90;
  EXPECT_THAT(refusal_of(bad), HasSubstr("only part of the pattern"));
  EXPECT_THAT(refusal_of(good.colRange(0, 1010)), HasSubstr("only part of the"));
  EXPECT_THAT(refusal_of(cv::Mat(720, 1280, CV_8UC3, cv::Scalar::all(0))), HasSubstr("does not show"));
  EXPECT_THAT(refusal_of(good(cv::Rect(0, 0, 1, 1))), HasSubstr("only 1 x 1 pixels"));

  cv::Mat other_board;  // the same markers, with the rows in another order
  const cv::Mat pattern = draw_pattern({1920, 1080});
  for (int row = pattern_rows - 1; row >= 0; --row) other_board.push_back(pattern.rowRange(120 * row, 120 * row + 120));
  EXPECT_THAT(refusal_of(test::photograph_screen(camera, other_board, screen)), HasSubstr("does not show"));
}

TEST(Calibrate, RefusesAHeightThatThePictureRulesOut) {
  EXPECT_THAT(refusal_of(pattern_seen_by(camera_over({30, 400})), 800),
              HasSubstr("about 1100 mm above the glass, not 800"));
  EXPECT_THAT(refusal_of(pattern_seen_by(camera_over({0, 0})), 110), HasSubstr("in millimetres"));
}

/// The pattern's corners through a lens with tangential distortion, found to 0.05 px.
std::vector<Corner> corners_seen_by(const CameraModel& camera, cv::Point2d skew, cv::RNG& random) {
  std::vector<Corner> corners;
  for (int row = 1; row < pattern_rows; ++row) {
    for (int column = 1; column < pattern_columns; ++column) {
      const GlassPoint glass = pattern_to_glass(screen, cv::Point(column, row));
      const auto [u, v] = camera.project({glass.x, glass.y, 0}).value();
      const cv::Point2d at = cv::Point2d(u - camera.centre.u, v - camera.centre.v) / camera.focal_px;
      const cv::Point2d shift = (skew * at.dot(at) + at * (2 * at.dot(skew))) * camera.focal_px;
      corners.push_back({glass, {u + shift.x + random.gaussian(0.05), v + shift.y + random.gaussian(0.05)}});
    }
  }
  return corners;
}

/// Of thirty lenses that sit askew by `skew`, at up to 100 mm beyond `aside_mm` from the screen's centre.
int honest_heights_refused(double skew, double aside_mm) {
  int refused = 0;
  cv::RNG random(1);
  const auto any_way = [&](double length) {
    const double angle = random.uniform(0.0, CV_2PI);
    return cv::Point2d(std::cos(angle), std::sin(angle)) * length;
  };
  for (int trial = 0; trial < 30; ++trial) {
    const auto [x, y] = any_way(aside_mm + random.uniform(0.0, 100.0));
    const CameraModel camera = camera_over({x, y}, 0, random.uniform(-0.2, 0.05));
    const auto corners = corners_seen_by(camera, any_way(skew), random);
    const CameraFit fit = fit_camera(corners, camera.picture, height_mm + random.uniform(-15, 15)).value();
    refused += fit.contradicting_height_mm ? 1 : 0;
  }
  return refused;
}

TEST(Calibrate, BelievesAnHonestHeightThroughALensThatSitsAskew) {
  EXPECT_EQ(honest_heights_refused(0.001, 0), 0);
  EXPECT_EQ(honest_heights_refused(0.002, 150), 0);
}

TEST(Calibrate, BelievesAnHonestHeightFromOverheadWhateverTheSkew) {
  cv::RNG random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const GlassPoint foot{random.gaussian(50), random.gaussian(50)};
    const CameraModel camera = camera_over(foot, 0, random.uniform(-0.2, 0.05));
    const cv::Point2d skew{random.gaussian(0.001), random.gaussian(0.001)};
    const auto corners = corners_seen_by(camera, skew, random);
    const CameraFit fit = fit_camera(corners, camera.picture, height_mm + random.uniform(-15, 15)).value();
    EXPECT_EQ(fit.contradicting_height_mm, std::nullopt) << trial;
  }
}

TEST(Calibrate, RefusesAHeightAThirdOutFromTenDegreesOffVertical) {
  cv::RNG random(1);
  const CameraModel camera = camera_over({100, 170});
  EXPECT_TRUE(fit_camera(corners_seen_by(camera, {}, random), camera.picture, height_mm).value().height_checked);
  EXPECT_FALSE(
      fit_camera(corners_seen_by(camera_over({0, 10}), {}, random), camera.picture, height_mm).value().height_checked);
  for (const double wrong_mm : {730, 1470}) {
    const auto fit = fit_camera(corners_seen_by(camera, {}, random), camera.picture, wrong_mm).value();
    EXPECT_NEAR(fit.contradicting_height_mm.value_or(wrong_mm), height_mm, 150);
  }
}

TEST(Calibrate, PlacesAnOverheadLensThoughItsMountSwayedWhileTheRowsWereRead) {
  cv::RNG random(1);
  const CameraModel camera = camera_over({30, -40}, 0, -0.06);
  for (const cv::Point2d lean : {cv::Point2d(0.001, 0.0005), {-0.001, -0.0005}, {0.0005, -0.002}}) {
    std::vector<Corner> corners = corners_seen_by(camera, {}, random);
    for (auto& [glass, pixel] : corners) {
      const cv::Point2d shift = lean * (pixel.v - camera.centre.v);
      pixel = {pixel.u + shift.x, pixel.v + shift.y};
    }
    const CameraFit fit = fit_camera(corners, camera.picture, height_mm).value();
    EXPECT_FALSE(fit.contradicting_height_mm);
    EXPECT_LT(cv::norm(fit.camera.position_mm - camera.position_mm), 8);
    EXPECT_LT(worst_miss_mm(camera, fit.camera), 0.8);
  }
}

/// A lens of any kind, hung low, which puts a ray at an angle to its axis `radius(angle)` focal lengths from the
/// centre.
struct AnyLens {
  std::function<double(double angle)> radius;
  CameraModel mount = [] {
    CameraModel camera = camera_over({20, -70}, radians(1), 0);
    camera.focal_px = 600;
    camera.position_mm[2] = 650;
    return camera;
  }();

  PixelPoint project(const Vec3& point) const {
    const Vec3 seen = mount.rotation * (point - mount.position_mm);
    const double aside = std::hypot(seen[0], seen[1]);
    const double scale = mount.focal_px * radius(std::atan2(aside, seen[2])) / aside;
    return {mount.centre.u + scale * seen[0], mount.centre.v + scale * seen[1]};
  }

  cv::Mat photograph_pattern() const {
    // Each pixel shows what a pinhole of the same mount shows further out, or further in.
    CameraModel pinhole = mount;
    pinhole.picture = mount.picture * 2;
    pinhole.centre = {2 * mount.centre.u, 2 * mount.centre.v};
    std::vector<double> radii;
    constexpr double step = 1e-4;
    for (int i = 0; i * step < 1; ++i) radii.push_back(radius(i * step));
    cv::Mat2f from(mount.picture);
    from.forEach([&](cv::Vec2f& place, const int* at) {
      const cv::Vec2d seen(at[1] - mount.centre.u, at[0] - mount.centre.v);
      const double r = std::max(cv::norm(seen), 1e-9) / mount.focal_px;
      const double angle = step * static_cast<double>(std::ranges::lower_bound(radii, r) - radii.begin());
      place = cv::Vec2d(pinhole.centre.u, pinhole.centre.v) + seen * (std::tan(angle - step / 2) / r);
    });
    cv::Mat picture;
    cv::remap(pattern_seen_by(pinhole), picture, from, cv::noArray(), cv::INTER_LINEAR);
    return picture;
  }

  double worst_miss_mm(const CameraModel& fitted) const {
    double worst_mm = 0;
    for (const double x : {-570, -300, 0, 300, 570}) {
      for (const double y : {-300, 0, 300}) {
        worst_mm = std::max(worst_mm, distance(fitted.to_glass(project({x, y, 15}), 15).value(), {x, y}));
      }
    }
    return worst_mm;
  }
};

TEST(Calibrate, FitsWideLensesOfEveryUsualKindOutToTheScreensCorners) {
  const std::map<std::string, AnyLens> lenses{
      {"stereographic", {[](double angle) { return 2 * std::tan(angle / 2); }}},
      {"equidistant", {[](double angle) { return angle; }}},
      {"equisolid", {[](double angle) { return 2 * std::sin(angle / 2); }}},
      {"a polynomial", {[](double angle) { return angle * (1 + angle * angle * (0.08 - 0.1 * angle * angle)); }}},
      {"rectilinear", {[](double angle) { return 0.9 * std::tan(angle); }}}};
  for (const auto& [name, lens] : lenses) {
    const CameraFit fit = calibrate_camera(lens.photograph_pattern(), screen, 652);
    EXPECT_LT(lens.worst_miss_mm(fit.camera), 0.6) << name;
    EXPECT_EQ(fit.camera.fisheye == 0, name == "rectilinear") << name;
  }
}

TEST(Calibrate, FitsALensWithinAMillimetreOrRefusesIt) {
  int refused = 0;
  // Cameras that straighten their own pictures leave ripples, or give up towards the corners.
  for (const double amount : {0.1, 0.3, 1.0, 3.0}) {
    for (const AnyLens& lens : {AnyLens{[=](double angle) { return angle + 0.001 * amount * std::sin(22 * angle); }},
                                AnyLens{[=](double angle) { return angle + 0.1 * amount * std::pow(angle, 13); }}}) {
      try {
        EXPECT_LT(lens.worst_miss_mm(calibrate_camera(lens.photograph_pattern(), screen, 650).camera), 1) << amount;
      } catch (const InputError& error) {
        EXPECT_THAT(error.what(), testing::AnyOf(HasSubstr("cannot follow"), HasSubstr("out of shape"))) << amount;
        ++refused;
      }
    }
  }
  EXPECT_GE(refused, 2);
  EXPECT_LE(refused, 6);
}

TEST(Calibrate, AveragesFlickerAwayAndSpeaksInSentencesOnTheTable) {
  const CameraModel camera = camera_over({30, 400});
  const cv::Mat steady = pattern_seen_by(camera);
  std::vector<cv::Mat> frames;
  for (int phase = 0; phase < 3; ++phase) {
    frames.push_back(steady.clone());
    for (int row = 80 * phase; row < steady.rows; row += 240) frames.back().rowRange(row, row + 80) = 20;
  }
  EXPECT_THAT(refusal([&] { calibrate_camera(std::span(frames).first(1), screen, height_mm); }),
              testing::StartsWith("The "));
  EXPECT_LT(worst_miss_mm(camera, calibrate_camera(frames, screen, height_mm).camera), 0.25);
  EXPECT_THAT(refusal([&] { calibrate_camera(std::span<cv::Mat>(), screen, height_mm); }), HasSubstr("no picture"));
}

/// The pattern with a live inset and a line of text over its middle.
cv::Mat framed_by(const CameraModel& camera) {
  cv::Mat shown = draw_pattern({1920, 1080});
  shown(cv::Rect(560, 330, 800, 420)) = 40;
  return test::photograph_screen(camera, shown, screen);
}

TEST(Framing, NamesTheScreensOwnEdgesOnAnUpsideDownMount) {
  using enum Framing::Verdict;
  CameraModel camera = camera_over({0, 0}, radians(180), -0.2);
  EXPECT_EQ(judge_framing(framed_by(camera)), Framing{good});
  camera.position_mm[1] = -110;
  EXPECT_EQ(judge_framing(framed_by(camera)), (Framing{no_room, {.top = true}}));
  camera.position_mm = {400, 220, 1100};
  const Framing cut = judge_framing(framed_by(camera));
  EXPECT_EQ(cut, (Framing{cut_off, {.left = true, .bottom = true}}));
  EXPECT_THAT(cut.advice(), HasSubstr("(on the left, at the bottom)"));
}

TEST(Framing, TellsSmallFromBlurredFromUnseen) {
  CameraModel camera = camera_over({0, 0});
  cv::Mat picture;
  cv::GaussianBlur(framed_by(camera), picture, {}, 4);
  EXPECT_EQ(judge_framing(picture).verdict, Framing::Verdict::blurred);
  cv::randn(picture, 90, 5);
  EXPECT_EQ(judge_framing(picture).verdict, Framing::Verdict::unseen);
  camera.position_mm[2] = 2000;
  EXPECT_EQ(judge_framing(framed_by(camera)).verdict, Framing::Verdict::too_small);
}

TEST(CalibrationFile, KeepsEveryDigit) {
  const test::Scratch scratch;
  const Calibration saved{{1000.5, 600}, camera_over({30, 400}, 1)};
  save_calibration(saved, scratch / "table.json");
  const Calibration loaded = load_calibration(scratch / "table.json");
  EXPECT_EQ(loaded.screen.width_mm, 1000.5);
  EXPECT_EQ(loaded.camera.picture, saved.camera.picture);
  EXPECT_EQ(loaded.camera.project({300, -200, 20})->u, saved.camera.project({300, -200, 20})->u);
  EXPECT_EQ(loaded.camera.project({300, -200, 20})->v, saved.camera.project({300, -200, 20})->v);
}

TEST(CalibrationFile, KeepsAWideLensWhereAnOlderBaizeCannotMisreadIt) {
  const test::Scratch scratch;
  Calibration saved{screen, camera_over({30, 400})};
  saved.camera.fisheye = 0.65;
  save_calibration(saved, scratch / "table.json");
  const CameraModel loaded = load_calibration(scratch / "table.json").camera;
  EXPECT_EQ(loaded.project({300, -200, 20})->u, saved.camera.project({300, -200, 20})->u);
  const JsonDocument file(scratch / "table.json");
  EXPECT_FALSE(file.root()["camera"].find("k1"));
}

TEST(CalibrationFile, NamesWhatIsWrong) {
  const test::Scratch scratch;
  save_calibration({screen, camera_over({0, 0})}, scratch / "good.json");
  const auto refusal_with = [&](const std::string& old_text, const std::string& new_text) {
    std::string text = read_file(scratch / "good.json", 4096);
    text.replace(text.find(old_text), old_text.size(), new_text);
    return refusal([&] { load_calibration(scratch.write("table.json", text)); });
  };
  EXPECT_THAT(refusal_with(R"("version": 1)", R"("version": 2)"), HasSubstr("newer baize"));
  EXPECT_THAT(refusal_with("860", "0"), HasSubstr("camera.focal_px"));
  EXPECT_THAT(refusal_with("[1, ", "[0.5, "), HasSubstr("camera.rotation is not a rotation"));
  EXPECT_THAT(refusal_with("}\n}", ""), HasSubstr("table.json"));
  EXPECT_EQ(refusal_with(R"("camera")", R"("panel": {}, "camera")"), "no error");
  EXPECT_THAT(refusal([&] { load_calibration(scratch / "none.json"); }), HasSubstr("baize calibrate"));
}

TEST(CalibrationFile, KeepsThePanelTheControlsAndTheCue) {
  const test::Scratch scratch;
  const PanelMap swapped{{0, 1.01, 0, -1, 0, 1}};
  const Calibration optics{screen,
                           camera_over({0, 0}),
                           R"(usb-"Cam"\x20-video-index0)",
                           {{"exposure", 40}, {"hue", -3}},
                           LearnedCue{{200, 170, 125}, {230, 60, 140}, 24.5, {40.25, 131}, 0.12}};
  save_table_calibration({screen, swapped, optics}, scratch / "table.json");
  const TableCalibration loaded = load_table_calibration(scratch / "table.json");
  EXPECT_EQ(loaded.panel, swapped);
  EXPECT_EQ(loaded.optics.value().device, optics.device);
  EXPECT_EQ(loaded.optics.value().controls, optics.controls);
  EXPECT_EQ(loaded.optics.value().cue, optics.cue);
}

TEST(CalibrationFile, KeepsThePanelOfATableThatGainsACamera) {
  const test::Scratch scratch;
  const PanelMap mirrored{{-1, 0, 1, 0, 1, 0}};
  save_table_calibration({{700, 400}, mirrored, std::nullopt}, scratch / "table.json");
  EXPECT_EQ(load_table_calibration(scratch / "table.json").screen, (GlassSize{700, 400}));
  EXPECT_THAT(refusal([&] { load_calibration(scratch / "table.json"); }), HasSubstr("has no camera"));
  save_calibration({screen, camera_over({0, 0})}, scratch / "table.json");
  EXPECT_EQ(load_table_calibration(scratch / "table.json").panel, mirrored);

  save_calibration({screen, camera_over({0, 0})}, scratch.write("damaged.json", "{"));
  EXPECT_FALSE(load_table_calibration(scratch / "damaged.json").panel);
}

/// Five targets, as a panel with swapped axes that overhangs its picture reports them.
std::vector<PanelSample> swapped_touches() {
  std::vector<PanelSample> samples;
  for (const cv::Point2d at : {cv::Point2d(0.1, 0.1), {0.9, 0.1}, {0.9, 0.9}, {0.1, 0.9}, {0.5, 0.5}}) {
    samples.push_back({{0.95 - 0.9 * at.y, 0.02 + 0.95 * at.x}, {at.x, at.y}});
  }
  return samples;
}

TEST(PanelMap, MendsSwappedAxesThroughAnUnsteadyFinger) {
  auto samples = swapped_touches();
  samples[4].touched[1] += 0.0095;
  const PanelFit fit = fit_panel_map(samples).value();
  EXPECT_NEAR(fit.map({0.95, 0.97})[0], 1, 0.003);
  EXPECT_NEAR(fit.map({0.95, 0.97})[1], 0, 0.003);
  EXPECT_NEAR(fit.worst_miss, 0.008, 0.0002);
}

TEST(PanelMap, RefusesASlipAtAnyTargetAndTouchesInALine) {
  for (int slipped = 0; slipped < 5; ++slipped) {
    auto samples = swapped_touches();
    samples[slipped].touched[1] += 0.05;
    EXPECT_FALSE(fit_panel_map(samples)) << slipped;
  }
  auto samples = swapped_touches();
  EXPECT_FALSE(fit_panel_map(std::span(samples).first(3)));
  for (PanelSample& sample : samples) sample.touched[0] = 0.5;
  EXPECT_FALSE(fit_panel_map(samples));
}

}  // namespace
}  // namespace baize::calibration
