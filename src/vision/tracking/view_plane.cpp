#include "vision/tracking/view_plane.hpp"

#include <algorithm>
#include <cmath>

namespace baize::vision {

ViewPlane::ViewPlane(const Vec3& lens, const Axis& seen) : lens_(lens) {
  const Vec3 normal = seen.across(lens);
  forward_ = cv::normalize(normal.cross({0, 0, 1}));
  if (forward_.dot(seen.back) > 0) forward_ = -forward_;
  up_ = normal.cross(forward_);
  if (up_[2] < 0) up_ = -up_;
}

ViewPlane::Slant ViewPlane::slant(double elevation) const {
  const double sine = std::clamp(std::sin(elevation) / up_[2], -0.99, 0.99);
  const double cosine = std::sqrt(1 - sine * sine);
  return {sine, cosine, std::cos(elevation) / (up_[2] * cosine)};
}

Axis ViewPlane::axis(const Placement& placement) const {
  const Slant angle = slant(placement.elevation);
  return {lens_ + forward_ * placement.forward_mm + up_ * ((placement.height_mm - lens_[2]) / up_[2]),
          up_ * angle.sine - forward_ * angle.cosine};
}

Bearing ViewPlane::bearing(const Mark& mark) const {
  constexpr double surface_share = 0.95;  // of the radius, over the width that is sampled
  constexpr double rim_share = 0.9;
  return {mark.ray.dot(forward_) / -mark.ray.dot(up_),
          shaft_radius_mm(mark.from_tip_mm) * (mark.band ? surface_share : rim_share), !mark.band};
}

Reach ViewPlane::reach(const Bearing& bearing, double forward_mm, double height_mm, const Slant& slant) const {
  const double stretch = 1 / (slant.cosine - bearing.lean * slant.sine);
  const double on_axis_mm = (forward_mm - bearing.lean * (lens_[2] - height_mm) / up_[2]) * stretch;
  const double skew = (slant.sine + bearing.lean * slant.cosine) * stretch;
  const double surface_mm = bearing.rim && skew < 0 ? -bearing.surface_mm : bearing.surface_mm;
  return {on_axis_mm + surface_mm * skew, stretch, bearing.lean * stretch / up_[2],
          (on_axis_mm * skew + surface_mm * (1 + skew * skew)) * slant.by_elevation};
}

double ViewPlane::from_tip_mm(const Mark& mark, const Placement& placement) const {
  return reach(bearing(mark), placement.forward_mm, placement.height_mm, slant(placement.elevation)).mm;
}

}  // namespace baize::vision
