#pragma once

#include "core/glass.hpp"
#include "vision/cue.hpp"

namespace baize::demo {

/// Where the player is at one moment.
struct Posture {
  vision::CuePose cue;
  GlassPoint bridge;  ///< where the cue rests on the hand
};

/// A player steps up to a ball, settles on the line, feathers once, strikes, stays down and steps away.
class StrokeMotion {
 public:
  /// By then the player is at the ball.
  static constexpr double stepping_seconds = 0.7;

  /// The tip meets the ball's middle at the stroke's speed, azimuth and elevation.
  StrokeMotion(GlassDisc ball, const vision::Stroke& stroke) : ball_(ball), stroke_(stroke) {}

  /// The table draws the line that it reads. Until the backswing, the player corrects the aim by that, as people do.
  void see_line(double azimuth, double seconds);

  Posture at(double seconds) const;
  double contact_seconds() const;
  /// Until the player has left.
  double seconds() const;

 private:
  double swing_seconds() const;
  /// From the tip to the ball; below 0 it has gone through.
  double gap_mm(double seconds) const;

  GlassDisc ball_;
  vision::Stroke stroke_;
  double correction_ = 0;  ///< rad
};

}  // namespace baize::demo
