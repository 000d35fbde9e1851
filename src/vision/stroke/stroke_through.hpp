#pragma once

#include <algorithm>
#include <cmath>
#include <deque>
#include <optional>

#include "vision/cue.hpp"
#include "vision/stroke/tracked_cue.hpp"

namespace baize::vision {

/// The ball as a cue sees it.
struct Aim {
  GlassPoint direction;
  double side_mm = 0;   ///< of the cue's line, to the right of the ball's centre
  double depth_mm = 0;  ///< of the tip, past where that line meets the ball or comes nearest to it
};

inline Aim aim_of(GlassPoint tip, double azimuth, const GlassDisc& ball) {
  const GlassPoint direction{std::cos(azimuth), std::sin(azimuth)};
  const double side_mm = cross(direction, ball.centre - tip);
  const double half_chord_mm = std::sqrt(std::max(0.0, ball.radius_mm * ball.radius_mm - side_mm * side_mm));
  return {direction, side_mm, dot(direction, tip - ball.centre) + half_chord_mm};
}

/// Of the tip at the ball. Higher, and the cue is being carried over it. A raised cue meets a ball nearer its top.
inline double max_height_mm(double elevation) { return 55 + 25 * std::sin(std::max(elevation, 0.0)); }

/// The stroke by which a tip has just entered the ball. Nothing if it got there some other way, or if another frame is
/// needed to be sure of its speed. `recent` is in order of time, and not empty.
std::optional<Stroke> stroke_through(const std::deque<TrackedCue>& recent, const GlassDisc& ball);

}  // namespace baize::vision
