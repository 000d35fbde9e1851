#pragma once

#include <algorithm>
#include <cmath>

#include "calibration/camera_model.hpp"
#include "core/angles.hpp"

namespace baize::vision {

using calibration::CameraModel;
using calibration::PixelPoint;
using calibration::Vec3;

/// The centre line of a cue, in the frame of the glass.
struct Axis {
  Vec3 tip;
  Vec3 back;  ///< towards the butt, of length 1

  Vec3 at(double from_tip_mm) const { return tip + back * from_tip_mm; }
  /// Square to both the axis and the line of sight, of length 1.
  Vec3 across(const Vec3& lens) const { return cv::normalize(back.cross(tip - lens)); }
  double azimuth() const { return std::atan2(-back[1], -back[0]); }
  double elevation() const { return std::asin(std::clamp(back[2], -1.0, 1.0)); }
};

/// Whether two axes are one cue, which may have slid along itself and swung a little.
inline bool same_cue(const Axis& a, const Axis& b) {
  constexpr double swing = radians(15);
  constexpr double aside_mm = 60;
  return a.back.dot(b.back) > std::cos(swing) && cv::norm((b.tip - a.tip).cross(a.back)) < aside_mm;
}

inline GlassPoint below(const Vec3& point) { return {point[0], point[1]}; }

/// A typical shaft's radius. Real ones are within 2 mm of it, and the outline's fit measures the difference.
constexpr double shaft_radius_mm(double from_tip_mm) { return 6.2 + 0.004 * std::max(from_tip_mm, 0.0); }

/// Seen aslant, the rim of the cue's end, or of a ring near it, is displaced along the axis by this much.
inline double rim_skew_mm(const Axis& axis, double along_mm, const Vec3& lens) {
  const double cosine = cv::normalize(axis.at(along_mm) - lens).dot(axis.back);
  return shaft_radius_mm(0) * cosine / std::sqrt(1 - cosine * cosine);
}

}  // namespace baize::vision
