#include "vision/tracking/repeat_watch.hpp"

namespace baize::vision {

void RepeatWatch::remember(const Picture& image, const CameraModel& camera, const Axis& cue) {
  constexpr double ahead_mm = 20;
  constexpr double behind_mm = 60;  // takes in the first band
  constexpr int margin_px = 6;
  region_ = {};
  const auto first = camera.project(cue.at(-ahead_mm));
  const auto last = camera.project(cue.at(behind_mm));
  if (!first || !last) return;
  const cv::Rect span(cv::Point2d(first->u, first->v), cv::Point2d(last->u, last->v));
  region_ =
      (span - cv::Point(margin_px, margin_px) + cv::Size(2 * margin_px, 2 * margin_px)) & cv::Rect({}, image.size());
  image.part(region_).copyTo(pixels_);
}

bool RepeatWatch::repeats(const Picture& image) const {
  // In levels. A sensor's noise exceeds the first, and an edge that moves by a fifth of a pixel the second.
  constexpr double most_mean_change = 0.5;
  constexpr double most_change = 14;
  if (region_.empty()) return false;
  const cv::Mat now = image.part(region_);
  return cv::norm(now, pixels_, cv::NORM_L1) <= most_mean_change * now.channels() * region_.area() &&
         cv::norm(now, pixels_, cv::NORM_INF) <= most_change;
}

}  // namespace baize::vision
