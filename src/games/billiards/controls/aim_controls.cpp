#include "games/billiards/controls/aim_controls.hpp"

#include <algorithm>
#include <cmath>

#include "ui/cue_line.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

using Kind = touch::Gesture::Kind;

// The fastest breaks are struck with the cue at about 10 m/s.
constexpr double fastest_cue = 10;
// The furthest from the centre, in ball radii, that a tip still meets the ball at all.
constexpr double ball_edge = 0.95;
// The guide is drawn for a medium stroke until the slider says otherwise, m/s.
constexpr double medium_cue = 2;

/// A player who means the centre misses it by a little, and so does the tracker. That gives no spin; an offset that
/// is plainly meant is kept as it was measured, with no step between the two.
double meant(double offset) {
  constexpr double unmeant = 0.12;  // ball radii
  constexpr double plainly_meant = 0.24;
  const double ramp = (std::abs(offset) - unmeant) * plainly_meant / (plainly_meant - unmeant);
  return ramp <= 0 ? 0 : std::copysign(std::min(ramp, std::abs(offset)), offset);
}

/// As much of an offset as keeps the tip within `limit` of the centre, when it is `across` off the other way too.
double held_within(double limit, double offset, double across) {
  const double most = std::sqrt(std::max(0.0, limit * limit - across * across));
  return std::clamp(offset, -most, most);
}

double bearing(GlassPoint from, GlassPoint to) { return std::atan2(to.y - from.y, to.x - from.x); }

GlassPoint heading(double azimuth) { return {std::cos(azimuth), std::sin(azimuth)}; }

}  // namespace

double slider_speed(double power) { return 0.1 + 1.4 * power + 6.5 * power * power * power; }

double slider_power(double speed) {
  double power = 0;
  for (int halvings = 1; halvings <= 20; ++halvings) {
    if (const double more = power + std::ldexp(1, -halvings); slider_speed(more) <= speed) power = more;
  }
  return power;
}

AimControls::AimControls(bool miscues) : furthest_tip_(miscues ? ball_edge : tip_limit) {}

std::optional<physics::Strike> AimControls::touch_controls(const touch::Gesture& gesture, const ControlBoxes& boxes) {
  const double turn = wheel_.turn(gesture, boxes.wheel);
  if (wheel_.held()) swung_to_ = gesture.at;
  if (!locked()) azimuth_ += turn;
  spin_.touch(gesture, boxes.spin);
  const std::optional<double> power = slider_.released(gesture, boxes.slider);
  if (!power) return std::nullopt;
  physics::Strike strike = intended();
  strike.speed = slider_speed(*power);
  return strike;
}

void AimControls::touch_cloth(const touch::Gesture& gesture, GlassDisc ball, bool may_begin) {
  if (locked()) swing_.let_go();
  // A tap aims even while another finger rests on the cloth; a swing belongs to one finger.
  const auto clear_of_ball = [&](GlassPoint point) { return distance(point, ball.centre) > ball.radius_mm; };
  const bool free = may_begin && clear_of_ball(gesture.start);
  if (gesture.kind == Kind::tap && free) azimuth_ = bearing(ball.centre, gesture.start);
  if (!swing_.follows(gesture, free)) return;
  if (gesture.kind == Kind::press) swung_from_ = azimuth_;
  if (gesture.kind == Kind::cancel && swinging_) azimuth_ = swung_from_;  // it was no finger after all
  swinging_ = gesture.kind == Kind::drag;
  if (swinging_ && clear_of_ball(gesture.at) && clear_of_ball(swung_to_)) {
    azimuth_ += bearing(ball.centre, gesture.at) - bearing(ball.centre, swung_to_);
  }
  swung_to_ = gesture.at;
}

bool AimControls::covers(GlassPoint point, const ControlBoxes& boxes) const {
  const auto on = [&](const render::Box& box) { return ui::reaches(box, point); };
  return on(boxes.slider) || on(boxes.wheel) || on(boxes.spin) || spin_.covers(point, boxes.spin);
}

std::optional<GlassPoint> AimControls::aiming_finger() const {
  return wheel_.held() || (swing_.held() && swinging_) ? std::optional(swung_to_) : std::nullopt;
}

