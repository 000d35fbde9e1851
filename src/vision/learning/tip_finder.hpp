#pragma once

#include "vision/learning/lying_cue.hpp"

namespace baize::vision {

/// The fractional index of the cue's end: of its dark leather, or else of whatever comes first. `cue` must reach well
/// past the outline's tip. Throws InputError, in sentences for the owner, if the end is not near there.
double find_tip(const Lengthwise& cue);

}  // namespace baize::vision
