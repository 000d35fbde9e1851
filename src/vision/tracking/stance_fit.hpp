#pragma once

#include <optional>
#include <vector>

#include "vision/tracking/stance_solver.hpp"

namespace baize::vision {

/// Tells a cue's height and elevation from the last seconds' frames together. One frame can hardly tell a raised butt
/// from a lower tip or from misplaced tape. But a cue that slides through a still bridge hand comes nearer the lens as
/// it is drawn back, by as much as it is raised, while the tape stays where it is. And a rolling shutter stretches it
/// one way going back and the other going forward, which tells the readout.
///
/// Views are forgotten when the bridge moves aside, or when the newest no longer fit.
class StanceFit {
 public:
  /// Starts from where one frame alone has placed the cue.
  StanceFit(const Stance& guess, const StancePrior& prior);

  /// Takes in a view with at least two points, and tells the stance anew from `origin`.
  void add(StanceView view, GlassPoint origin);

  const Stance& stance() const { return solution_.stance; }

  Stance::Matrix covariance() const { return solution_.covariance(); }

 private:
  void keep(StanceView view);
  void notice_change(const StanceView& view);
  void weigh_views();
  void try_other_stances(std::span<const StanceView> views);

  StancePrior prior_;
  StanceSolution solution_;
  std::vector<StanceView> views_;
  std::optional<StanceView> newest_;       ///< joins the others once the next frame has told its speed
  double misfit_ = 0;                      ///< summed over the newest views, for as long as that stays above zero
  std::optional<StanceSolution> trusted_;  ///< the last that fitted, if it had seen enough to learn from
  double challenged_at_ = 0;
};

}  // namespace baize::vision
