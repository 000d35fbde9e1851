#include "vision/tracking/cue_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "vision/bare/bare_spotter.hpp"
#include "vision/tracking/tape_spotter.hpp"
#include "vision/tracking/trace.hpp"

namespace baize::vision {
namespace {

constexpr double keep_line_s = 1.5;  // a backswing may take the cue out of the picture for this long
// A young track may be doubtful for less: this long, and a multiple of the time for which it has been convincing.
constexpr double least_patience_s = 0.2;
constexpr double patience_ratio = 6;
constexpr double trusted_quality = 4.2;      // no trial is needed; noise and scenery stay well below it
constexpr double misfit_cost = 0.08;         // in quality, for each unit of a solution's cost
constexpr double least_readout_sigma = 0.1;  // so that a later cue can put right what an earlier one told
constexpr double second_look_s = 0.25;       // between searches for a better cue than one that is not in play

/// Whether two axes are one cue, which may have slid along itself and swung a little.
bool same_cue(const Axis& a, const Axis& b) {
  constexpr double swing = radians(15);
  constexpr double aside_mm = 60;
  return a.back.dot(b.back) > std::cos(swing) && cv::norm((b.tip - a.tip).cross(a.back)) < aside_mm;
}

bool in_play(const Axis& axis, const std::optional<GlassDisc>& ball) {
  const auto gap_mm = gap_to_ball_mm(axis, ball);
  return gap_mm && *gap_mm > -2 * ball->radius_mm;
}

/// A cue that points at the ball is the player's, however plain another one is.
double rank(const Sighting& sighting, const std::optional<GlassDisc>& ball) {
  constexpr double pointing_bonus = 5;
  return sighting.quality + (in_play(sighting.axis, ball) ? pointing_bonus : 0);
}

}  // namespace

CueTracker::CueTracker(const calibration::Calibration& calibration, const CueTape& tape)
    : camera_(calibration.camera),
      bands_(tape.bands_mm.size()),
      sway_(calibration),
      spotter_(bands_ == 0 ? make_bare_spotter(calibration, tape)
                           : std::make_unique<TapeSpotter>(calibration.camera, tape)) {}

std::optional<TrackedCue> CueTracker::track(const Frame& frame, const std::optional<GlassDisc>& ball) {
  trace_ = {};
  now_ = clock_.tick(frame.t);
  if (sway_.wants_whole(frame.t)) frame.image.whole();  // in one pass
  std::optional<Sighting> sighting = timed(trace_.measure_ms, [&] { return follow(frame, ball); });

  const bool doubtful = sighting && (sighting->quality < least_found_quality || !in_play(sighting->axis, ball));
  if (!sighting || (doubtful && now_.t - searched_at_ >= second_look_s)) {
    searched_at_ = now_.t;
    trace_.searched = true;
    if (auto found = timed(trace_.find_ms, [&] { return search(frame, ball); })) {
      choose(sighting, *std::move(found), ball);
    }
  }
  if (!sighting) return std::nullopt;
  trace_sighting(trace_, camera_, *sighting);
  sway_.steady(frame, *sighting);
  auto cue = timed(trace_.solve_ms, [&] { return accept(*sighting, ball); });
  if (cue) cue->pose.t = frame.t;
  return cue;
}

/// Looks for the cue where it should be, and gives it up if it has been unconvincing for too long.
std::optional<Sighting> CueTracker::follow(const Frame& frame, const std::optional<GlassDisc>& ball) {
  if (!track_) return std::nullopt;
  auto sighting = spotter_->measure(frame, track_->filter.expect(now_.t, now_.readout_s), ball);
  const double quality = sighting ? sighting->quality : 0;
  const double doubted_s = now_.t - track_->convincing_at;
  const double patience_s = std::min(least_patience_s + patience_ratio * track_->convincing_s, keep_line_s);
  if (now_.t - track_->filter.last_seen() > keep_line_s ||
      (quality < least_found_quality && (track_->on_trial || doubted_s > patience_s))) {
    track_.reset();
  }
  const bool followed = track_ && quality >= least_followed_quality;
  if (track_ && !followed) track_->lost = true;
  return followed ? sighting : std::nullopt;
}

std::optional<Sighting> CueTracker::search(const Frame& frame, const std::optional<GlassDisc>& ball) {
  std::optional<Sighting> best;
  for (const Expectation& place : spotter_->candidates(frame, ball)) {
    auto sighting = examine(frame, place, ball);
    if (sighting && (!best || rank(*sighting, ball) > rank(*best, ball))) best = std::move(sighting);
    if (best && best->quality > plain_quality && (!ball || in_play(best->axis, ball))) break;
  }
  return best;
}

/// The cue at a place that the search has offered, if it is convincing.
std::optional<Sighting> CueTracker::examine(const Frame& frame, Expectation place,
                                            const std::optional<GlassDisc>& ball) {
  place.readout_s = now_.readout_s;
  const auto glimpse = spotter_->measure(frame, place, ball);
  if (!glimpse || glimpse->quality < least_glimpse_quality) return std::nullopt;
  // A strip along the solved pose is straighter and truer to scale than one along two spots.
  const ViewPlane plane(camera_.position_mm, glimpse->axis);
  place.axis = plane.axis(solve_pose(plane, glimpse->marks, std::nullopt, 0).placement);
  place.length_mm.reset();
  auto sighting = spotter_->measure(frame, place, ball);
  if (!sighting) return std::nullopt;
  const ViewPlane again(camera_.position_mm, sighting->axis);
  const Solution solution = solve_pose(again, sighting->marks, std::nullopt, 0);
  sighting->axis = again.axis(solution.placement);
  sighting->quality -= misfit_cost * solution.cost;
  return sighting->quality >= least_found_quality ? sighting : std::nullopt;
}

/// Lets a cue that the search has found take the place of the followed one, if it has the better claim.
void CueTracker::choose(std::optional<Sighting>& sighting, Sighting found, const std::optional<GlassDisc>& ball) {
  constexpr double loyalty = 1;       // in quality: keeps two equal cues from taking turns
  constexpr double same_tip_mm = 20;  // further apart, and one of two sightings has mistaken the bands
  if (sighting && rank(found, ball) <= rank(*sighting, ball) + loyalty) return;
  bool continues = false;
  if (track_) {
    const Axis last = track_->filter.expect(now_.t, now_.readout_s).axis;
    const bool same = same_cue(last, found.axis);
    // The player's cue may be hidden or drawn out of the picture, and no idle cue takes over meanwhile.
    if (!same && !sighting && in_play(last, ball) && !in_play(found.axis, ball)) return;
    continues = same && (!sighting || distance(below(sighting->axis.tip), below(found.axis.tip)) < same_tip_mm);
  }
  if (!continues) track_ = Track{{camera_.position_mm, bands_ > 0, readout_}, now_.t};
  sighting = std::move(found);
}

std::optional<TrackedCue> CueTracker::accept(const Sighting& sighting, const std::optional<GlassDisc>& ball) {
  const bool was_on_trial = track_->on_trial;
  if (sighting.quality >= least_found_quality) {
    track_->convincing_s += std::min(now_.t - track_->convincing_at, least_patience_s);
    track_->convincing_at = now_.t;
  }
  // A bare cue has too few marks to score much higher, and is spared the trial.
  if (sighting.quality >= trusted_quality || sighting.bands == 0 || track_->convincing_s > 0) track_->on_trial = false;
  TrackedCue cue = track_->filter.update(sighting, now_.t, ball);
  if (const Readout readout = track_->filter.readout(); readout.sigma < readout_.sigma) {
    readout_ = {readout.mean, std::max(readout.sigma, least_readout_sigma)};
  }
  if (track_->on_trial) return std::nullopt;
  cue.newly_found = was_on_trial;
  cue.found_again = std::exchange(track_->lost, false);
  return cue;
}

}  // namespace baize::vision
