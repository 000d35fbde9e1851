#include <gmock/gmock.h>
#include <opencv2/core.hpp>

#include "app/commands/commands.hpp"
#include "support/scratch.hpp"
#include "vision/camera/clip.hpp"

namespace baize::app {
namespace debug_video_test {

using testing::HasSubstr;

TrackOptions the_break() {
  return {.clip = "data/demo/break.mp4", .calibration = "data/demo/calibration.json", .ball = {{-281.16, -143.87}, 12}};
}

std::string printed(const TrackOptions& options) {
  testing::internal::CaptureStdout();
  const std::string said = test::refusal([&] { track(options); });
  const std::string lines = testing::internal::GetCapturedStdout();
  return lines.substr(0, lines.rfind("summary")) + said;
}

TEST(DebugVideo, MarksEveryFrameAndChangesNoResult) {
  const test::Scratch scratch;
  TrackOptions options = the_break();
  options.debug_video = scratch / "seen.avi";
  EXPECT_EQ(printed(options), printed(the_break()));

  vision::Clip seen(*options.debug_video);
  for (vision::Clip clip(options.clip); const auto frame = clip.next();) {
    const cv::Mat marked = seen.next().value().image.whole();
    const auto difference = [&](cv::Rect part) {
      return cv::norm(marked(part), frame->image.whole()(part), cv::NORM_INF);
    };
    EXPECT_GT(difference({0, 0, 400, 100}), 100) << "text at " << frame->t;
    EXPECT_GT(difference({0, 360, 640, 360}), 80) << "marks at " << frame->t;
    EXPECT_LT(difference({1000, 500, 280, 220}), 60) << "nothing at " << frame->t;
  }
  EXPECT_FALSE(seen.next());
}

TEST(DebugVideo, NeverReplacesTheClipUnderAnyName) {
  const test::Scratch scratch;
  TrackOptions options = the_break();
  options.clip = scratch.write("clip.mp4", "the only copy");
  options.debug_video = scratch / "link.mp4";
  create_symlink(options.clip, *options.debug_video);
  EXPECT_THAT(printed(options), HasSubstr("link.mp4: this is one of the inputs"));
  EXPECT_EQ(file_size(options.clip), 13U);
}

TEST(Track, RefusesAScreenOfAnotherShape) {
  const test::Scratch scratch;
  TrackOptions options = the_break();
  options.screen = scratch.write("strip.pgm", "P5 2000 1 255\n" + std::string(2000, 'x'));
  EXPECT_THAT(printed(options), HasSubstr("strip.pgm: 2000x1 is not the shape of the calibrated screen"));
}

}  // namespace debug_video_test
}  // namespace baize::app
