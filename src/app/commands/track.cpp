#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

#include "app/commands/commands.hpp"
#include "app/cue_tape.hpp"
#include "app/debug_picture.hpp"
#include "core/angles.hpp"
#include "core/clock.hpp"
#include "core/input_error.hpp"
#include "games/catalogue/catalogue.hpp"
#include "vision/camera/clip.hpp"
#include "vision/camera/picture_file.hpp"
#include "vision/camera/writing/clip_writer.hpp"
#include "vision/cue_reader.hpp"

namespace baize::app {
namespace {

void print_pose(std::size_t frame, const vision::CuePose& pose, bool addressing) {
  std::cout << fmt::format(R"({{"type": "pose", "frame": {}, "t": {:.5f}, "tip": [{:.2f}, {:.2f}, {:.2f}], )"
                           R"("azimuth": {:.3f}, "elevation": {:.2f}, "fit_error_mm": {:.2f}, "addressing": {}}})",
                           frame, pose.t, pose.tip.x, pose.tip.y, pose.height_mm, degrees(pose.azimuth),
                           degrees(pose.elevation), pose.fit_error_mm, addressing)
            << '\n';
}

void print_strike(std::size_t frame, const vision::Stroke& stroke) {
  const std::string height =
      stroke.tip_height_mm ? fmt::format(R"(, "tip_height": {:.1f})", *stroke.tip_height_mm) : "";
  std::cout << fmt::format(R"({{"type": "strike", "frame": {}, "t": {:.5f}, "speed": {:.4f}, "azimuth": {:.3f}, )"
                           R"("elevation": {:.2f}, "side": {:.3f}{}}})",
                           frame, stroke.t, stroke.speed, degrees(stroke.azimuth), degrees(stroke.elevation),
                           stroke.side, height)
            << '\n';
}

/// A clip has at least one frame.
void print_summary(std::vector<double> times_ms) {
  std::ranges::sort(times_ms);
  std::cout << fmt::format(R"({{"type": "summary", "frames": {}, "track_ms_median": {:.3f}, "track_ms_max": {:.3f}}})",
                           times_ms.size(), times_ms.at(times_ms.size() / 2), times_ms.back())
            << '\n';
}

cv::Mat read_screen(const std::filesystem::path& file, GlassSize screen) {
  constexpr double tolerance = 0.05;
  cv::Mat picture = vision::read_picture(file);
  if (std::abs(picture.size().aspectRatio() * screen.height_mm / screen.width_mm - 1) > tolerance) {
    throw InputError("{}: {}x{} is not the shape of the calibrated screen; give a picture of the whole screen",
                     file.string(), picture.cols, picture.rows);
  }
  return picture;
}

void refuse_overwriting(const TrackOptions& options) {
  std::error_code ignored;  // a file that is not there yet is no input
  for (const auto& input :
       {options.clip, options.calibration, options.config.value_or(""), options.screen.value_or("")}) {
    if (std::filesystem::equivalent(input, *options.debug_video, ignored)) {
      throw InputError("{}: this is one of the inputs; give --debug-video another name", options.debug_video->string());
    }
  }
}

}  // namespace

void track(const TrackOptions& options) {
  if (options.debug_video) refuse_overwriting(options);
  const config::Settings settings = config::load_settings(options.config, games::house_settings());
  const calibration::Calibration calibration = calibration::load_calibration(options.calibration);
  vision::CueReader reader(calibration, cue_tape(settings.cue, calibration.cue));
  if (options.screen) reader.set_screen(read_screen(*options.screen, calibration.screen));
  vision::Clip clip(options.clip);
  const auto read = [&](const vision::Frame& frame) {
    try {
      return reader.read(frame, options.ball);
    } catch (const InputError& reason) {
      throw InputError("{}: {}", options.clip.string(), reason.what());
    }
  };

  DebugPicture picture(calibration, options.ball);
  std::optional<vision::ClipWriter> video;
  std::vector<double> times_ms;
  for (double asked = monotonic_seconds(); const auto frame = clip.next(); asked = monotonic_seconds()) {
    const double start = monotonic_seconds();
    const vision::CueReading reading = read(*frame);
    times_ms.push_back(1000 * (monotonic_seconds() - start) - frame->image.decode_ms());
    // Only now, so that a clip which is refused leaves an earlier video alone.
    if (options.debug_video && !video) video.emplace(*options.debug_video, clip.size(), clip.rate_hz());
    if (video) video->write(picture.draw(*frame, reading, 1000 * (start - asked) + frame->image.decode_ms()));
    const std::size_t number = times_ms.size() - 1;
    if (reading.pose) print_pose(number, *reading.pose, reading.addressing);
    if (reading.stroke) print_strike(number, *reading.stroke);
  }
  if (video) video->finish();
  print_summary(std::move(times_ms));
}

}  // namespace baize::app
