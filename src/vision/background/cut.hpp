#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "vision/measure/axis.hpp"
#include "vision/measure/colour.hpp"

namespace baize::vision {

/// A short straight line in space, along which two pictures are compared.
struct Cut {
  static constexpr int reach_mm = 13;  ///< to each side: past both edges of a shaft
  static constexpr int sway_mm = 4;    ///< by which two pictures of the same thing may be displaced

  Vec3 middle;
  Vec3 way;    ///< along the cut, of length 1
  Vec3 broad;  ///< square to it, of length 1
};

/// Cuts across the first `length_mm` of an axis, square to the line of sight.
std::vector<Cut> cuts_across(const Axis& axis, double length_mm, const Vec3& lens);

/// A cut through an axis's tip, along the axis.
Cut cut_through_tip(const Axis& axis, const Vec3& lens);

/// Where a cut lies in some picture: its middle, and the steps for a millimetre along it and square to it, in pixels.
struct Footprint {
  cv::Point2d middle;
  cv::Point2d way;
  cv::Point2d broad;

  /// The pixels that `colours_along` reads.
  cv::Rect region() const;
};

/// The colours along a cut and for the sway beyond both ends, a millimetre apart.
using CutColours = std::array<Colour, 2 * (Cut::reach_mm + Cut::sway_mm) + 1>;

/// `patch` holds the footprint's region of its picture.
CutColours colours_along(const Footprint& footprint, const cv::Mat3b& patch);

/// How far one cut's pattern of light and colour accounts for another's, whatever the exposure.
struct Likeness {
  double share = 0;   ///< from 0 to 1
  double weight = 0;  ///< from 0, if there was no pattern to account for, to 1
};

Likeness likeness(const CutColours& seen, const CutColours& known);

}  // namespace baize::vision
