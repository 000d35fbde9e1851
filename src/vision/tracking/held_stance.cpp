#include "vision/tracking/held_stance.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "vision/tracking/habits.hpp"
#include "vision/tracking/pose_solver.hpp"

namespace baize::vision {
namespace {

constexpr double lag_s = 0.06;        // to take up the fit, if the cue is still and at the ball
constexpr double slow_mm_s = 90;      // at this speed it takes four times as long
constexpr double drawn_back_mm = 40;  // and twice, this far from the ball
constexpr double longest_step_s = 0.07;

// While the elevation is as loose as this, the backswing is welcome too.
constexpr double loose_elevation = radians(1);
constexpr double loose_lenience = 6;

// A tip that meets the glass glides on if the cue is no steeper than the first, and stops from the second.
constexpr double gliding_elevation = radians(30);
constexpr double stopping_elevation = radians(45);

constexpr double at_address_mm = 6;
constexpr double practice_swing_mm = 30;
constexpr double address_creep_mm_s = 15;  // a tip that stays further back is at a new address

// A height that is looser than this is habit rather than measurement. Two limits keep it from coming and going.
constexpr double told_height_mm = 5.5;
constexpr double untold_height_mm = 6.5;

}  // namespace

HeldStance::HeldStance(const Axis& axis, double t, const std::optional<StancePrior>& prior)
    : stance_{below(axis.tip), t, prior.value_or(StancePrior({}, {})).mean} {
  stance_.p[Stance::height] = axis.tip[2];
  stance_.p[Stance::elevation] = axis.elevation();
  sigmas_[Stance::readout] = Readout().sigma;
  if (prior) fit_.emplace(stance_, *prior);
}

void HeldStance::revise(StanceView view, const Axis& axis, std::optional<double> gap_mm) {
  const GlassPoint aim{std::cos(axis.azimuth()), std::sin(axis.azimuth())};
  stance_ = stance_.told_from(view.plane, below(axis.tip) + aim * gap_mm.value_or(0), stance_.t);
  note_swings(view.t, gap_mm);
  const double gain = gain_for(view, gap_mm);
  revised_at_ = view.t;
  if (!fit_) {
    stance_.p[Stance::height] = std::lerp(stance_.p[Stance::height], height_habits[0].mean, gain);
    stance_.p[Stance::elevation] = std::lerp(stance_.p[Stance::elevation], elevation_habits[0].mean, gain);
    return;
  }
  if (view.points.size() < 2) return;
  fit_->add(std::move(view), stance_.origin);
  stance_.p += (fit_->stance().p - stance_.p) * gain;
  const Stance::Matrix covariance = fit_->covariance();
  for (int i = 0; i < Stance::count; ++i) sigmas_[i] = std::lerp(sigmas_[i], std::sqrt(covariance(i, i)), gain);
  height_told_ = sigmas_[Stance::height] < (height_told_ ? untold_height_mm : told_height_mm);
}

void HeldStance::note_swings(double t, std::optional<double> gap_mm) {
  if (!gap_mm) {
    address_.reset();
    return;
  }
  if (!address_) address_ = {*gap_mm};
  const double crept_mm = address_creep_mm_s * (t - revised_at_.value_or(t));
  address_->gap_mm = std::min(std::max(*gap_mm, 0.0), address_->gap_mm + crept_mm);
  const double back_mm = *gap_mm - address_->gap_mm;
  address_->swung = address_->swung || back_mm > practice_swing_mm;
  address_->practised = address_->practised || (address_->swung && back_mm < at_address_mm);
}

double HeldStance::gain_for(const StanceView& view, std::optional<double> gap_mm) const {
  if (!revised_at_) return 1;
  const double looseness = gap_mm ? ramp(sigmas_[Stance::elevation], loose_elevation / 2, loose_elevation) : 1;
  const double lenience = fit_ ? std::lerp(1, loose_lenience, looseness) : 1;
  const bool delivering = gap_mm && view.speed_mm_s > 0;
  const double calm = std::pow(half_at(view.speed_mm_s / (delivering ? 1 : lenience), slow_mm_s), 2) *
                      half_at(std::max(gap_mm.value_or(0), 0.0) / lenience, drawn_back_mm);
  // Once a practice stroke has told what it can, a later backswing must not turn the line that was aimed by.
  const bool aimed = address_ && address_->practised;
  const double welcome = aimed ? std::pow(half_at(std::max(*gap_mm - address_->gap_mm, 0.0), at_address_mm), 2) : 1;
  return 1 - std::exp(-welcome * calm * std::min(view.t - *revised_at_, longest_step_s) / lag_s);
}

/// A follow-through flattens out above the glass. A steep one stops there instead, so its tip only seems to sink.
Placement HeldStance::placement(const ViewPlane& plane, double drawn_mm) const {
  Placement placement = stance_.placement(plane, drawn_mm, stance_.t);
  const double lift_mm = std::max(lowest_tip_mm - placement.height_mm, 0.0) *
                         ramp(placement.elevation, stopping_elevation, gliding_elevation);
  placement.elevation -= lift_mm / (Stance::bridge_mm - std::min(drawn_mm, 0.0));
  placement.height_mm += lift_mm;
  return placement;
}

std::vector<Mark> HeldStance::corrected(std::vector<Mark> marks) const {
  for (Mark& mark : marks) {
    mark.from_tip_mm += stance_.p[Stance::place_of(mark)];
    mark.delay_s *= stance_.p[Stance::readout];
  }
  return marks;
}

std::optional<double> HeldStance::contact_height_mm() const {
  if (!address_ || !height_told_) return std::nullopt;
  return std::max(stance_.p[Stance::height], lowest_tip_mm);
}

}  // namespace baize::vision
