#include "vision/camera/v4l2/controls.hpp"

#include <set>
#include <vector>

#include <gmock/gmock.h>

#include "simulated_webcam.hpp"
#include "support/scratch.hpp"
#include "vision/camera/fixing/fix_controls.hpp"
#include "vision/camera/fixing/picture_measures.hpp"
#include "vision/camera/v4l2/node.hpp"

namespace baize::vision {
namespace controls_test {

using calibration::CameraControls;
using test::SimulatedWebcam;
using testing::Contains;
using testing::Key;
using testing::Not;

constexpr double frame_s = 1.0 / 60;

/// As set-up does it, with the owner waiting.
CameraControls fix(SimulatedWebcam& camera, double most_s = 16) {
  double waited_s = 0;
  const Look look = [&](double wait_s) {
    waited_s += wait_s;
    return camera.picture();
  };
  camera.start_streaming();
  fix_focus(camera, look);
  fix_light(camera, frame_s, look);
  EXPECT_LT(waited_s, most_s);
  return held_controls(camera);
}

/// As the game does it, for a second. `at_frame` may play a trick before each frame.
void open(SimulatedWebcam& camera, const CameraControls& fixed, const std::function<void(int)>& at_frame = [](int) {}) {
  restore(camera, fixed, 0);
  camera.start_streaming();
  for (int frame = 1; frame <= 60; ++frame) {
    at_frame(frame);
    restore(camera, fixed, frame);
  }
}

TEST(FixLight, KeepsThePictureBrightWithTheShortestExposureThatWillDo) {
  for (double light = 0.16; light < 40; light *= 1.3) {
    SimulatedWebcam camera(light);
    const CameraControls fixed = fix(camera);
    EXPECT_FALSE(camera.automatic_exposure());
    EXPECT_NEAR(camera.level(), 190, 20) << light;
    EXPECT_LE(exposure_ms(fixed), light > 0.8 ? 4 : 1000 * frame_s) << light;
    EXPECT_TRUE(light < 5.5 || fixed.at("gain") == 0) << light;
    EXPECT_EQ(fixed.at("focus"), 35);
    EXPECT_EQ(fixed.at("white_balance"), 4200);
  }
}

TEST(FixLight, NeverExposesForLongerThanAFrame) {
  SimulatedWebcam camera(0.001);
  const CameraControls fixed = fix(camera);
  EXPECT_EQ(fixed.at("exposure"), 166);
  EXPECT_GT(fixed.at("gain"), 250);
}

TEST(FixLight, WhateverIsMissingOrRefusesWhatItFixesGivesTheSamePictureAgain) {
  const auto all = SimulatedWebcam(1).values;
  for (unsigned faulty = 0; faulty < 2U << all.size(); ++faulty) {
    const bool missing = faulty >> all.size() != 0;
    SimulatedWebcam camera(2);
    for (unsigned bit = 0; const auto& [id, value] : all) {
      if ((faulty >> bit++ & 1U) == 0) continue;
      camera.refusing.insert(id);
      if (missing) camera.values.erase(id);
    }
    SimulatedWebcam replugged = camera;
    open(replugged, fix(camera));
    EXPECT_NEAR(camera.level(), 190, 20) << faulty;
    EXPECT_EQ(replugged.values, camera.values) << faulty;
  }
}

TEST(FixLight, LeavesOnAutomaticWhatItCannotHold) {
  SimulatedWebcam camera(2);
  camera.refusing = {V4L2_CID_EXPOSURE_ABSOLUTE};
  EXPECT_THAT(fix(camera), Not(Contains(Key("exposure"))));
  EXPECT_TRUE(camera.automatic_exposure());
}

TEST(FixLight, LeavesOnAutomaticAnExposureThatIsTakenAndIgnored) {
  for (const int stuck_at : {95, 2000}) {  // the one looks right, and the other white
    SimulatedWebcam camera(2);
    camera.true_exposure = [&](int) { return stuck_at; };
    EXPECT_THAT(fix(camera), Not(Contains(Key("exposure")))) << stuck_at;
    EXPECT_TRUE(camera.automatic_exposure());
  }
}

TEST(FixLight, KeepsToTheFewExposuresThatALifeCamTakes) {
  const std::set taken{5, 10, 20, 39, 78, 156, 312, 625};
  for (const bool has_gain : {false, true}) {
    for (double light = 1; light < 45; light *= 1.1) {
      SimulatedWebcam camera(light);
      camera.exposure_range = {5, 20'000};
      camera.true_exposure = [&](int value) { return taken.contains(value) ? value : 20'000; };
      if (!has_gain) camera.values.erase(V4L2_CID_GAIN);
      EXPECT_THAT(taken, Contains(fix(camera).at("exposure"))) << light;
      EXPECT_GT(camera.level(), has_gain ? 170 : 115) << light;
      EXPECT_LT(camera.level(), has_gain ? 210 : 236) << light;
    }
  }
}

TEST(FixLight, StaysBelowWhereAnExposureWrapsToDark) {
  for (const int wrap : {16, 32, 50, 100}) {
    for (double light = 40.0 / wrap; light < 40; light *= 1.3) {
      SimulatedWebcam camera(light);
      camera.true_exposure = [&](int value) { return value % wrap; };
      fix(camera);
      EXPECT_FALSE(camera.automatic_exposure());
      EXPECT_NEAR(camera.level(), 190, 20) << light << " wrapping at " << wrap;
    }
  }
}

TEST(FixLight, SetsAnExposureThatIsInTheSensorsOwnUnit) {
  SimulatedWebcam eye(1.5);
  eye.exposure_id = V4L2_CID_EXPOSURE;
  eye.values = {{V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_AUTO}, {V4L2_CID_EXPOSURE, 120}, {V4L2_CID_GAIN, 20}};
  SimulatedWebcam replugged = eye;
  const CameraControls fixed = fix(eye);
  EXPECT_LE(fixed.at("raw_exposure"), 255 / 4);
  EXPECT_FALSE(exposure_ms(fixed));
  open(replugged, fixed);
  EXPECT_FALSE(replugged.automatic_exposure());
  EXPECT_NEAR(replugged.level(), 190, 10);
}

TEST(FixLight, MatchesTheAutomaticsColourThoughTheCameraTellsADefault) {
  for (const int kelvin : {2300, 2900, 5200, 6400}) {
    SimulatedWebcam camera(2);
    camera.lamp_kelvin = kelvin;
    EXPECT_THAT(fix(camera, 20), Contains(Key("white_balance")));
    EXPECT_NEAR(camera.tint(), 1, 0.05) << kelvin;
  }
}

TEST(FixFocus, FindsTheSharpestThoughTheCameraTellsADefaultOrItsAutomaticHunts) {
  for (const int sharp : {0, 12, 77, 143, 255}) {
    for (const int autofocus_error : {0, 40}) {
      SimulatedWebcam camera(2);
      camera.sharp_focus = sharp;
      camera.autofocus_error = autofocus_error;
      camera.noise_level = 2;
      EXPECT_NEAR(fix(camera).at("focus"), sharp, 3);
    }
  }
}

TEST(FixFocus, LeavesOnAutomaticALensThatParksWithoutIt) {
  SimulatedWebcam camera(2);
  camera.true_focus = [](int) { return 0; };
  EXPECT_THAT(fix(camera, 25), Not(Contains(Key("focus"))));
  EXPECT_LT(camera.blur_px(), 1);
}

TEST(Restore, OutlastsACameraThatLosesItsControlsAsTheStreamStarts) {
  for (const int lost_at : {1, 2, 10}) {
    SimulatedWebcam camera(2);
    camera.values[V4L2_CID_EXPOSURE_AUTO_PRIORITY] = 1;
    const SimulatedWebcam::Values defaults = camera.values;
    open(camera, {{"exposure", 39}, {"gain", 50}, {"focus", 20}, {"white_balance", 5000}}, [&](int frame) {
      if (frame == lost_at) camera.lose_controls(defaults);
    });
    for (const auto& [id, value] : defaults) EXPECT_NE(camera.sensor(id), value) << id << " lost at " << lost_at;
    EXPECT_NEAR(camera.level(), 185, 1);
  }
}

TEST(Restore, TogglesTheAutomaticOfAnArducam) {
  SimulatedWebcam camera(2);
  camera.needs_toggle = true;
  SimulatedWebcam replugged = camera;
  open(replugged, fix(camera));
  EXPECT_FALSE(replugged.automatic_exposure());
  EXPECT_NEAR(replugged.level(), 190, 10);
}

TEST(FixLight, AGlintDoesNotDarkenThePicture) {
  cv::Mat image(360, 640, CV_8UC3, cv::Scalar(20, 20, 20));
  image.rowRange(0, 100) = cv::Scalar(30, 150, 30);
  image.rowRange(0, 8) = cv::Scalar::all(255);
  EXPECT_EQ(highlight_level(image), 150);
}

TEST(TrackingMode, PrefersRateToSizeUntilThePictureIsTooSmall) {
  const auto best = [](const std::vector<CameraMode>& modes) { return best_for_tracking(modes).size.height; };
  const auto mode = [](int width, int height, unsigned rate) { return CameraMode{{width, height}, 0, {1, rate}}; };
  EXPECT_EQ(best({mode(1920, 1080, 30), mode(1280, 720, 60), mode(320, 240, 187)}), 720);
  EXPECT_EQ(best({mode(1920, 1080, 60), mode(1280, 720, 60)}), 720);
  EXPECT_EQ(best({mode(1920, 1080, 60), mode(1280, 720, 30)}), 1080);
  EXPECT_EQ(best({mode(640, 480, 120), mode(1280, 720, 30)}), 720);
  EXPECT_EQ(best({mode(640, 480, 30), mode(1280, 720, 10)}), 480);
}

TEST(LastingName, IsTheLinkThatUdevKeepsForTheNode) {
  const test::Scratch dev;
  const auto link = [&](const char* node, const char* name) {
    create_directories((dev / name).parent_path());
    create_symlink(dev / node, dev / name);
    return dev / name;
  };
  const auto node = dev.write("video2", "");
  dev.write("video0", "");
  link("video0", "by-id/laptop");
  EXPECT_EQ(lasting_name(node, dev.folder()), node);
  const auto port = link("video2", "by-path/port");
  EXPECT_EQ(lasting_name(node, dev.folder()), port);
  const auto serial = link("video2", "by-id/webcam");
  EXPECT_EQ(lasting_name(node, dev.folder()), serial);
}

}  // namespace controls_test
}  // namespace baize::vision
