#include "vision/camera/v4l2/camera.hpp"

#include <chrono>
#include <ctime>
#include <optional>
#include <thread>

#include <gmock/gmock.h>
#include <opencv2/core.hpp>
#include <sys/fsuid.h>

#include "calibration/calibration.hpp"
#include "camera_feed.hpp"
#include "core/clock.hpp"
#include "rig.hpp"
#include "support/scratch.hpp"
#include "vision/camera/camera_watcher.hpp"
#include "vision/camera/live_camera.hpp"

namespace baize::vision {
namespace camera_test {

using namespace std::chrono_literals;
using test::CameraFeed;
using test::eventually;
using test::shell;
using testing::HasSubstr;

// A size of vivid's webcam input that the emulated CPU handles with ease.
constexpr int small_width = 640;
constexpr int small_height = 360;

calibration::Calibration overhead(cv::Size picture = {small_width, small_height}) {
  return {.camera = {.picture = picture,
                     .focal_px = picture.width * 0.9,
                     .centre = {picture.width / 2.0, picture.height / 2.0},
                     .rotation = {1, 0, 0, 0, -1, 0, 0, 0, -1},
                     .position_mm = {0, 0, 1200}}};
}

Frame next_frame(Camera& camera) { return camera.next(60s).value(); }

/// Also checks that no stroke comes on the way.
testing::AssertionResult reaches(CameraWatcher& watcher, CameraState state) {
  CameraReport report;
  const bool reached = eventually([&] {
    report = watcher.poll();
    EXPECT_TRUE(report.strokes.empty());
    return report.status.state == state;
  });
  return testing::AssertionResult(reached) << report.status.detail;
}

bool gets_frames(CameraWatcher& watcher) {
  watcher.request_preview();
  return eventually([&] { return watcher.poll().preview.has_value(); });
}

/// The share of a core that this process uses while the test's own thread rests.
double load() {
  constexpr auto rest = 2s;
  const std::clock_t before = std::clock();
  std::this_thread::sleep_for(rest);
  return static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / rest.count();
}

using Webcam = test::WithNewCamera;

TEST_F(Webcam, DeliversWhatItSeesPixelForPixel) {
  cv::Mat scene(CameraFeed::height, CameraFeed::width, CV_8UC3);
  cv::randu(scene, 0, 256);
  CameraFeed feed(std::vector{scene});
  Camera camera(find_camera(scene.size(), std::nullopt), scene.size());
  EXPECT_THAT(camera.description(), HasSubstr("/dev/video0: 1280x720 BGR3 at 60 frames a second"));
  const auto sees = [&](const cv::Mat& image) {
    return eventually([&] { return cv::norm(next_frame(camera).image.whole(), image, cv::NORM_INF) == 0; }, 20);
  };
  EXPECT_TRUE(sees(scene));
  const cv::Mat negative = ~scene;
  feed.play_once({scene, negative});
  EXPECT_TRUE(sees(negative));
  EXPECT_TRUE(feed.finished());
}

TEST_F(Webcam, RunsAtItsBestRate) {
  const Camera camera(CameraNode("/dev/video0"), {small_width, small_height});
  EXPECT_THAT(camera.description(), HasSubstr("at 40 frames a second"));
}

TEST_F(Webcam, StampsFramesByTheDriverAndIsNeverBehind) {
  Camera camera(CameraNode("/dev/video0"), {small_width, small_height});
  next_frame(camera);
  std::this_thread::sleep_for(2s);  // every buffer fills, and grows old
  const double woken = monotonic_seconds();
  EXPECT_GT(next_frame(camera).t, woken - 0.5);

  // A frame that has waited for us is stamped from before we asked; vivid stamps the end of its 25 ms.
  EXPECT_TRUE(eventually([&] {
    std::this_thread::sleep_for(60ms);
    const double asked = monotonic_seconds();
    return next_frame(camera).t < asked;
  }));
}

TEST_F(Webcam, IsTakenBackAfterAStall) {
  CameraWatcher watcher("/dev/video0", overhead(), {});
  watcher.set_cue_ball(GlassDisc{{0, 0}, 12});
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  test::stall_camera(true);
  ASSERT_TRUE(reaches(watcher, CameraState::stalled));
  EXPECT_LT(load(), 0.5);
  test::stall_camera(false);
  EXPECT_TRUE(reaches(watcher, CameraState::working));
  EXPECT_TRUE(gets_frames(watcher));
}

TEST_F(Webcam, DoesNotHoldUpQuittingWhileStalled) {
  test::stall_camera(true);
  std::optional<CameraWatcher> watcher(std::in_place, "/dev/video0", overhead(), CueTape{});
  std::this_thread::sleep_for(1s);  // it is now 1 s into the 5 s that it allows for a first frame
  ASSERT_EQ(watcher->poll().status.state, CameraState::starting);
  const double asked = monotonic_seconds();
  watcher.reset();
  EXPECT_LT(monotonic_seconds() - asked, 3);
}

TEST_F(Webcam, IsFoundAgainUnderAnotherNumber) {
  CameraWatcher watcher(std::nullopt, overhead(), {});
  watcher.set_cue_ball(GlassDisc{{0, 0}, 12});
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  const CameraNode keeps_the_old_number("/dev/video0");
  test::unplug_camera();
  ASSERT_TRUE(reaches(watcher, CameraState::not_found));
  EXPECT_LT(load(), 0.5);
  test::plug_in_camera();
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  EXPECT_THAT(watcher.poll().status.detail, testing::Not(HasSubstr("/dev/video0")));
  EXPECT_TRUE(gets_frames(watcher));
}

TEST_F(Webcam, MayBePluggedInLate) {
  test::unplug_camera();
  CameraWatcher watcher("/dev/video0", overhead(), {});
  ASSERT_TRUE(reaches(watcher, CameraState::not_found));
  test::plug_in_camera();
  EXPECT_TRUE(reaches(watcher, CameraState::working));
}

TEST_F(Webcam, NamesASizeThatIsNotTheCalibrations) {
  CameraWatcher watcher(std::nullopt, overhead({1000, 600}), {});
  ASSERT_TRUE(reaches(watcher, CameraState::wrong_size));
  EXPECT_THAT(watcher.poll().status.detail, HasSubstr("the calibration is for 1000x600"));
}

TEST_F(Webcam, TellsHowItsPicturesCome) {
  CameraWatcher watcher(std::nullopt, overhead(), {});
  CameraFigures figures;
  // The first frames may come in a burst.
  ASSERT_TRUE(eventually([&] { return (figures = watcher.poll().figures).rate_hz > 1 && figures.rate_hz < 45; }));
  EXPECT_EQ(cv::Size(figures.width, figures.height), cv::Size(small_width, small_height));
  EXPECT_EQ(figures.format, "BGR3");
  EXPECT_GT(figures.decode_ms, 0);
  EXPECT_FALSE(figures.exposure_ms);
}

TEST_F(Webcam, NoOtherIsSwitchedOnWhileTheCalibratedOneIsAbsent) {
  const test::Scratch links;
  calibration::Calibration calibration = overhead();
  calibration.device = links / "table-camera";
  CameraWatcher watcher(std::nullopt, calibration, {});
  ASSERT_TRUE(reaches(watcher, CameraState::not_found));
  EXPECT_THAT(watcher.poll().status.detail, HasSubstr("\"table-camera\" is unplugged"));
  EXPECT_NO_THROW(Camera(CameraNode("/dev/video0"), {small_width, small_height})) << "it would be busy";
  std::filesystem::create_symlink("/dev/video0", calibration.device);
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  EXPECT_THAT(watcher.poll().status.detail, HasSubstr("table-camera"));
}

TEST_F(Webcam, OneThatIsKnownOnlyByItsNumberIsFollowedToAnother) {
  calibration::Calibration calibration = overhead();
  calibration.device = "/dev/video0";
  CameraWatcher watcher(std::nullopt, calibration, {});
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  const CameraNode keeps_the_old_number("/dev/video0");
  test::unplug_camera();
  ASSERT_TRUE(reaches(watcher, CameraState::not_found));
  test::plug_in_camera();
  EXPECT_TRUE(reaches(watcher, CameraState::working));
}

TEST_F(Webcam, GetsItsControlsBackAtEveryOpening) {
  calibration::Calibration calibration = overhead();
  calibration.controls = {{"gain", 77}, {"exposure", 40}, {"unheard_of", 1}};
  CameraWatcher watcher(std::nullopt, calibration, {});
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  test::unplug_camera();
  ASSERT_TRUE(reaches(watcher, CameraState::not_found));
  test::plug_in_camera();
  ASSERT_TRUE(reaches(watcher, CameraState::working));
  EXPECT_NO_THROW(shell("v4l2-ctl -d0 -C gain | grep -qx 'gain: 77'"));
}

TEST_F(Webcam, IsOfferedShownAndFixedForSettingUp) {
  const auto live = make_live_camera(std::nullopt);
  ASSERT_TRUE(eventually([&] { return !live->choices().empty(); }));
  EXPECT_THAT(live->choices(), testing::ElementsAre(CameraChoice{"/dev/video0", "vivid"}));
  live->open("/dev/video0");
  live->fix_focus();
  ASSERT_TRUE(eventually([&] { return live->fixed_controls().has_value(); }));
  EXPECT_THAT(*live->fixed_controls(), testing::IsEmpty());
  live->fix_light();
  ASSERT_TRUE(eventually([&] { return live->fixed_controls().has_value(); }));
  EXPECT_THAT(*live->fixed_controls(), testing::ElementsAre(testing::Key("gain")));
  EXPECT_NO_THROW(shell("v4l2-ctl -d0 -C gain_automatic | grep -q ': 0'"));
  EXPECT_EQ(live->status().state, CameraState::working);
  // At 1280x720 vivid gives only 10 frames a second.
  EXPECT_EQ(live->take_frames().at(0).image.size(), cv::Size(small_width, small_height));

  test::unplug_camera();
  EXPECT_TRUE(eventually([&] { return live->choices().empty() && live->status().state == CameraState::not_found; }));
  EXPECT_LT(load(), 0.5);
}

TEST_F(Webcam, WaitsForAnotherProgramToLetGo) {
  std::optional<Camera> other(std::in_place, CameraNode("/dev/video0"), cv::Size(small_width, small_height));
  CameraWatcher watcher(std::nullopt, overhead(), {});
  ASSERT_TRUE(reaches(watcher, CameraState::unusable));
  EXPECT_THAT(watcher.poll().status.detail, HasSubstr("another program"));
  other.reset();
  EXPECT_TRUE(reaches(watcher, CameraState::working));
}

TEST_F(Webcam, NamesTheGroupThatMayUseIt) {
  constexpr uid_t nobody = 65534;
  ::setfsuid(nobody);
  const std::string said = test::refusal([] { find_camera(cv::Size(small_width, small_height), std::nullopt); });
  ::setfsuid(0);
  EXPECT_THAT(said, HasSubstr("group \"video\""));
}

TEST_F(Webcam, IsNotMistakenForAnother) {
  EXPECT_THAT(test::refusal([] { CameraNode output("/dev/video1"); }), HasSubstr("not a camera"));
  EXPECT_THAT(test::refusal([] { find_camera(cv::Size(small_width, small_height), "Table camera"); }),
              HasSubstr("\"Table camera\" is unplugged"));
}

}  // namespace camera_test
}  // namespace baize::vision
