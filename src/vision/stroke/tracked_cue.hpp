#pragma once

#include <vector>

#include "vision/cue.hpp"

namespace baize::vision {

/// Where one mark of the cue puts the tip, at the moment that the mark's own row was exposed.
struct TipSample {
  double t = 0;
  GlassPoint tip;
  double sigma_mm = 0;
};

/// What the tracker hands the stroke detector for one frame.
struct TrackedCue {
  CuePose pose;
  std::vector<TipSample> samples;
  double aim_sigma = 0;      ///< rad, the noise in this frame's azimuth
  bool newly_found = false;  ///< it may not be the cue of the frame before
  bool found_again = false;  ///< after frames that lost it, and so perhaps in the wrong place, which the next will tell
  bool height_guessed = false;  ///< a bare cue, which looks much the same when it is carried
};

}  // namespace baize::vision
