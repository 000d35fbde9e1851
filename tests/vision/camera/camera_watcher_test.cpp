// With clips, and with devices that are no camera. tests/devices has real ones.
#include "vision/camera/camera_watcher.hpp"

#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include <gmock/gmock.h>

#include "calibration/calibration.hpp"
#include "core/clock.hpp"
#include "core/language.hpp"
#include "film.hpp"
#include "support/scratch.hpp"
#include "vision/camera/clip.hpp"
#include "vision/camera/writing/clip_writer.hpp"

namespace baize::vision {
namespace camera_watcher_test {

namespace fs = std::filesystem;
using namespace small_film;
using test::refusal;
using testing::HasSubstr;

calibration::Calibration overhead(cv::Size size = {width, height}) {
  return {.camera = {.picture = size,
                     .focal_px = size.width * 0.9,
                     .centre = {size.width / 2.0, size.height / 2.0},
                     .rotation = {1, 0, 0, 0, -1, 0, 0, 0, -1},
                     .position_mm = {0, 0, 1200}}};
}

constexpr GlassDisc break_ball{{-281.16, -143.87}, 12};  ///< that data/demo/break.mp4 strikes

calibration::Calibration demo_rig() { return calibration::load_calibration("data/demo/calibration.json"); }

CameraReport poll_soon(CameraWatcher& watcher) {
  std::this_thread::sleep_for(std::chrono::milliseconds(5));
  return watcher.poll();
}

CameraReport poll_until(CameraWatcher& watcher, CameraState state) {
  CameraReport report = watcher.poll();
  for (int tries = 0; report.status.state != state && tries < 12'000; ++tries) report = poll_soon(watcher);
  EXPECT_EQ(report.status.state, state);
  return report;
}

TEST(CameraWatcher, PlaysAClipNoFasterThanItsRate) {
  const test::Scratch scratch;
  CameraWatcher watcher(film(scratch / "clip.mp4"), overhead(), {});
  const double start = monotonic_seconds();
  EXPECT_FALSE(poll_until(watcher, CameraState::clip_ended).pose);
  EXPECT_GE(monotonic_seconds() - start, (frame_count - 1) / rate_hz);
}

TEST(CameraWatcher, TheLastStatusOfAClipFollowsTheLanguage) {
  load_phrases("data/languages");
  const test::Scratch scratch;
  CameraWatcher watcher(film(scratch / "clip.mp4"), overhead(), {});
  EXPECT_THAT(poll_until(watcher, CameraState::clip_ended).status.detail, HasSubstr("has ended"));
  const Speaking speaking(Language::french);
  EXPECT_THAT(watcher.poll().status.detail, HasSubstr("est terminée"));
}

TEST(CameraWatcher, ReportsAStrokeOnceOnTheLoopsClockAndOnlyAtABall) {
  const auto strokes_at = [](std::optional<GlassDisc> cue_ball) {
    CameraWatcher watcher("data/demo/break.mp4", demo_rig(), {});
    watcher.set_cue_ball(cue_ball);
    std::vector<Stroke> strokes;
    for (CameraReport report; report.status.state != CameraState::clip_ended;) {
      report = poll_soon(watcher);
      strokes.insert(strokes.end(), report.strokes.begin(), report.strokes.end());
    }
    return strokes;
  };
  const double start = monotonic_seconds();
  const std::vector<Stroke> strokes = strokes_at(break_ball);
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_GT(strokes[0].t, start);
  EXPECT_LT(strokes[0].t, monotonic_seconds());
  EXPECT_TRUE(strokes_at(std::nullopt).empty());
}

TEST(CameraWatcher, TheWholeStrokeFollowsTheStrikeThoughTheBallHasGone) {
  CameraWatcher watcher("data/demo/break.mp4", demo_rig(), {});
  watcher.set_cue_ball(break_ball);
  std::optional<Stroke> stroke;
  std::vector<WholeStroke> wholes;
  for (CameraReport report; report.status.state != CameraState::clip_ended;) {
    report = poll_soon(watcher);
    if (!report.strokes.empty()) {
      stroke = report.strokes[0];
      watcher.set_cue_ball(std::nullopt);
    }
    if (report.whole_stroke) wholes.push_back(*report.whole_stroke);
  }
  ASSERT_TRUE(stroke);
  ASSERT_EQ(wholes.size(), 1U);
  EXPECT_EQ(wholes[0].stroke.t, stroke->t);
  EXPECT_EQ(wholes[0].ball, break_ball);
  EXPECT_LT(wholes[0].path.front().t, stroke->t - 0.5);
  EXPECT_GT(wholes[0].path.back().t, stroke->t + 0.05);
}

TEST(CameraWatcher, SeesNoCueWhileCoveredOrJustAfter) {
  const test::Scratch scratch;
  const cv::Mat scene = Clip("data/demo/break.mp4").next()->image.whole();
  const cv::Mat dark(scene.size(), CV_8UC3, cv::Scalar::all(6));
  ClipWriter writer(scratch / "a.nut", scene.size(), 20);
  for (int frame = 0; frame < 80; ++frame) writer.write({frame < 40 ? dark : scene, frame / 20.0});
  writer.finish();

  CameraWatcher watcher(scratch / "a.nut", demo_rig(), {});
  const double start = monotonic_seconds();
  EXPECT_THAT(poll_until(watcher, CameraState::covered).status.detail, HasSubstr("uncover"));
  CameraReport report;
  while (!report.pose && report.status.state != CameraState::clip_ended) {
    report = poll_soon(watcher);
  }
  ASSERT_TRUE(report.pose);
  EXPECT_GT(report.pose->t - start, 2.4);
  EXPECT_EQ(report.status.state, CameraState::working);
  EXPECT_TRUE(report.trace.axis);
  EXPECT_NEAR(report.figures.rate_hz, 20, 0.01);
}

TEST(CameraWatcher, AFaultInMidStrokeFiresNoShot) {
  // The break is recorded with a pause between frames 114 and 120, while its tip enters the ball.
  const auto strokes_with = [](double pause_s, bool covered) {
    const test::Scratch scratch;
    Clip clip("data/demo/break.mp4");
    ClipWriter writer(scratch / "a.nut", clip.size(), 60);
    const cv::Mat dark(clip.size(), CV_8UC3, cv::Scalar::all(6));
    for (int number = 0; const auto frame = clip.next(); ++number) {
      const bool missed = pause_s > 0 && number > 114 && number < 120;
      if (missed && covered) writer.write({dark, frame->t + pause_s * (number - 115) / 5});
      if (!missed && number >= 70) writer.write({frame->image, frame->t + (number > 114 ? pause_s : 0)});
    }
    writer.finish();
    CameraWatcher watcher(scratch / "a.nut", demo_rig(), {});
    watcher.set_cue_ball(break_ball);
    std::size_t strokes = 0;
    for (CameraReport report; report.status.state != CameraState::clip_ended; strokes += report.strokes.size()) {
      report = poll_soon(watcher);
    }
    return strokes;
  };
  EXPECT_EQ(strokes_with(0, false), 1U);
  EXPECT_EQ(strokes_with(1.1, false), 0U);
  EXPECT_EQ(strokes_with(0.6, true), 0U);
}

TEST(CameraWatcher, GivesOnePreviewForOneRequest) {
  const test::Scratch scratch;
  CameraWatcher watcher(film(scratch / "clip.mp4"), overhead(), {});
  watcher.request_preview(width / 4);
  std::vector<Preview> previews;
  for (CameraReport report; report.status.state != CameraState::clip_ended;) {
    report = poll_soon(watcher);
    if (report.preview) previews.push_back(*report.preview);
  }
  ASSERT_EQ(previews.size(), 1U);
  const auto& [columns, rows, rgba] = previews[0];
  EXPECT_EQ(cv::Size(columns, rows), cv::Size(width / 4, height / 4));
  ASSERT_EQ(std::ssize(rgba), columns * rows * 4);
  EXPECT_LE(cv::norm(cv::Scalar(rgba[0], rgba[1], rgba[2], rgba[3]) - cv::Scalar(0, 100, 40, 255), cv::NORM_INF), 7);
}

TEST(CameraWatcher, ABadClipIsAnError) {
  const test::Scratch scratch;
  const auto watch = [](const fs::path& clip, cv::Size size) {
    return refusal([&] {
      CameraWatcher watcher(clip, overhead(size), {});
      poll_until(watcher, CameraState::clip_ended);
    });
  };
  EXPECT_THAT(watch(scratch / "gone.mp4", {width, height}), HasSubstr("No such file"));
  EXPECT_THAT(watch(film(scratch / "clip.mp4"), {640, 360}), HasSubstr("168x96, and the calibration is for 640x360"));
  std::string bytes = bytes_of(scratch / "clip.mp4");
  bytes.replace(bytes.size() / 2, bytes.size() / 10, bytes.size() / 10, '\0');
  EXPECT_THAT(watch(scratch.write("holed.mp4", bytes), {width, height}), HasSubstr("damaged at frame"));
}

TEST(CameraWatcher, ABadDeviceIsAStatus) {
  CameraWatcher missing("/dev/v4l/by-id/missing", overhead(), {});
  EXPECT_THAT(poll_until(missing, CameraState::not_found).status.detail, HasSubstr("plug it in"));
  CameraWatcher wrong("/dev/null", overhead(), {});
  EXPECT_THAT(poll_until(wrong, CameraState::unusable).status.detail, HasSubstr("not a camera"));
}

}  // namespace camera_watcher_test
}  // namespace baize::vision
