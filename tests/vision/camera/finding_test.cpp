#include <gmock/gmock.h>

#include "support/scratch.hpp"
#include "vision/camera/v4l2/reconnecting_camera.hpp"
#include "vision/camera/v4l2/survey.hpp"

namespace baize::vision {
namespace finding_test {

namespace fs = std::filesystem;
using test::refusal;
using testing::HasSubstr;

/// A computer's /dev and sysfs. Its nodes are plain files, so none gives pictures.
class Finding : public testing::Test {
 protected:
  void add(const std::string& node, const std::string& name, const std::string& port = "unknown") {
    const std::string usb = "usb-" + node;
    for (const std::string& folder : {std::string("dev"), "class/" + node, usb + "/interface"}) {
      create_directories(scratch_ / folder);
    }
    scratch_.write("dev/" + node, "");
    scratch_.write("class/" + node + "/name", name + "\n");
    scratch_.write(usb + "/removable", port + "\n");
    create_directory_symlink(scratch_ / usb / "interface", scratch_ / "class" / node / "device");
  }

  std::string why_none(std::optional<cv::Size> size) const {
    return refusal([&] { find_cameras(size, std::nullopt, {scratch_ / "dev", scratch_ / "class"}); });
  }

  test::Scratch scratch_;
};

TEST_F(Finding, TellsAPiWithNoCameraToPlugOneIn) {
  add("video13", "bcm2835-isp-capture0");
  add("video20", "pispbe-output0");
  EXPECT_THAT(why_none(std::nullopt), HasSubstr("no camera found; plug one in"));
}

TEST_F(Finding, TellsOfAPiFoursRibbonCamera) {
  add("video0", "unicam-image");
  EXPECT_THAT(why_none(std::nullopt), HasSubstr("ribbon cable needs libcamera"));
}

TEST_F(Finding, TellsOfAPiFivesRibbonCamera) {
  add("video0", "rp1-cfe-csi2_ch0");
  EXPECT_THAT(why_none(cv::Size(1280, 720)), HasSubstr("ribbon cable needs libcamera"));
}

TEST_F(Finding, PassesOverALaptopsOwnCameraForACalibrationThatNamesNone) {
  add("video2", "HD Pro Webcam C920", "removable");
  EXPECT_THAT(why_none(cv::Size(1280, 720)), HasSubstr("no camera found; plug one in"));
  add("video0", "Integrated Camera", "fixed");
  EXPECT_THAT(why_none(cv::Size(1280, 720)), HasSubstr("no camera found but the computer's own"));
  EXPECT_THAT(why_none(std::nullopt), HasSubstr("no camera found; plug one in")) << "set-up offers any";
}

TEST_F(Finding, WaitsForTheCalibratedCameraAndNamesIt) {
  const auto said = [](const fs::path& device) {
    ReconnectingCamera keeper({.calibrated = device});
    EXPECT_FALSE(keeper.next());
    EXPECT_EQ(keeper.status().state, CameraState::not_found);
    EXPECT_EQ(survey_camera({.calibrated = device}, true).status, keeper.status());
    return keeper.status().detail;
  };
  EXPECT_THAT(said(scratch_ / "by-id/usb-Brio-video-index0"), HasSubstr("\"usb-Brio-video-index0\" is unplugged"));
  EXPECT_THAT(said(scratch_ / "by-path/usb-0:2"), HasSubstr("the same socket"));
}

}  // namespace finding_test
}  // namespace baize::vision