std::optional<physics::Strike> AimControls::cue(const vision::CueReading& reading, GlassDisc ball, double now) {
  if (reading.pose) lost_.reset();
  if (!reading.pose && addressed_side_) lost_ = {*pose_, now};
  pose_ = reading.pose;
  drawn_radius_mm_ = ball.radius_mm;
  addressed_side_.reset();
  if (pose_ && reading.addressing && !slider_.held()) {
    azimuth_ = pose_->azimuth;
    addressed_side_ = cross(pose_->tip - ball.centre, heading(azimuth_)) / ball.radius_mm;
    contact_.see(*pose_, *addressed_side_);
  }
  if (!reading.stroke) return std::nullopt;
  azimuth_ = reading.stroke->azimuth;
  return real_strike(*reading.stroke);
}

bool AimControls::cue_is_lost(double now) const {
  constexpr double after_seconds = 0.3;  // a frame or two may be missed without a word
  constexpr double until_seconds = 2.5;
  return lost_ && now - lost_->second > after_seconds && now - lost_->second < until_seconds;
}

physics::Strike AimControls::real_strike(const vision::Stroke& stroke) const {
  physics::Strike strike{.speed = std::min(stroke.speed, fastest_cue),
                         .azimuth = stroke.azimuth,
                         .elevation = std::max(0.0, stroke.elevation)};
  // A stroke too quick for its height to be told is played as it was lined up.
  const std::optional<double> tip_height_mm = stroke.tip_height_mm ? stroke.tip_height_mm : contact_.height_mm();
  if (spin_from_cue_ && tip_height_mm && !contact_.untold()) {
    // With no ball to feel, the tip easily passes far too high or low. That is never made a miscue.
    const double height = height_on_ball(*tip_height_mm, strike.elevation, stroke.side, drawn_radius_mm_);
    strike.side = held_within(furthest_tip_, meant(stroke.side), 0);
    strike.height = held_within(tip_limit, meant(height), strike.side);
  } else {
    strike.height = spin_.height();
    strike.side = held_within(furthest_tip_, meant(stroke.side), strike.height);
  }
  return strike;
}

physics::Strike AimControls::intended() const {
  if (addressed_side_) {
    return real_strike({.speed = medium_cue,
                        .azimuth = azimuth_,
                        .elevation = pose_->elevation,
                        .side = spin_from_cue_ ? contact_.side() : *addressed_side_});
  }
  return {.speed = slider_.power() > 0 ? slider_speed(slider_.power()) : marked_speed_.value_or(medium_cue),
          .azimuth = azimuth_,
          .elevation = spin_.elevation(),
          .side = spin_.side(),
          .height = spin_.height()};
}

void AimControls::line_up(const physics::Strike& strike) {
  azimuth_ = strike.azimuth;
  marked_speed_ = strike.speed;
  spin_.set({strike.side, strike.height}, strike.elevation);
  slider_.mark(slider_power(strike.speed));
}

void AimControls::reset() {
  marked_speed_.reset();
  let_go();
  spin_ = SpinDisc(furthest_tip_);
}

void AimControls::let_go() {
  slider_.let_go();
  wheel_.let_go();
  swing_.let_go();
  spin_.let_go();
  pose_.reset();
  lost_.reset();
  addressed_side_.reset();
  contact_ = {};
}

void AimControls::draw_cue_line(render::Layer& layer, double now) const {
  constexpr double fade_seconds = 0.6;
  if (pose_) ui::draw_cue_line(layer, *pose_, addressed_side_.has_value());
  if (lost_ && now - lost_->second < fade_seconds) {
    ui::draw_cue_line(layer, lost_->first, true, 1, 1 - (now - lost_->second) / fade_seconds);
  }
}

void AimControls::draw_controls(render::Layer& layer, const ControlBoxes& boxes, bool enabled) const {
  slider_.draw(layer, boxes.slider, enabled);
  wheel_.draw(layer, boxes.wheel, enabled);
  spin_.draw(layer, boxes.spin);
}

}  // namespace baize::games::billiards
