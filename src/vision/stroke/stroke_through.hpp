#pragma once

#include <deque>
#include <optional>

#include "vision/cue.hpp"
#include "vision/stroke/tracked_cue.hpp"

namespace baize::vision {

/// The stroke by which a tip has just entered the ball. Nothing if it got there some other way, or if another frame is
/// needed to be sure of its speed. `recent` is in order of time, and not empty.
std::optional<Stroke> stroke_through(const std::deque<TrackedCue>& recent, const GlassDisc& ball);

}  // namespace baize::vision
