#pragma once

#include <algorithm>
#include <vector>

#include <opencv2/core.hpp>

#include "vision/measure/axis.hpp"
#include "vision/measure/colour.hpp"
#include "vision/picture.hpp"

namespace baize::vision {

/// A place along a strip, and how well it is known.
struct Place {
  double along_mm = 0;
  double sigma_mm = 0;
};

/// The part of a frame around an axis, straightened and scaled to millimetres. A row crosses the cue, square to the
/// line of sight; rows run from the tip towards the butt.
class Strip {
 public:
  static constexpr double row_mm = 1.5;
  static constexpr int reach_mm = 24;  ///< to each side, a column a millimetre
  static constexpr int columns = 2 * reach_mm + 1;

  /// Samples from `first_mm` to `last_mm` behind the axis's tip, less whatever at either end is out of the picture.
  Strip(const Picture& image, const CameraModel& camera, const Axis& axis, double first_mm, double last_mm);

  int rows() const { return pixels_.rows; }
  double along_mm(double row) const { return first_mm_ + row * row_mm; }
  int row_at(double along_mm) const { return cvRound((along_mm - first_mm_) / row_mm); }
  static int column_at(double across_mm) { return std::clamp(cvRound(across_mm) + reach_mm, 0, columns - 1); }
  const cv::Vec3b* row(int index) const { return pixels_[index]; }

  /// The mean colour of a row between two distances from the axis.
  Colour mean(int row, double from_mm, double to_mm) const;

  /// The point of space that a place in the strip stands for.
  Vec3 point(double along_mm, double across_mm) const { return axis_.at(along_mm) + side_ * across_mm; }

  /// What one of the camera's pixels covers.
  double pixel_mm() const { return pixel_mm_; }

  /// When a place was exposed, as a share of the sensor's readout: -0.5 in the picture's top row, 0.5 in its last.
  double readout_share(double along_mm) const;

 private:
  Axis axis_;
  Vec3 side_;
  double first_mm_;
  double pixel_mm_;
  cv::Mat3b pixels_;
  std::vector<double> readout_shares_;
};

}  // namespace baize::vision
