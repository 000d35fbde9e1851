#include "vision/stroke/stroke_detector.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "vision/stroke/contact.hpp"

namespace baize::vision {
namespace {

constexpr double address_s = 0.2;  // a cue that only passes by points at the ball for less
constexpr double stray_s = 0.25;   // a backswing may point off the ball for this long
constexpr double lost_s = 1.5;     // or leave the picture for this long
constexpr double history_s = 0.8;  // the slowest swing
constexpr std::size_t max_history = 256;
constexpr double max_gap_mm = 400;        // from further off, nobody is about to strike
constexpr double on_line_radii = 1.5;     // wider than the ball, so that a tremor at its edge does not end the address
constexpr double max_height_mm = 55;      // of the tip at the ball; higher, and the cue is being carried over it
constexpr double least_speed_mm_s = 110;  // slower, and the player is only creeping up to the ball
constexpr double max_slip = 0.5;          // sideways for each millimetre forward; more is a sweep
constexpr double least_depth_mm = 0.5;
constexpr double hidden_depth_mm = 18;  // of shaft that must be seen in the ball, if the tip itself is not
constexpr double sure_depth_mm = 5;     // a practice stroke may seem to come this close, so a stroke must carry further
constexpr double max_late_s = 0.15;     // a contact not believed by then never will be

/// The ball as a cue sees it.
struct Aim {
  GlassPoint direction;
  double side_mm = 0;   // of the cue's line, to the right of the ball's centre
  double depth_mm = 0;  // of the tip, past where that line meets the ball or comes nearest to it
};

Aim aim_of(GlassPoint tip, double azimuth, const GlassDisc& ball) {
  const GlassPoint direction{std::cos(azimuth), std::sin(azimuth)};
  const double side_mm = cross(direction, ball.centre - tip);
  const double half_chord_mm = std::sqrt(std::max(0.0, ball.radius_mm * ball.radius_mm - side_mm * side_mm));
  return {direction, side_mm, dot(direction, tip - ball.centre) + half_chord_mm};
}

/// The cue's line as it met the ball: the mean of the latest poses, the nearer to the ball the weightier.
CuePose pose_at_ball(const std::deque<TrackedCue>& recent, const GlassDisc& ball) {
  constexpr double span_s = 0.1;  // older poses fade
  constexpr double near_mm = 25;  // the butt swings up and down further from the ball
  const double now = recent.back().pose.t;
  CuePose mean;
  GlassPoint direction;
  double weights = 0;
  for (const TrackedCue& cue : recent) {
    const CuePose& pose = cue.pose;
    const Aim aim = aim_of(pose.tip, pose.azimuth, ball);
    const double weight = std::exp((pose.t - now) / span_s) / (near_mm * near_mm + aim.depth_mm * aim.depth_mm);
    weights += weight;
    direction = direction + aim.direction * weight;
    mean.tip = mean.tip + (pose.tip - aim.direction * aim.depth_mm) * weight;
    mean.height_mm += (pose.height_mm + aim.depth_mm * std::tan(pose.elevation)) * weight;
    mean.elevation += pose.elevation * weight;
  }
  return {now, mean.tip * (1 / weights), mean.height_mm / weights, std::atan2(direction.y, direction.x),
          mean.elevation / weights};
}

/// Whether the tip's last stretch of travel ran along the cue.
bool moves_along_cue(const std::deque<TrackedCue>& recent, GlassPoint direction) {
  constexpr double stretch_mm = 10;  // long enough to drown the noise
  GlassPoint travel;
  for (auto cue = recent.rbegin(); cue != recent.rend() && dot(travel, travel) < stretch_mm * stretch_mm; ++cue) {
    travel = recent.back().pose.tip - cue->pose.tip;
  }
  return std::abs(cross(direction, travel)) < max_slip * dot(direction, travel);
}

/// Whether the tip has lately paused close to the ball, as a player's does and a carried one does not.
bool has_rested_at(const std::deque<TrackedCue>& recent, const GlassDisc& ball) {
  constexpr double close_mm = 90;
  constexpr double pause_s = 0.1;
  constexpr double drift_mm = 12;
  auto since = recent.begin();
  for (const TrackedCue& cue : recent) {
    if (cue.tip_hidden) continue;
    while (distance(since->pose.tip, cue.pose.tip) > drift_mm) ++since;
    const double depth_mm = aim_of(cue.pose.tip, cue.pose.azimuth, ball).depth_mm;
    if (cue.pose.t - since->pose.t >= pause_s && depth_mm > -close_mm && depth_mm < least_depth_mm) return true;
  }
  return false;
}

}  // namespace

CueReading StrokeDetector::update(double t, const std::optional<TrackedCue>& cue,
                                  const std::optional<GlassDisc>& ball) {
  const bool lost = !recent_.empty() && t - recent_.back().pose.t > lost_s;
  if (ball != ball_ || lost || (cue && cue->newly_found)) {
    state_ = State::idle;
    recent_.clear();
    ball_ = ball;
  }
  if (!cue) return {};
  CueReading reading{.pose = cue->pose};
  if (!ball) return reading;
  if (cue->repeated) {
    reading.addressing = state_ == State::addressing;
    return reading;
  }
  remember(*cue);
  reading.stroke = advance(cue->pose);
  reading.addressing = state_ == State::addressing || reading.stroke;
  return reading;
}

void StrokeDetector::remember(const TrackedCue& cue) {
  recent_.push_back(cue);
  while (recent_.size() > max_history || cue.pose.t - recent_.front().pose.t > history_s) recent_.pop_front();
}

std::optional<Stroke> StrokeDetector::advance(const CuePose& pose) {
  const Aim aim = aim_of(pose.tip, pose.azimuth, *ball_);
  const bool low = pose.height_mm + std::min(aim.depth_mm, 0.0) * std::tan(pose.elevation) < max_height_mm;
  const bool on_line = low && std::abs(aim.side_mm) < on_line_radii * ball_->radius_mm && aim.depth_mm > -max_gap_mm;
  const bool short_of_ball = aim.depth_mm < least_depth_mm;
  const bool has_entered = aim.depth_mm >= (recent_.back().tip_hidden ? hidden_depth_mm : least_depth_mm);
  if (on_line && short_of_ball) on_line_at_ = pose.t;

  switch (state_) {
    case State::idle:
      if (on_line && short_of_ball) state_ = State::aiming;
      aiming_since_ = pose.t;
      break;
    case State::aiming:
      if (!on_line || !short_of_ball) {
        state_ = State::idle;
      } else if (pose.t - aiming_since_ >= address_s &&
                 (!recent_.back().height_guessed || has_rested_at(recent_, *ball_))) {
        state_ = State::addressing;
      }
      break;
    case State::addressing:
      if (const auto stroke = has_entered ? stroke_through() : std::nullopt) {
        state_ = State::idle;
        return stroke;
      }
      if (pose.t - on_line_at_ > stray_s) state_ = State::idle;
      break;
  }
  return std::nullopt;
}

std::optional<Stroke> StrokeDetector::stroke_through() const {
  const CuePose line = pose_at_ball(recent_, *ball_);
  const Aim aim = aim_of(line.tip, line.azimuth, *ball_);
  if (std::abs(aim.side_mm) >= ball_->radius_mm || line.height_mm >= max_height_mm ||
      !moves_along_cue(recent_, aim.direction)) {
    return std::nullopt;
  }

  const auto depth_mm = [&](GlassPoint tip) { return aim.depth_mm + dot(aim.direction, tip - line.tip); };
  std::vector<Depth> approach;
  for (const TrackedCue& cue : recent_) {
    for (const TipSample& sample : cue.samples) approach.push_back({sample.t, depth_mm(sample.tip), sample.sigma_mm});
  }
  std::ranges::sort(approach, {}, &Depth::t);
  const auto contact = find_contact(approach);
  if (!contact || contact->speed_mm_s < least_speed_mm_s || line.t - contact->t > max_late_s) return std::nullopt;

  const bool braking = contact->speed_mm_s * contact->speed_mm_s < -2 * contact->acceleration_mm_s2 * 2 * sure_depth_mm;
  if (braking && depth_mm(recent_.back().pose.tip) < sure_depth_mm) return std::nullopt;
  return Stroke{.t = contact->t,
                .speed = contact->speed_mm_s / 1000 / std::cos(line.elevation),
                .azimuth = line.azimuth,
                .elevation = line.elevation,
                .side = aim.side_mm / ball_->radius_mm};
}

}  // namespace baize::vision
