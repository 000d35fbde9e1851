#pragma once

#include <optional>
#include <span>
#include <vector>

#include "vision/measure/colour.hpp"
#include "vision/measure/shaft_profile.hpp"
#include "vision/measure/sighting.hpp"

namespace baize::vision {

/// A stretch of a line that is more like the tape than what comes before and after it.
struct Band {
  double along_mm = 0;  ///< its centre
  double width_mm = 0;
  double strength = 0;  ///< from 0 for barely there to 1 for plain
};

/// The least step of Tapeness between a shaft and its tape, when smeared by a fast stroke.
constexpr double faintest_band = 0.07;

/// The plainest bands along a profile. Motion may have smeared each by up to `smear_mm`.
std::vector<Band> find_bands(const ShaftProfile& profile, const Tapeness& tapeness, double width_mm, double smear_mm);

/// One way to read the bands of a strip as the bands of the cue.
struct BandMatch {
  std::vector<std::optional<Band>> bands;  ///< one for each band of the tape
  int count = 0;
  double tip_mm = 0;   ///< where in the strip that puts the tip
  double last_mm = 0;  ///< and the last band that was seen
  double speed_mm_s = 0;
  Colour shaft;
  double quality = 0;
};

/// The reading that best suits the tape's spacing, the expected travel, and a shaft that runs between the bands and
/// stops at the tip. Nothing if none is believable.
std::optional<BandMatch> match_bands(std::span<const Band> found, const ShaftProfile& profile, const CueTape& tape,
                                     const Expectation& expected);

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
