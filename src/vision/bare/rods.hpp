#pragma once

#include <vector>

#include <opencv2/core.hpp>

#include "calibration/calibration.hpp"
#include "core/glass.hpp"

namespace baize::vision {

/// A place that is about as wide as a shaft, and lighter or darker in some colour than what lies on both sides of it.
struct Ridge {
  cv::Point2f at;     ///< mm, on a level at a cue's usual height
  float heading = 0;  ///< rad, good to 30 degrees, and either way along it
};

/// Finds the ridges on and around the screen, in a small copy of a frame.
class RidgeFinder {
 public:
  static constexpr double height_mm = 30;

  explicit RidgeFinder(const calibration::Calibration& calibration);

  std::vector<Ridge> find(const cv::Mat& image) const;

  /// Those in a disc, and some around it, for less work.
  std::vector<Ridge> find(const cv::Mat& image, const GlassDisc& disc) const;

 private:
  std::vector<Ridge> find_in(const cv::Mat& image, const cv::Rect& window) const;

  calibration::CameraModel camera_;
  cv::Rect region_;  ///< of the frame
  /// What each pixel of the small copy shows; not a number if it is far from the screen.
  cv::Mat_<cv::Point2f> places_;
};

/// A straight run of ridges: a shaft, or a finger, a cushion or a row of letters.
struct Rod {
  GlassPoint from;
  GlassPoint to;
};

/// The plainest rods, by a Hough transform from which each one's ridges are withdrawn in turn.
std::vector<Rod> find_rods(std::vector<Ridge> ridges);

/// How far from a ball a cue that points at it is looked for.
constexpr float fan_reach_mm = 380;

/// The plainest few rods that point at a ball, each `from` its nearer end. So few lines do that a short stretch of
/// shaft shows among fingers and lettering, which would outvote it elsewhere.
std::vector<Rod> find_rods_at(std::vector<Ridge> ridges, GlassPoint ball);

}  // namespace baize::vision
