#include "vision/stroke/stroke_detector.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "vision/stroke/stroke_through.hpp"

namespace baize::vision {
namespace {

constexpr double address_s = 0.2;  // a cue that only passes by points at the ball for less
constexpr double stray_s = 0.25;   // a backswing may point off the ball for this long
constexpr double lost_s = 1.5;     // or leave the picture for this long
constexpr double history_s = 0.8;  // the slowest swing
constexpr std::size_t max_history = 256;
constexpr double max_gap_mm = 400;     // from further off, nobody is about to strike
constexpr double on_line_radii = 1.5;  // wider than the ball, so that a tremor at its edge does not end the address
constexpr double least_depth_mm = 0.5;
constexpr double hidden_depth_mm = 18;  // of shaft that must be seen in the ball, if the tip itself is not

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
  if (ball != ball_) addressed_.reset();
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
  recent_.push_back(*cue);
  while (recent_.size() > max_history || cue->pose.t - recent_.front().pose.t > history_s) recent_.pop_front();
  reading.stroke = advance(cue->pose);
  reading.addressing = state_ == State::addressing || reading.stroke;
  return reading;
}

/// Whether a cue is back on the line by which it has just addressed the ball, as after a backswing that lost it.
bool StrokeDetector::resumes_address(const CuePose& pose) const {
  constexpr double same_line = radians(5);
  constexpr double resume_s = 0.6;
  return addressed_ && pose.t - addressed_->t < resume_s &&
         std::cos(pose.azimuth - addressed_->azimuth) > std::cos(same_line);
}

std::optional<Stroke> StrokeDetector::advance(const CuePose& pose) {
  const Aim aim = aim_of(pose.tip, pose.azimuth, *ball_);
  const bool low =
      pose.height_mm + std::min(aim.depth_mm, 0.0) * std::tan(pose.elevation) < max_height_mm(pose.elevation);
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
      } else if (resumes_address(pose) || (pose.t - aiming_since_ >= address_s &&
                                           (!recent_.back().height_guessed || has_rested_at(recent_, *ball_)))) {
        state_ = State::addressing;
      }
      break;
    case State::addressing:
      if (const auto stroke = has_entered ? stroke_through(recent_, *ball_) : std::nullopt) {
        state_ = State::idle;
        addressed_.reset();
        return stroke;
      }
      if (on_line && short_of_ball) addressed_ = pose;
      if (pose.t - on_line_at_ > stray_s) state_ = State::idle;
      break;
  }
  return std::nullopt;
}

}  // namespace baize::vision
