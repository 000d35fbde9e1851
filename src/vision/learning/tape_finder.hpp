#pragma once

#include <span>
#include <vector>

#include "vision/learning/lying_cue.hpp"

namespace baize::vision {

/// Bands cut from one roll look no more unlike in width than this.
constexpr double width_play_mm = 5;

/// A stretch of one colour on a shaft, with a sharp edge at each end.
struct Ring {
  double centre_mm = 0;  ///< from the tip
  double width_mm = 0;
  Colour colour;
  float contrast = 0;  ///< with the shaft beside it
};

/// The rings of whichever colour stands out most on the shaft, from the tip outward. `tip` is a fractional index. Where
/// a band is expected, a fainter ring will do.
std::vector<Ring> find_rings(const Lengthwise& cue, double tip, std::span<const double> expected_mm = {});

}  // namespace baize::vision
