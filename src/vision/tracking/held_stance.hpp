#pragma once

#include <optional>
#include <vector>

#include "vision/tracking/stance_fit.hpp"

namespace baize::vision {

/// The stance that poses are given by. It takes up what the fit tells while the cue is slow and near the ball, and is
/// held through a stroke. So the line and the height that the player last aimed by are those of the stroke.
class HeldStance {
 public:
  /// Starts from a cue's first pose. With no prior the cue is bare, and is placed by habit alone.
  HeldStance(const Axis& axis, double t, const std::optional<StancePrior>& prior);

  /// `axis` is about where the view shows the cue, and `gap_mm` is from gap_to_ball_mm.
  void revise(StanceView view, const Axis& axis, std::optional<double> gap_mm);

  /// Where the cue lies in a plane when it is drawn back so far from the ball.
  Placement placement(const ViewPlane& plane, double drawn_mm) const;

  /// The marks, with what is known of their places and of the shutter. That keeps the tip still as bands come and go.
  std::vector<Mark> corrected(std::vector<Mark> marks) const;

  /// As CuePose::contact_height_mm.
  std::optional<double> contact_height_mm() const;

  Readout readout() const { return {stance_.p[Stance::readout], sigmas_[Stance::readout]}; }

 private:
  /// Where the tip rests before the ball, and what it has done since it came there.
  struct Address {
    double gap_mm = 0;
    bool swung = false;
    bool practised = false;  ///< it has swung back and returned
  };

  void note_swings(double t, std::optional<double> gap_mm);
  double gain_for(const StanceView& view, std::optional<double> gap_mm) const;

  Stance stance_;
  Stance::Vector sigmas_;
  std::optional<StanceFit> fit_;
  std::optional<double> revised_at_;
  std::optional<Address> address_;  ///< while the cue points at the ball
  bool height_told_ = false;
};

}  // namespace baize::vision
