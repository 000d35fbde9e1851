#include "calibration/camera_model.hpp"

#include <algorithm>
#include <cmath>

namespace baize::calibration {
namespace {

double stretch(const CameraModel& camera, double r2) { return 1 + r2 * (camera.k1 + r2 * camera.k2); }

/// The derivative of the distorted radius by the true one.
double slope(const CameraModel& camera, double r2) { return 1 + r2 * (3 * camera.k1 + r2 * 5 * camera.k2); }

/// How far forward a ray goes while it goes r to the side, where r is its place in the picture before k1 and k2 act.
double forward(double fisheye, double r2) {
  if (fisheye == 0) return 1;
  return (1 - fisheye * fisheye * r2) / (1 - fisheye + fisheye * std::sqrt(std::max(1 + (1 - 2 * fisheye) * r2, 0.0)));
}

}  // namespace

std::optional<PixelPoint> CameraModel::project(const Vec3& point_mm) const {
  const Vec3 seen = rotation * (point_mm - position_mm);
  if (seen[2] <= 0) return std::nullopt;
  const double depth = fisheye == 0 ? seen[2] : std::lerp(seen[2], std::sqrt(seen.dot(seen)), fisheye);
  const double x = seen[0] / depth;
  const double y = seen[1] / depth;
  const double r2 = x * x + y * y;
  if (slope(*this, r2) <= 0) return std::nullopt;
  const double scale = focal_px * stretch(*this, r2);
  return PixelPoint{centre.u + scale * x, centre.v + scale * y};
}

Vec3 CameraModel::ray(PixelPoint pixel) const {
  constexpr int newton_steps = 6;      // from the distorted radius, enough for a millionth of a pixel
  constexpr double least_slope = 0.1;  // keeps the steps finite where the model folds
  const double x = (pixel.u - centre.u) / focal_px;
  const double y = (pixel.v - centre.v) / focal_px;
  const double distorted = std::sqrt(x * x + y * y);
  double r = distorted;
  for (int step = 0; step < newton_steps; ++step) {
    r -= (r * stretch(*this, r * r) - distorted) / std::max(slope(*this, r * r), least_slope);
  }
  const double scale = distorted > 0 ? r / distorted : 1;
  return cv::normalize(rotation.t() * Vec3(x * scale, y * scale, forward(fisheye, r * r)));
}

std::optional<GlassPoint> CameraModel::to_glass(PixelPoint pixel, double height_mm) const {
  const Vec3 direction = ray(pixel);
  const double range_mm = (height_mm - position_mm[2]) / direction[2];
  if (!std::isfinite(range_mm) || range_mm <= 0) return std::nullopt;
  const Vec3 point = position_mm + direction * range_mm;
  return GlassPoint{point[0], point[1]};
}

}  // namespace baize::calibration
