#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "calibration/calibration.hpp"
#include "vision/frame.hpp"
#include "vision/measure/sighting.hpp"
#include "vision/sway/landmark.hpp"

namespace baize::vision {

/// Registers frames to the drawn table, which cancels a mount that sways or has sagged a little. The reference is the
/// screen's own picture where that is told. Otherwise it is an earlier frame, and the sway is taken about its mean.
///
/// A steady mount costs little decoding, since mostly landmarks that have been decoded anyway are looked at.
class Sway {
 public:
  explicit Sway(const calibration::Calibration& calibration);

  /// 8-bit BGR at any size, or empty if it is not known.
  void set_screen(const cv::Mat& screen);

  /// Whether a frame at this time will be read whole: now and then, and always while the mount sways.
  bool wants_whole(double t) const;

  /// Takes the frames that show a cue, in order, and moves what was seen to where a steady camera would have seen it.
  void steady(const Frame& frame, Sighting& sighting);

 private:
  /// How the picture is displaced, in pixels: right and down, what each gains from the middle row to the last, as a
  /// rolling shutter catches the sway, and the turn at its side.
  using Shift = cv::Vec<double, 5>;

  bool swaying(double t) const { return t < swaying_until_; }
  cv::Matx<double, 2, 5> effect_at(double u, double v) const;
  void leave_out(const Axis& cue, cv::Mat1b& on_screen) const;
  void take_reference(const Frame& frame, const Axis& cue);
  std::optional<Shift> measure(const Picture& image, bool swaying);
  Vec3 steadied(const Vec3& ray, const Shift& shift) const;

  CameraModel camera_;
  GlassSize screen_size_;
  cv::Mat3b screen_;
  cv::Mat2f places_;  ///< on the screen, as shares of its size, of a coarse grid of the camera's pixels
  std::vector<Landmark> landmarks_;
  std::vector<cv::Vec2d> biases_;  ///< of each: clipping and glare move an edge a little
  std::optional<double> referenced_at_;
  bool lost_ = false;  ///< most landmarks were missing from the last whole picture
  Shift shift_;        ///< from the reference, when last measured
  Shift mean_;
  int averaged_ = 0;
  double whole_at_ = 0;
  bool suspected_ = false;  ///< the last measurement was away from the mean
  double swaying_until_ = -std::numeric_limits<double>::infinity();
};

}  // namespace baize::vision
