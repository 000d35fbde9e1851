#pragma once

#include <vector>

#include <opencv2/core.hpp>

#include "calibration/calibration.hpp"

namespace baize::vision {

/// Where the camera shows a patch of the screen's picture, in the finder's pixels.
struct FoundPatch {
  GlassPoint place;                 ///< of its centre, on the screen
  cv::Vec2d offset_px;              ///< from where calibration expects it, along the x and y of the glass
  std::vector<cv::Vec2d> measured;  ///< the directions in which that offset is known: one for an edge, two for a corner
};

/// Picks telling patches from all over the screen's picture, and finds them in the camera's. They are matched by
/// correlation, so that neither the screen's brightness nor the room's light matters.
class PatchFinder {
 public:
  static constexpr int reach_px = 16;  ///< the furthest that it searches

  /// It works on the glass as seen from straight above, this many pixels wide.
  PatchFinder(const calibration::Calibration& calibration, int width_px);

  double pixel_mm() const { return pixel_mm_; }

  /// The picture that fills the screen, in grey.
  void set_screen(const cv::Mat1b& screen);
  std::size_t patch_count() const { return patches_.size(); }

  /// The camera's picture, in grey.
  void set_frame(const cv::Mat1b& frame);
  /// Leaves out the patches that are hidden, or further off than that.
  std::vector<FoundPatch> find(int within_px) const;

 private:
  struct Patch {
    cv::Rect box;
    std::vector<cv::Vec2d> measured;
  };

  GlassPoint place_of(cv::Point2d pixel) const;

  double pixel_mm_;
  cv::Size size_;
  cv::Mat2f camera_pixels_;  ///< for each of ours, with `reach_px` more all round
  cv::Mat1b in_view_;        ///< whether the camera shows all of the patch that has its centre there
  double shrinkage_ = 1;     ///< the camera's pixels to one of ours
  cv::Mat1f screen_;
  cv::Mat1f frame_;
  std::vector<Patch> patches_;
};

}  // namespace baize::vision
