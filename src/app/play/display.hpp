#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <utility>

#include "app/play/window.hpp"
#include "core/glass.hpp"
#include "render/governor.hpp"
#include "render/renderer.hpp"

namespace baize::app {

/// Puts scenes on the window, and spends nothing while they stay the same.
class Display {
 public:
  /// `screen` is the real size of the picture when it is full screen. With no `quality`, it suits the machine.
  Display(std::optional<std::array<int, 2>> window_size, GlassSize screen, std::optional<render::Quality> quality = {},
          const config::ScreenSettings& settings = {});

  const Window& window() const { return window_; }
  WindowEvents poll(double now);

  /// The glass that the window shows: all of the screen, and more on two sides if the window has another shape.
  GlassSize picture() const;

  std::array<int, 2> pixels() const { return window_.size(); }
  void set_screen(GlassSize screen) { screen_ = screen; }

  /// Draws the scene if it differs from the one on show or can be smoothed further, and no sooner than the display can
  /// show it. False if not.
  /// A frame is not `counted` while something else is using the processors hard.
  bool show(render::Scene scene, double now, bool counted = true);

  const render::Scene& shown() const { return shown_; }
  /// Grows whenever that changes.
  long scenes_shown() const { return scenes_shown_; }
  /// A small copy of the scene on show, of exactly the screen. It costs about as much as a frame.
  render::Bitmap copy_screen();
  /// Asks for a copy, at most this wide, of the next frame that is drawn. That costs only the reading of it.
  void copy_next_frame(int width_px) { copy_width_px_ = width_px; }
  std::optional<render::Bitmap> take_frame_copy() { return std::exchange(frame_copy_, std::nullopt); }
  /// Writes the scene on show as a PNG file. Throws InputError.
  void save_screenshot(const std::filesystem::path& file);

  /// How many scenes followed the first and differed from the last, and the processor time that the program spent while
  /// drawing them.
  int frames() const { return frames_; }
  double draw_cpu_seconds() const { return draw_cpu_seconds_; }

 private:
  render::Quality quality() const { return fixed_quality_.value_or(governor_.quality()); }

  Window window_;
  render::Renderer renderer_;
  GlassSize screen_;
  std::optional<render::Quality> fixed_quality_;
  render::Governor governor_;
  render::Scene shown_;
  long scenes_shown_ = 0;
  bool exposed_ = true;
  std::optional<double> shown_at_;
  std::optional<int> copy_width_px_;
  std::optional<render::Bitmap> frame_copy_;
  int frames_ = 0;
  double draw_cpu_seconds_ = 0;
};

}  // namespace baize::app
