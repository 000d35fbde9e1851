#include "vision/tracking/pose_filter.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"

namespace baize::vision {
namespace {

constexpr float shaft_gain = 0.3F;  // the shaft's colour follows the light within a few frames
constexpr double coast_s = 0.07;    // a speed says nothing about times further off
constexpr double hardest_push_mm_s2 = 8e4;
constexpr double still_sigma_mm = 8;
constexpr double max_travel_sigma_mm = 150;

/// One mark's word on how far the cue has moved towards its tip.
struct Travel {
  double mm = 0;
  double sigma_mm = 0;
};

double travel_mm(const ViewPlane& plane, const Mark& mark, const Placement& placement) {
  return mark.from_tip_mm - plane.from_tip_mm(mark, placement);
}

/// How far the marks say that the cue has moved on from a placement, at the frame's own time. The speed, which undoes
/// the rolling shutter, is that same travel over the interval. Marks far from the median count for little.
double slide_mm(const ViewPlane& plane, std::span<const Mark> marks, const Placement& from, double speed_mm_s,
                double interval_s) {
  constexpr double agreement_sigmas = 3;
  std::vector<Travel> travels;
  travels.reserve(marks.size());
  for (const Mark& mark : marks) {
    const double raw_mm = travel_mm(plane, mark, from) - speed_mm_s * mark.delay_s;
    const double mm =
        interval_s > 0 ? raw_mm * (interval_s / std::max(interval_s + mark.delay_s, interval_s / 2)) : raw_mm;
    travels.push_back({mm, mark.sigma_mm + std::abs(std::abs(mm) - std::abs(raw_mm)) / 2});
  }
  std::ranges::sort(travels, {}, &Travel::mm);
  double balance = 0;
  for (const Travel& travel : travels) balance += 0.5 / travel.sigma_mm;
  const double median_mm =
      std::ranges::find_if(travels, [&](const Travel& travel) { return (balance -= 1 / travel.sigma_mm) <= 0; })->mm;
  double sum = 0;
  double weights = 0;
  for (const Travel& travel : travels) {
    const double weight =
        half_at(travel.mm - median_mm, agreement_sigmas * travel.sigma_mm) / (travel.sigma_mm * travel.sigma_mm);
    sum += weight * travel.mm;
    weights += weight;
  }
  return sum / weights;
}

double span_of(const Sighting& sighting) { return sighting.span_mm.value_or(sighting.length_mm); }

/// The noise in the direction of a sighting's line.
double turn_sigma_of(const Sighting& sighting) {
  constexpr double edge_spacing_mm = 15;  // between points of an outline whose errors are independent
  const double span_mm = span_of(sighting);
  return sighting.outline_error_mm * std::sqrt(12 * edge_spacing_mm / span_mm) / span_mm;
}

}  // namespace

PoseFilter::PoseFilter(const Vec3& lens, bool taped, const Readout& readout)
    : lens_(lens), taped_(taped), first_readout_(readout) {}

TrackedCue PoseFilter::update(const Sighting& sighting, double t, const std::optional<GlassDisc>& ball) {
  const ViewPlane plane(lens_, steadied(sighting, t));
  if (!axis_) {
    axis_ = solve_pose(lens_, sighting.axis, sighting.marks, ball).axis;
    stance_.emplace(*axis_, t, taped_ ? std::optional(StancePrior(sighting.marks, first_readout_)) : std::nullopt);
    t_ = t;
  }
  const double interval_s = t - t_;
  const Axis before = *axis_;

  // The cue slides along its own axis, as it was held.
  const Placement last{plane.forward_mm(before.tip), before.tip[2], before.elevation()};
  const double slid_mm = slide_mm(plane, stance_->corrected(sighting.marks), last, 0, interval_s);
  speed_mm_s_ = interval_s > 0 ? slid_mm / interval_s : 0;
  const Axis slid{plane.axis(last).at(-slid_mm), plane.axis(last).back};
  stance_->revise({t, plane, sighting.marks, speed_mm_s_}, slid, gap_to_ball_mm(slid, ball));

  const std::vector<Mark> marks = stance_->corrected(sighting.marks);
  double drawn_mm = 0;
  for (int round = 0; round < 3; ++round) {
    drawn_mm -= slide_mm(plane, marks, stance_->placement(plane, drawn_mm), speed_mm_s_, 0);
  }
  const Placement placement = stance_->placement(plane, drawn_mm);
  const Axis axis = plane.axis(placement);
  TrackedCue cue{.pose = {t, below(axis.tip), std::max(axis.tip[2], lowest_tip_mm), axis.azimuth(), axis.elevation()},
                 .aim_sigma = turn_sigma_of(sighting),
                 .height_guessed = !taped_};
  cue.pose.contact_height_mm = stance_->contact_height_mm();
  double squares = 0;
  for (const Mark& mark : marks) {
    const double mark_travel_mm = travel_mm(plane, mark, placement);
    cue.samples.push_back({t + mark.delay_s, below(axis.at(-mark_travel_mm)), mark.sigma_mm});
    squares += std::pow(mark_travel_mm - speed_mm_s_ * mark.delay_s, 2);
  }
  cue.pose.fit_error_mm =
      std::sqrt(squares / static_cast<double>(marks.size()) + std::pow(sighting.outline_error_mm, 2));

  if (interval_s > 0) {
    const Vec3 across = axis.across(lens_);
    const double trust = ramp(span_of(sighting), 80, 250);  // a short outline gives a shaky direction
    drift_mm_s_ = across * (trust * across.dot(axis.tip - before.at(-slid_mm)) / interval_s);
    swing_per_s_ = (swing_per_s_ + across * (trust * across.dot(axis.back - before.back) / interval_s)) / 2;
  }
  shaft_ = shaft_ ? *shaft_ + (sighting.shaft - *shaft_) * shaft_gain : sighting.shaft;
  axis_ = axis;
  t_ = t;
  return cue;
}

/// A sighting's axis, turned back towards the last one as far as noise can account for the difference. So a resting
/// line is steady, and a moving one is never behind by more than that noise, which is tiny unless the outline is short.
Axis PoseFilter::steadied(const Sighting& sighting, double t) const {
  constexpr double steadying_s = 0.12;
  constexpr double stroking_mm_s = 100;
  constexpr double usual_turn_per_s = radians(40);  // of a cue that is being aimed
  if (!axis_) return sighting.axis;
  const Axis& seen = sighting.axis;
  const Vec3 across = seen.across(lens_);
  const double turn = across.dot(axis_->back);
  const double turn_sigma = turn_sigma_of(sighting);
  if (!(turn_sigma > 0)) return seen;
  const double resting =
      std::exp((t_ - t) / steadying_s) * half_at(turn, 2 * turn_sigma) * half_at(speed_mm_s_, stroking_mm_s);
  const double held = std::max(resting, half_at(usual_turn_per_s * (t - t_), turn_sigma));
  const double middle_mm = span_of(sighting) / 2;
  const Vec3 back = cv::normalize(seen.back + across * (held * turn));
  return {seen.at(middle_mm) - back * middle_mm, back};
}

Expectation PoseFilter::expect(double t, double readout_s) const {
  const double interval_s = t - t_;
  const double coasted_s = interval_s <= coast_s ? interval_s : 0;
  return {.axis = {axis_->tip + drift_mm_s_ * coasted_s, cv::normalize(axis_->back + swing_per_s_ * coasted_s)},
          .travel_mm = speed_mm_s_ * coasted_s,
          .travel_sigma_mm =
              std::min(still_sigma_mm + hardest_push_mm_s2 * interval_s * interval_s / 2, max_travel_sigma_mm),
          .interval_s = interval_s,
          .readout_s = readout_s,
          .readout_share = readout().mean,
          .shaft = shaft_};
}

}  // namespace baize::vision
