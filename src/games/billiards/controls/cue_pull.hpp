#pragma once

#include <optional>

#include "render/scene.hpp"
#include "touch/gesture.hpp"

namespace baize::games::billiards {

/// How the drawn cue lies, on the glass as it is seen from above.
struct CueLie {
  GlassDisc ball;
  double azimuth = 0;
  GlassSize picture;
  double length_mm = 0;
  double carry_mm = 0;  ///< nearer to the ball than this, a finger picks it up

  /// Of a pull to full power, where there is room.
  double travel_mm() const;
  /// Where a finger is shown to take hold. It is ahead of the ball if the screen ends too soon behind it.
  GlassPoint handle() const;
  /// Where a finger that took hold there has pulled to that power.
  GlassPoint pulled_to(double power) const;
};

/// Pull the drawn cue back and let go to shoot. A finger that lands on it may still mean to aim, and its first few
/// millimetres tell which.
///
///     free ── landed ─┬─ backwards ── pulling ── let go: a shot, unless it slid back or off to the side
///                     └─ any other way, or a tap ── free
class CuePull {
 public:
  /// The power, above 0 and up to 1, if this gesture let go of a pull. `may_begin` says that the cue is on show, and
  /// that the finger landed on no control.
  std::optional<double> released(const touch::Gesture& gesture, const CueLie& lie, bool may_begin);

  /// That finger is on the cue, and must not swing the line.
  bool holds(int finger) const { return finger_ == finger; }
  bool pulling() const { return pulling_; }
  double power() const { return power_; }
  void let_go() { *this = {}; }

 private:
  std::optional<int> finger_;
  double landed_t_ = 0;
  bool pulling_ = false;
  double power_ = 0;
};

/// Arrows beside the cue, which show where to take hold and which way to pull.
void draw_handle(render::Layer& layer, const CueLie& lie);

}  // namespace baize::games::billiards
