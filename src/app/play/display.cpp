#include "app/play/display.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include <opencv2/imgproc.hpp>

#include "core/clock.hpp"
#include "vision/camera/picture_file.hpp"

namespace baize::app {

Display::Display(std::optional<std::array<int, 2>> window_size, GlassSize screen,
                 std::optional<render::Quality> quality, const config::ScreenSettings& settings)
    : window_(window_size, settings), screen_(screen), fixed_quality_(quality) {}

WindowEvents Display::poll(double now) {
  WindowEvents events = window_.poll(now);
  exposed_ = exposed_ || events.exposed;
  return events;
}

GlassSize Display::picture() const {
  const auto [width, height] = window_.size();
  const double pixel_mm = std::max(screen_.width_mm / width, screen_.height_mm / height);
  return {width * pixel_mm, height * pixel_mm};
}

bool Display::show(render::Scene scene, double now, bool counted) {
  // Where swapping does not wait for the display, we do; a little less than a refresh, so as never to miss one.
  constexpr double least_share_of_refresh = 0.85;
  const bool moved = scene != shown_;
  if (!exposed_ && !moved && !copy_width_px_ && !renderer_.refining()) return false;
  if (shown_at_ && now - *shown_at_ < least_share_of_refresh * window_.refresh_seconds()) return false;
  const bool eye_moved = scene.eye != shown_.eye;
  shown_ = std::move(scene);
  if (moved) ++scenes_shown_;
  const std::clock_t cpu_before = std::clock();
  const double began = monotonic_seconds();
  const auto [width, height] = window_.size();
  renderer_.draw(shown_, width, height, quality());
  renderer_.finish();
  if (moved && counted && !renderer_.made_thumbnail()) governor_.record(monotonic_seconds() - began, eye_moved);
  if (copy_width_px_) frame_copy_ = renderer_.read_small(screen_, *std::exchange(copy_width_px_, std::nullopt));
  window_.show_frame();
  renderer_.finish();  // a driver that may queue frames shows the cue's line that much later
  if (shown_at_ && moved && counted) {
    ++frames_;
    draw_cpu_seconds_ += static_cast<double>(std::clock() - cpu_before) / CLOCKS_PER_SEC;
  }
  exposed_ = false;
  shown_at_ = now;
  return true;
}

render::Bitmap Display::copy_screen() {
  constexpr int width_px = 960;  // about what a camera sees of it
  // What has been swapped cannot be read, so it is drawn again. If that smooths it further, it has to be shown too.
  exposed_ = exposed_ || renderer_.refining();
  const auto [width, height] = window_.size();
  renderer_.draw(shown_, width, height, quality());
  return renderer_.read_small(screen_, width_px);
}

void Display::save_screenshot(const std::filesystem::path& file) {
  const auto [width, height] = window_.size();
  renderer_.draw_fully(shown_, width, height, quality());
  render::Bitmap bitmap = renderer_.read_pixels();
  cv::Mat rgb;
  cv::cvtColor(cv::Mat(bitmap.height, bitmap.width, CV_8UC4, bitmap.rgba.data()), rgb, cv::COLOR_RGBA2RGB);
  vision::write_png(file, rgb);
}

}  // namespace baize::app
