#include "vision/measure/strip.hpp"

#include <algorithm>
#include <span>

#include <opencv2/imgproc.hpp>

namespace baize::vision {

Strip::Strip(const Picture& image, const CameraModel& camera, const Axis& axis, double first_mm, double last_mm)
    : axis_(axis),
      side_(axis.across(camera.position_mm)),
      first_mm_(first_mm),
      pixel_mm_(std::abs((camera.rotation * (axis.tip - camera.position_mm))[2]) / camera.focal_px) {
  constexpr double probe_mm = 8;  // so short that the lens does not bend it
  constexpr double border_px = 2;
  const int most_rows = row_at(last_mm) + 1;
  cv::Mat2f places(most_rows, columns);
  int count = 0;
  for (int index = 0; index < most_rows; ++index) {
    const double along = first_mm + index * row_mm;
    const auto centre = camera.project(point(along, 0));
    const auto beside = camera.project(point(along, probe_mm));
    if (!centre || !beside || !camera.shows(*centre, border_px)) {
      if (count > 0) break;
      continue;
    }
    if (count == 0) first_mm_ = along;
    const cv::Vec2f middle = cv::Vec2d(centre->u, centre->v);
    const cv::Vec2f step = cv::Vec2d(beside->u - centre->u, beside->v - centre->v) / probe_mm;
    for (int column = 0; column < columns; ++column) {
      places(count, column) = middle + step * static_cast<float>(column - reach_mm);
    }
    readout_shares_.push_back((centre->v + 0.5) / camera.picture.height - 0.5);
    ++count;
  }
  if (count == 0) return;
  places = places.rowRange(0, count);
  const cv::Rect covered = cv::boundingRect(places.col(0).clone()) | cv::boundingRect(places.col(columns - 1).clone());
  const cv::Rect region = (covered + cv::Size(1, 1)) & cv::Rect({}, image.size());
  const cv::Vec2f corner(cv::Point2f(region.tl()));
  for (cv::Vec2f& place : std::span(places[0], places.total())) place -= corner;
  cv::remap(image.part(region), pixels_, places, cv::noArray(), cv::INTER_LINEAR, cv::BORDER_REPLICATE);
}

Colour Strip::mean(int row, double from_mm, double to_mm) const {
  const int first = column_at(std::min(from_mm, to_mm));
  const int last = column_at(std::max(from_mm, to_mm));
  const cv::Vec3b* pixels = pixels_[row];
  cv::Vec3i sum;
  for (int column = first; column <= last; ++column) sum += cv::Vec3i(pixels[column]);
  return Colour(sum) / static_cast<float>(last - first + 1);
}

double Strip::readout_share(double along_mm) const {
  return readout_shares_[std::clamp(row_at(along_mm), 0, rows() - 1)];
}

}  // namespace baize::vision
