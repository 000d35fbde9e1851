#pragma once

#include "vision/learning/lying_cue.hpp"

// Places a change of colour along a shaft to about a twentieth of a pixel. Each function takes an index within a pixel
// or so of the edge, and gives a fractional one.

namespace baize::vision {

/// A step in colour is judged between these distances to each side of it, clear of its blur.
constexpr double step_from_px = 1;
constexpr double step_to_px = 2.6;

/// Brightness as JPEG keeps it, at every pixel. It keeps colour only at every other.
inline float luma_of(const Colour& colour) { return 0.114F * colour[0] + 0.587F * colour[1] + 0.299F * colour[2]; }

/// One end of a band. The camera's gamma moves both ends towards the darker side alike, which leaves the centre true.
double band_edge_near(const Lengthwise& cue, int index);

/// An edge that has no partner, such as the cue's end. It is placed in nearly linear light, as it was blurred.
double lone_edge_near(const Lengthwise& cue, int index);

}  // namespace baize::vision
