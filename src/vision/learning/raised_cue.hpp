#pragma once

#include <opencv2/core.hpp>

#include "calibration/calibration.hpp"
#include "vision/learning/cue_learner.hpp"

// A lens straight above the glass sees the same pattern from any height, if it is zoomed to suit. A cue of known length
// that rises from the glass does tell the height. How much it is foreshortened gives its slope, and so how high each
// band is. How much its upper bands are spread out gives the share of the way to the lens that they have come.

namespace baize::vision {

/// A measured height that is further than this share from the cue's is wrong. The cue's own error stays below it, even
/// through a lens that sits askew.
constexpr double height_by_cue_tolerance = 0.06;

/// Where the cue is held: its tip in the middle of the screen, from where it rises without pointing at the lens.
CueOutline raised_outline(GlassSize screen);

/// Whether the cue has enough bands, far enough apart.
bool can_tell_height(const calibration::LearnedCue& cue);

/// The lens's height in mm, whatever the calibration takes it to be, by a picture (8-bit BGR) of the learned cue with
/// its tip on the glass at that outline's arrows and its butt raised about 45 degrees. Throws InputError with whole
/// sentences for the owner.
double height_by_cue(const calibration::Calibration& calibration, const cv::Mat& picture);

}  // namespace baize::vision
