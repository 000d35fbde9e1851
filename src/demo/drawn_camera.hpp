#pragma once

#include <optional>

#include "calibration/calibration.hpp"
#include "demo/cutouts.hpp"
#include "demo/stroke_motion.hpp"
#include "render/scene.hpp"

namespace baize::demo {

/// A camera over a table of the usual size, whose pictures are made: the room, the screen as it is told it, and the
/// player.
class DrawnCamera {
 public:
  static constexpr double rate_hz = 60;

  DrawnCamera();

  const calibration::Calibration& calibration() const { return calibration_; }
  /// What the screen shows from now on, at any size.
  void set_screen(const render::Bitmap& screen);
  /// 8-bit BGR.
  cv::Mat photograph(const std::optional<Posture>& player);

 private:
  /// Paints a cutout whose origin is there, and whose columns run back along that line.
  void lay(cv::Mat3b& picture, const Cutout& cutout, const vision::CuePose& origin);
  void map_screen(cv::Size size);

  calibration::Calibration calibration_;
  Cutout cue_ = cue_cutout({});
  Cutout bridge_ = bridge_cutout();
  Cutout body_ = body_cutout();
  cv::Mat3b empty_table_;
  cv::Rect screen_region_;  ///< of the picture
  cv::Size mapped_size_;
  cv::Mat whole_pixels_;  ///< of the screen, for each pixel of that region, as cv::remap takes them
  cv::Mat fractions_;
  cv::RNG noise_{1};
};

}  // namespace baize::demo
