#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/calibration.hpp"
#include "calibration/pattern.hpp"
#include "core/files.hpp"
#include "support/program.hpp"
#include "support/synthetic/scene.hpp"
#include "vision/learning/cue_learner.hpp"

namespace baize::app {
namespace calibrate_test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

/// Photographs of the pattern, and of a cue whose tape is not where the default settings have it.
class CalibrateWithCue : public testing::Test {
 protected:
  CalibrateWithCue() {
    const calibration::CameraModel camera = test::camera_over({20, -30});
    cv::imwrite(scratch / "pattern.png", test::photograph_screen(camera, calibration::draw_pattern({1920, 1080}), {}));
    const vision::CueOutline outline = vision::cue_outline({});
    const test::SceneCue cue{{0, outline.tip, 6.5, outline.azimuth, outline.elevation}, {.bands_mm = bands_mm}};
    const cv::Vec3b ground_rgb(vision::CueOutline::ground_rgb.data());
    cv::imwrite(scratch / "cue.png", test::Studio(camera).photograph(
                                         {.cloth_rgb = ground_rgb, .cues = {cue}, .noise = 0.4, .blur_light = true}));
  }

  int calibrate(const std::string& settings, const std::string& cue = "cue.png", const std::string& out = "out.json") {
    test::Program program({"calibrate", "--camera", scratch / "pattern.png", "--screen-mm", "1210x680.6",
                           "--camera-height-mm", "1100", "--cue", scratch / cue, "--config",
                           scratch.write("settings.json", settings), "--out", scratch / out});
    const int status = program.wait();
    errors = program.errors();
    return status;
  }

  test::Scratch scratch;
  std::vector<double> bands_mm{62, 158, 331};
  std::vector<std::string> errors;
};

TEST_F(CalibrateWithCue, SavesWhereTheDescribedBandsReallyAre) {
  ASSERT_EQ(calibrate(R"({"cue": {"bands_mm": [60, 160, 335]}})"), 0) << testing::PrintToString(errors);
  EXPECT_THAT(calibration::load_calibration(scratch / "out.json").cue.value().bands_mm,
              testing::Pointwise(testing::DoubleNear(0.5), bands_mm));
}

TEST_F(CalibrateWithCue, RefusesOtherBandsThanThoseDescribedAndWritesNothing) {
  EXPECT_EQ(calibrate("{}"), 1);
  EXPECT_THAT(errors, ElementsAre(AllOf(HasSubstr("cue.png: "), HasSubstr("describe tape at 40, 130, 270, 450 mm"),
                                        HasSubstr("cue.bands_mm to [62, 158, 331]"))));
  EXPECT_EQ(calibrate(R"({"cue": {"bands_mm": []}})"), 1);
  EXPECT_THAT(errors, ElementsAre(HasSubstr("describe no tape")));
  EXPECT_FALSE(std::filesystem::exists(scratch / "out.json"));
}

TEST_F(CalibrateWithCue, NamesAPictureThatWillNotDo) {
  cv::imwrite(scratch / "empty.png", cv::Mat3b(720, 1280, cv::Vec3b{120, 112, 76}));
  EXPECT_EQ(calibrate("{}", "empty.png"), 1);
  EXPECT_THAT(errors, ElementsAre(HasSubstr("empty.png: No cue")));
  cv::imwrite(scratch / "small.png", cv::Mat3b(480, 640, cv::Vec3b{120, 112, 76}));
  EXPECT_EQ(calibrate("{}", "small.png"), 1);
  EXPECT_THAT(errors, ElementsAre(HasSubstr("small.png: is 640 x 480 pixels")));
}

TEST_F(CalibrateWithCue, WritesOverNoneOfItsInputs) {
  for (const char* input : {"pattern.png", "cue.png", "settings.json"}) {
    EXPECT_EQ(calibrate(R"({"cue": {"bands_mm": [60, 160, 335]}})", "cue.png", input), 1);
    EXPECT_THAT(errors, ElementsAre(HasSubstr("give --out another name")));
    EXPECT_THAT(read_file(scratch / input, 1 << 24), testing::Not(HasSubstr("focal_px")));
  }
}

TEST(Calibrate, TakesAPhonesPhotographOf48Megapixels) {
  constexpr int times = 4;
  calibration::CameraModel camera = test::camera_over({20, -30});
  camera.picture = {2016, 1512};
  camera.focal_px = 1400;
  camera.centre = {1010, 750};
  cv::Mat photograph;
  cv::resize(test::photograph_screen(camera, calibration::draw_pattern({1920, 1080}), {}), photograph, {}, times,
             times);
  const test::Scratch scratch;
  cv::imwrite(scratch / "phone.jpg", photograph);

  test::Program program({"calibrate", "--camera", scratch / "phone.jpg", "--screen-mm", "1210x680.6",
                         "--camera-height-mm", "1100", "--out", scratch / "out.json"});
  ASSERT_EQ(program.wait(), 0) << testing::PrintToString(program.errors());
  const calibration::CameraModel found = calibration::load_calibration(scratch / "out.json").camera;
  EXPECT_EQ(found.picture, cv::Size(8064, 6048));
  for (const GlassPoint place : {GlassPoint{}, {-560, 300}, {560, -300}}) {
    const auto [u, v] = camera.project({place.x, place.y, 15}).value();
    EXPECT_LT(distance(found.to_glass({(u + 0.5) * times - 0.5, (v + 0.5) * times - 0.5}, 15).value(), place), 0.3);
  }
}

}  // namespace calibrate_test
}  // namespace baize::app
