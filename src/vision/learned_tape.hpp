#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "calibration/learned_cue.hpp"
#include "vision/cue.hpp"

namespace baize::vision {

/// Tape that was meant for a place is never further from it than this.
constexpr double same_band_mm = 10;

/// Whether two lists of bands' centres can be of the same cue.
inline bool same_bands(std::span<const double> a_mm, std::span<const double> b_mm) {
  return std::ranges::equal(a_mm, b_mm, [](double a, double b) { return std::abs(a - b) <= same_band_mm; });
}

/// A cue that calibration has learned, as the tracker takes it.
inline CueTape tape_of(const calibration::LearnedCue& cue) {
  return {.colour_rgb = cue.tape_rgb,
          .band_width_mm = cue.band_width_mm,
          .bands_mm = cue.bands_mm,
          .shaft_rgb = cue.shaft_rgb,
          .band_sigma_mm = cue.band_sigma_mm};
}

}  // namespace baize::vision
