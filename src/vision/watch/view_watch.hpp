#pragma once

#include <deque>
#include <optional>

#include <opencv2/core.hpp>

#include "calibration/calibration.hpp"
#include "vision/frame.hpp"
#include "vision/watch/camera_shift.hpp"
#include "vision/watch/patch_finder.hpp"

namespace baize::vision {

enum class View {
  fine,
  covered,  ///< the picture is dark or featureless
  moved,    ///< the screen is no longer where calibration found it
};

/// Notices a camera that has been covered, knocked, raised or lowered, by comparing what it sees with what the screen
/// is known to show.
class ViewWatch {
 public:
  explicit ViewWatch(const calibration::Calibration& calibration);

  /// The picture that fills the screen from now on, in BGR. Empty while that is not known, when a camera that has moved
  /// stays so.
  void set_screen(const cv::Mat& screen);

  /// Takes every frame and looks at a few: only two a second while a cue is followed, which shows that the lens is not
  /// covered. One whose size is not the calibration's is passed over.
  void see(const Frame& frame, bool cue_followed = false);

  View view() const;

 private:
  /// None if too little of the screen's picture is found to tell.
  std::optional<CameraShift> measure_shift(const cv::Mat& picture);
  void judge(const CameraShift& shift);
  /// After a look that measured none.
  void judge_loss();

  calibration::CameraModel camera_;
  PatchFinder fine_;
  PatchFinder coarse_;  ///< for a shift beyond the fine one's reach
  cv::Mat1b screen_;
  bool fine_is_stale_ = false;  ///< each takes the screen only when it is next needed
  bool coarse_is_stale_ = false;

  std::optional<double> glanced_t_;
  std::optional<double> looked_t_;
  std::deque<CameraShift> shifts_;  ///< the latest
  int lost_looks_ = 0;
  bool was_blank_ = false;
  bool covered_ = false;
  bool moved_ = false;
};

}  // namespace baize::vision
