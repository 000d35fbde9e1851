#pragma once

#include <optional>

#include "vision/cue.hpp"

namespace baize::games::billiards {

/// Where a cue's line meets a real ball that stands on the drawn one, in radii above its centre as seen along the cue.
/// The tip is `tip_height_mm` above the glass as it enters the drawn ball, `side` of its radii from the middle.
double height_on_ball(double tip_height_mm, double elevation, double side, double drawn_radius_mm);

/// Where the real cue is about to meet the ball, with the camera's noise smoothed away.
///
///     unknown ── a height ── told ⇄ untold      each after half a second of the other kind of frame
class TipContact {
 public:
  /// The cue points at the ball, `side` radii to the right of its centre. A pose that is given again counts once.
  void see(const vision::CuePose& pose, double side);

  double side() const { return side_; }
  double elevation() const { return elevation_; }
  /// Above the glass. It outlasts a few frames that do not tell it.
  std::optional<double> height_mm() const { return untold_ ? std::nullopt : height_mm_; }
  /// Whether the cue has been at the ball for a while with no height to be told.
  bool untold() const { return untold_; }

 private:
  std::optional<double> seen_t_;
  double agreed_t_ = 0;  ///< when a frame last bore `untold_` out
  double side_ = 0;
  double elevation_ = 0;
  std::optional<double> height_mm_;
  bool untold_ = false;
};

}  // namespace baize::games::billiards
