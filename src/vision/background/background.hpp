#pragma once

#include <deque>
#include <optional>

#include "calibration/calibration.hpp"
#include "vision/frame.hpp"
#include "vision/measure/axis.hpp"
#include "vision/measure/colour.hpp"

namespace baize::vision {

/// What the camera would see with no cue in view: the screen's picture where that is told, and what has stood still in
/// earlier frames. It is only ever compared with a frame across short cuts, so it needs no model of the light.
class Background {
 public:
  explicit Background(const calibration::Calibration& calibration);

  /// 8-bit BGR at any size, or empty if it is not known. Its pixels are shared, not copied.
  void set_screen(const cv::Mat& screen) { screen_ = screen; }

  /// Looks at the whole of a frame. `cue` is what is being followed in it, which never becomes scenery by resting.
  void learn(const Frame& frame, const std::optional<Axis>& cue);

  /// Looks at the whole of a picture for the commonest colour on the screen, which `cloth` then gives.
  void find_cloth(const Picture& image);
  const Colour& cloth() const { return cloth_; }

  /// Whether what a picture shows along the first `length_mm` of an axis is part of the screen's own picture.
  bool draws(const Picture& image, const Axis& axis, double length_mm) const;

  /// Whether the same thing lay along the axis seconds ago, and was no cue then.
  bool had_shaft(const Frame& frame, const Axis& axis, double length_mm) const;

  /// The same, and it ended where it ends now. A cue that slides along itself changes nothing else.
  bool had_shaft_and_end(const Frame& frame, const Axis& axis, double length_mm) const;

 private:
  struct Still {
    double t = 0;
    cv::Mat3b pixels;
    std::optional<Axis> cue;
  };

  bool had(const Frame& frame, const Axis& axis, double length_mm, bool with_end) const;

  CameraModel camera_;
  GlassSize screen_size_;
  cv::Mat3b screen_;
  std::deque<Still> stills_;  ///< the oldest first
  Colour cloth_;
};

}  // namespace baize::vision
