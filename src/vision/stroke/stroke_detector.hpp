#pragma once

#include <deque>
#include <optional>

#include "vision/cue.hpp"
#include "vision/stroke/tracked_cue.hpp"

namespace baize::vision {

/// Tells a stroke through the cue ball from everything else that a cue does.
///
///     idle ── low, and pointing at the ball ──> aiming ── for long enough ──> addressing ── the tip enters ──> idle
///
/// Pointing elsewhere, lifting the cue, losing it for long, or a change of ball also leads back to idle. The tip has to
/// be outside the ball for aiming to begin, so one stroke strikes once.
class StrokeDetector {
 public:
  /// Call once a frame, in order of time, whether or not the frame shows a cue.
  CueReading update(double t, const std::optional<TrackedCue>& cue, const std::optional<GlassDisc>& ball);

 private:
  enum class State { idle, aiming, addressing };

  bool resumes_address(const CuePose& pose) const;
  std::optional<Stroke> advance(const CuePose& pose);

  State state_ = State::idle;
  double aiming_since_ = 0;
  double on_line_at_ = 0;             ///< when the cue last pointed at the ball
  std::optional<CuePose> addressed_;  ///< the last pose that addressed this ball, until it is struck
  std::optional<GlassDisc> ball_;
  std::deque<TrackedCue> recent_;
};

}  // namespace baize::vision
