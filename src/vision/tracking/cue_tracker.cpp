#include "vision/tracking/cue_tracker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "vision/tracking/spotter.hpp"
#include "vision/tracking/tape_spotter.hpp"

namespace baize::vision {
namespace {

constexpr double keep_line_s = 1.5;  // a backswing may take the cue out of the picture for this long
// A young track may be doubtful for less: this long, and a multiple of the time for which it has been convincing.
constexpr double least_patience_s = 0.2;
constexpr double patience_ratio = 6;
constexpr double least_readout_sigma = 0.1;  // so that a later cue can put right what an earlier one told
constexpr double trusted_quality = 4.2;      // no trial is needed; noise and scenery stay well below it
constexpr double misfit_cost = 0.08;         // in quality, for each unit of a solution's cost
constexpr double pointing_bonus = 5;         // in quality
constexpr double second_look_s = 0.25;       // between searches for a better cue than one that is not in play
constexpr double hidden_tip_s = 3;           // the shaft's line alone keeps a cue for this long
constexpr double still_scene_s = 0.12;       // the same picture for longer is no slow camera's: nothing is moving
// What has not moved since it was found may be drawn on a screen whose picture is not told. A mount sways by less.
constexpr double moved_mm = 8;
constexpr double lifeless_s = 1;
constexpr double misread_mm = 3;  // of fit error

bool in_play(const Axis& axis, const std::optional<GlassDisc>& ball) {
  const auto gap_mm = gap_to_ball_mm(axis, ball);
  return gap_mm && *gap_mm > -2 * ball->radius_mm;
}

/// A cue that points at the ball is the player's, however plain another one is.
double rank(const Sighting& sighting, const std::optional<GlassDisc>& ball) {
  return sighting.quality + (in_play(sighting.axis, ball) ? pointing_bonus : 0);
}

std::optional<std::array<PicturePoint, 2>> in_picture(const CameraModel& camera, const Vec3& from, const Vec3& to) {
  const auto first = camera.project(from);
  const auto last = camera.project(to);
  if (!first || !last) return std::nullopt;
  const auto share = [&](PixelPoint pixel) {
    return PicturePoint{(pixel.u + 0.5) / camera.picture.width, (pixel.v + 0.5) / camera.picture.height};
  };
  return std::array{share(*first), share(*last)};
}

/// Notes where a sighting's axis and bands lie in the picture.
void trace_sighting(CueTrace& trace, const CameraModel& camera, const Sighting& sighting) {
  trace.axis = in_picture(camera, sighting.axis.tip, sighting.axis.at(sighting.length_mm));
  for (const auto& [from, to] : sighting.band_ends) {
    if (const auto ends = in_picture(camera, from, to)) trace.bands.push_back(*ends);
  }
}

}  // namespace

CueTracker::CueTracker(const calibration::Calibration& calibration, const CueTape& tape)
    : camera_(calibration.camera),
      bands_(tape.bands_mm.size()),
      sway_(calibration),
      background_(calibration),
      spotter_(bands_ == 0 ? make_bare_spotter(calibration, tape, background_)
                           : std::make_unique<TapeSpotter>(calibration.camera, tape)) {}

std::optional<TrackedCue> CueTracker::track(const Frame& frame, const std::optional<GlassDisc>& ball) {
  trace_ = {};
  now_ = clock_.tick(frame.t);
  if (sway_.wants_whole(frame.t)) frame.image.whole();  // in one pass
  std::optional<Sighting> sighting = timed(trace_.measure_ms, [&] { return follow(frame, ball); });
  if (frame.image.damaged()) return std::nullopt;

  // A repeated frame says nothing of where the cue is now, and would halve one speed and double the next.
  const bool repeated = track_ && track_->last && repeats_.repeats(frame.image);
  if (repeated && now_.t - track_->filter.last_seen() < still_scene_s) return repeat_last(frame, sighting);

  if (wants_search(sighting, ball)) {
    searched_at_ = now_.t;
    trace_.searched = true;
    const bool plain = sighting && sighting->quality >= least_found_quality;
    const auto passed_over = plain && lifeless() ? std::optional(sighting->axis) : std::nullopt;
    auto found = timed(trace_.find_ms, [&] { return search(frame, ball, passed_over); });
    if (frame.image.damaged()) return std::nullopt;
    if (found) choose(sighting, *std::move(found), ball);
    background_.learn(frame, track_ && sighting ? std::optional(sighting->axis) : std::nullopt);
  }
  if (!sighting) return std::nullopt;
  trace_sighting(trace_, camera_, *sighting);
  sway_.steady(frame, *sighting);
  if (frame.image.damaged()) return std::nullopt;
  auto cue = timed(trace_.solve_ms, [&] { return accept(*sighting, ball); });
  if (!cue) return std::nullopt;
  cue->pose.t = frame.t;
  if (repeated) cue->samples.clear();
  repeats_.remember(frame.image, camera_, sighting->axis);
  track_->last = cue;
  return cue;
}

TrackedCue CueTracker::repeat_last(const Frame& frame, const std::optional<Sighting>& sighting) {
  if (sighting) trace_sighting(trace_, camera_, *sighting);
  TrackedCue cue = *track_->last;
  cue.pose.t = frame.t;
  cue.samples.clear();
  cue.newly_found = false;
  cue.repeated = true;
  return cue;
}

bool CueTracker::lifeless() const { return track_ && !track_->has_moved && now_.t - track_->found_at >= lifeless_s; }

/// A steep cue looks much like a level one with its bands counted from the second, until it slides.
bool CueTracker::misread(const Sighting& sighting) const {
  return std::cmp_less(sighting.bands, bands_) && track_->last && track_->last->pose.fit_error_mm > misread_mm;
}

bool CueTracker::wants_search(const std::optional<Sighting>& sighting, const std::optional<GlassDisc>& ball) const {
  if (!sighting) return true;
  // A tip is lost against the ball at the very moment of the stroke, when no other find should take its place.
  if (sighting->tip_hidden && now_.t - track_->convincing_at < second_look_s) return false;
  const bool doubtful = sighting->quality < (track_->has_moved ? least_found_quality : trusted_quality) ||
                        !in_play(sighting->axis, ball) || misread(*sighting);
  return (doubtful || lifeless()) && now_.t - searched_at_ >= (doubtful ? second_look_s : lifeless_s);
}

/// Looks for the cue where it should be, and gives it up if it has been unconvincing for too long.
std::optional<Sighting> CueTracker::follow(const Frame& frame, const std::optional<GlassDisc>& ball) {
  if (!track_) return std::nullopt;
  auto sighting = spotter_->measure(frame, track_->filter.expect(now_.t, now_.readout_s), ball);
  if (frame.image.damaged()) return std::nullopt;
  if (sighting && background_.draws(frame.image, sighting->axis, sighting->length_mm)) sighting.reset();
  const double quality = sighting ? sighting->quality : 0;
  const double doubted_s = now_.t - track_->convincing_at;
  const double patience_s = std::min(least_patience_s + patience_ratio * track_->convincing_s,
                                     sighting && sighting->tip_hidden ? hidden_tip_s : keep_line_s);
  if (now_.t - track_->filter.last_seen() > keep_line_s ||
      (quality < least_found_quality && (track_->on_trial || doubted_s > patience_s))) {
    track_.reset();
  }
  const bool followed = track_ && quality >= least_followed_quality;
  if (track_ && !followed) track_->lost = true;
  return followed ? sighting : std::nullopt;
}

std::optional<Sighting> CueTracker::search(const Frame& frame, const std::optional<GlassDisc>& ball,
                                           const std::optional<Axis>& passed_over) {
  background_.find_cloth(frame.image);
  std::optional<Sighting> best;
  for (const Expectation& place : spotter_->candidates(frame, ball)) {
    if (passed_over && same_cue(*passed_over, place.axis)) continue;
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
  place.axis = solve_pose(camera_.position_mm, glimpse->axis, glimpse->marks, ball).axis;
  place.length_mm.reset();
  auto sighting = spotter_->measure(frame, place, ball);
  if (!sighting) return std::nullopt;
  const Solution solution = solve_pose(camera_.position_mm, sighting->axis, sighting->marks, ball);
  sighting->axis = solution.axis;
  sighting->quality -= misfit_cost * solution.cost;
  return sighting->quality >= least_found_quality && !is_scenery(frame, *sighting, ball) ? sighting : std::nullopt;
}

/// A player's cue may have lain unnoticed on its line, so at the ball only one whose end has stood still too is
/// scenery.
bool CueTracker::is_scenery(const Frame& frame, const Sighting& sighting, const std::optional<GlassDisc>& ball) const {
  return background_.draws(frame.image, sighting.axis, sighting.length_mm) ||
         (in_play(sighting.axis, ball) ? background_.had_shaft_and_end(frame, sighting.axis, sighting.length_mm)
                                       : background_.had_shaft(frame, sighting.axis, sighting.length_mm));
}

/// Whether two sightings of one cue have taken the same bands for the same.
bool CueTracker::agree(const Sighting& followed, const Sighting& found) const {
  constexpr double same_tip_mm = 20;
  constexpr double same_elevation = radians(5);
  return distance(below(followed.axis.tip), below(found.axis.tip)) < same_tip_mm &&
         (!misread(followed) || std::abs(followed.axis.elevation() - found.axis.elevation()) < same_elevation);
}

/// A cue that pointed at the ball until this frame has just been driven through it, and is still the player's. One that
/// is not plain may only have had its bands miscounted.
double CueTracker::followed_rank(const Sighting& followed, const std::optional<GlassDisc>& ball) const {
  const bool was_in_play = in_play(track_->filter.expect(now_.t, now_.readout_s).axis, ball);
  return was_in_play && followed.quality > plain_quality ? followed.quality + pointing_bonus : rank(followed, ball);
}

/// Lets a cue that the search has found take the place of the followed one, if it has the better claim.
void CueTracker::choose(std::optional<Sighting>& sighting, Sighting found, const std::optional<GlassDisc>& ball) {
  constexpr double loyalty = 1;  // in quality: keeps two equal cues from taking turns
  const bool outranked = sighting && rank(found, ball) <= followed_rank(*sighting, ball) + loyalty;
  if (outranked) {
    const bool had_its_turn = given_up_ && distance(*given_up_, below(found.axis.tip)) < moved_mm;
    if (!lifeless() || had_its_turn || !in_play(found.axis, ball) || same_cue(sighting->axis, found.axis)) return;
  }
  if (lifeless()) given_up_ = track_->found_tip;
  bool continues = false;
  if (track_) {
    const Axis last = track_->filter.expect(now_.t, now_.readout_s).axis;
    const bool same = same_cue(last, found.axis);
    // The player's cue may be hidden or drawn out of the picture, and no idle cue takes over meanwhile.
    const bool unseen = !sighting || sighting->tip_hidden;
    if (!same && unseen && in_play(last, ball) && !in_play(found.axis, ball)) return;
    continues = same && (unseen || agree(*sighting, found));
  }
  if (!continues)
    track_ = Track{.filter = {camera_.position_mm, bands_ > 0, readout_}, .found_at = now_.t, .convincing_at = now_.t};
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
  if (!track_->found_tip) track_->found_tip = cue.pose.tip;
  if (distance(*track_->found_tip, cue.pose.tip) > moved_mm) track_->has_moved = true;
  if (track_->on_trial) return std::nullopt;
  cue.tip_hidden = sighting.tip_hidden;
  cue.newly_found = was_on_trial;
  cue.found_again = std::exchange(track_->lost, false);
  return cue;
}

}  // namespace baize::vision
