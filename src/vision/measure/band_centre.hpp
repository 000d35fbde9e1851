#pragma once

#include <optional>
#include <vector>

#include "vision/cue.hpp"
#include "vision/measure/band_match.hpp"

namespace baize::vision {

/// What a cue's speed does to its picture.
struct Motion {
  double smear_mm = 0;    ///< its travel during the exposure
  double readout_mm = 0;  ///< its travel towards the tip during the shutter's readout
};

/// The centre of each band of a match, as exactly as its edges tell it. One edge is enough where a finger or the
/// picture's border hides the other, even of a band that the match has missed.
std::vector<std::optional<Place>> band_centres(const BandMatch& match, const ShaftProfile& profile, const CueTape& tape,
                                               const Motion& motion);

}  // namespace baize::vision
