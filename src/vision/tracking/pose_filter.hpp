#pragma once

#include <optional>

#include "vision/measure/sighting.hpp"
#include "vision/stroke/tracked_cue.hpp"
#include "vision/tracking/held_stance.hpp"
#include "vision/tracking/pose_solver.hpp"

namespace baize::vision {

/// Follows one cue from sighting to sighting. A frame tells the view plane and the travel well, so those are taken as
/// they come, less their noise. It tells height and elevation badly, so those come from the stance.
class PoseFilter {
 public:
  /// `readout` is what earlier cues have told of the shutter.
  PoseFilter(const Vec3& lens, bool taped, const Readout& readout);

  TrackedCue update(const Sighting& sighting, double t, const std::optional<GlassDisc>& ball);

  /// Where to look at time `t`. Only after an update.
  Expectation expect(double t, double readout_s) const;

  double last_seen() const { return t_; }

  /// The shutter's readout, as a share of the guess that `expect` is given.
  Readout readout() const { return stance_ ? stance_->readout() : first_readout_; }

 private:
  Axis steadied(const Sighting& sighting, double t) const;

  Vec3 lens_;
  bool taped_;
  Readout first_readout_;
  std::optional<Axis> axis_;
  std::optional<HeldStance> stance_;
  std::optional<Colour> shaft_;
  double t_ = 0;
  double speed_mm_s_ = 0;  ///< towards the tip
  Vec3 drift_mm_s_;        ///< of the tip, across the axis
  Vec3 swing_per_s_;       ///< of the axis's direction
};

}  // namespace baize::vision
