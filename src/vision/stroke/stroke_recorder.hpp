#pragma once

#include <deque>
#include <optional>

#include "vision/cue.hpp"
#include "vision/stroke/tracked_cue.hpp"

namespace baize::vision {

/// Keeps the poses before a strike, and adds those after it until the tip has stopped.
class StrokeRecorder {
 public:
  /// Call once a frame, in order of time. Gives the whole stroke in the frame that shows it to be over.
  std::optional<WholeStroke> update(double t, const std::optional<TrackedCue>& cue);

  /// The frame that `update` was last given has struck this ball.
  void strike(const Stroke& stroke, const GlassDisc& ball);

  /// Ends the stroke that is under way, if there is one.
  std::optional<WholeStroke> finish();
  /// Where the ball was, until the follow-through has ended.
  std::optional<GlassDisc> struck_ball() const { return under_way_ ? std::optional(under_way_->ball) : std::nullopt; }

 private:
  std::deque<CuePose> recent_;
  bool bare_ = false;
  std::optional<WholeStroke> under_way_;
  CuePose furthest_;  ///< of the stroke under way
};

}  // namespace baize::vision
