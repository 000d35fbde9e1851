#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include <opencv2/core.hpp>

#include "vision/measure/axis.hpp"
#include "vision/measure/colour.hpp"

namespace baize::vision {

/// How much of a cue is studied. Further up are the joint and the butt, whose rings could pass for tape.
constexpr double studied_mm = 650;

/// A pool cue's radius: 13 mm across at the tip, and no thicker where it slides through the bridge. The top of the
/// shaft is what is measured, so a millimetre's error here moves the tip by two thirds of one.
constexpr double pool_radius_mm(double from_tip_mm) { return 6.5 + 0.005 * std::max(from_tip_mm - 200, 0.0); }

/// A colour's logarithm. A difference between two of these is the same in any light.
Colour shade_of(const Colour& colour);

/// The contrast between two colours.
float contrast_between(const Colour& a, const Colour& b);

/// The median of each channel, leaving out colours that the camera has clipped, unless it has clipped them all.
Colour unclipped_median_of(std::span<const Colour> colours);

/// The point of a shaft's surface that faces the lens. A band is measured there, so that a slanted view does not
/// displace it.
Vec3 facing_point(const Vec3& lens, const Axis& axis, double from_tip_mm);

/// A straight rod on or over the glass.
struct LyingRod {
  Axis axis;           ///< its `tip` is only abreast of the expected one
  bool thick = false;  ///< a butt rather than a shaft
};

/// Finds the best pair of long straight edges near `expected`.
std::optional<LyingRod> find_rod(const cv::Mat3b& picture, const CameraModel& camera, const Axis& expected);

/// The colours along a shaft and beside it, as far as the picture shows them.
struct Lengthwise {
  static constexpr double step_mm = 0.5;
  static constexpr double first_mm = -60;

  static constexpr int lanes = 9;
  using Across = std::array<Colour, lanes>;

  std::vector<Across> surface;  ///< side by side over the shaft's visible half
  std::vector<Colour> core;     ///< the mean of the middle lanes, which the ground does not tint
  std::vector<Colour> left;
  std::vector<Colour> right;
  double pixel_mm = 0;  ///< the finest detail that the picture holds

  Lengthwise(const cv::Mat3b& picture, const CameraModel& camera, const Axis& axis);

  int size() const { return static_cast<int>(core.size()); }
  static constexpr int steps(double mm) { return static_cast<int>(mm / step_mm); }
  static constexpr int index_at(double along_mm) { return steps(along_mm - first_mm); }
  static constexpr double mm_at(double index) { return first_mm + index * step_mm; }
  /// How many steps make this many pixels.
  int pixels(double count) const { return cvRound(count * pixel_mm / step_mm); }

  /// The median colour of the core from one index to another, both kept within the picture. Places at which the
  /// camera has clipped are left out, unless it has clipped at them all.
  Colour core_between(int first, int last) const;
};

/// The fractional index of the cue's end: of its dark leather, or else of whatever comes first. `cue` must reach well
/// past the outline's tip. Throws InputError, in sentences for the owner, if the end is not near there.
double find_tip(const Lengthwise& cue);

}  // namespace baize::vision
