#pragma once

#include <optional>
#include <vector>

#include <opencv2/core.hpp>

#include "vision/picture.hpp"

namespace baize::vision {

/// How far a landmark lies from its place, in pixels.
struct LandmarkShift {
  cv::Vec2d px;
  cv::Matx22d information;  ///< the inverse of its covariance, which is singular along a straight edge
};

/// A small patch with sharp edges, by which a frame is registered to a reference picture.
class Landmark {
 public:
  static constexpr int side_px = 13;
  static constexpr int reach_px = 8;  ///< the furthest that it is followed

  /// The best of each part of `reference` (8-bit BGR), among the places where `allowed` is set.
  static std::vector<Landmark> pick(const cv::Mat3b& reference, const cv::Mat1b& allowed);

  cv::Point centre() const { return centre_; }

  /// The pixels that `find` reads.
  cv::Rect region() const;

  /// Lucas and Kanade's method, from a guess within a pixel or two, for any exposure. Nothing if the patch is hidden or
  /// has changed.
  std::optional<LandmarkShift> find(const Picture& image, const cv::Vec2d& guess_px) const;

 private:
  using Patch = cv::Matx<float, side_px, side_px>;

  Landmark(const cv::Mat1b& grey, cv::Point centre);

  cv::Point centre_;
  Patch pattern_;  ///< with a mean of 0 and a length of 1
  Patch by_u_;     ///< its slopes, less what a change of exposure would mimic
  Patch by_v_;
  cv::Matx22d sharpness_;
};

}  // namespace baize::vision
