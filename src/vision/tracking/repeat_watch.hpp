#pragma once

#include <opencv2/core.hpp>

#include "vision/measure/axis.hpp"
#include "vision/picture.hpp"

namespace baize::vision {

/// Tells a frame that only repeats an earlier one, as a camera sends when it is slower than its stream. It looks only
/// at the front of the cue, which is decoded anyway.
class RepeatWatch {
 public:
  /// Keeps what a picture shows of the front of a cue.
  void remember(const Picture& image, const CameraModel& camera, const Axis& cue);

  /// Whether a picture is the same there, but for what coding it again would change.
  bool repeats(const Picture& image) const;

 private:
  cv::Rect region_;
  cv::Mat pixels_;
};

}  // namespace baize::vision
