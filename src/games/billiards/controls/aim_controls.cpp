#include "games/billiards/controls/aim_controls.hpp"

#include <algorithm>
#include <cmath>

#include "ui/cue_line.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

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

ui::Widget AimControls::slider(bool enabled) {
  ui::Widget widget = slider_.widget(enabled, [this](double power) { release(power); });
  if (pull_.pulling()) widget.follow = {};  // it shows that pull, and no other finger may take it over
  return widget;
}

ui::Widget AimControls::wheel(bool enabled) {
  return wheel_.widget(enabled, [this](double turn) {
    if (!locked()) turn_to(azimuth_ + turn);
  });
}

SpinSetting AimControls::spin_setting(bool enabled) {
  SpinSetting setting{.spin = shown_spin(), .furthest = furthest_tip_};
  if (!enabled || (addressing_ && cue_gives_height())) return setting;
  setting.set_height = [this](double height) { spin_.tip = {held_within(furthest_tip_, spin_.tip.x, height), height}; };
  setting.set_tip = [this](GlassPoint tip) { spin_.tip = {addressing_ ? 0 : tip.x, tip.y}; };
  if (!addressing_) setting.set_elevation = [this](double elevation) { spin_.elevation = elevation; };
  return setting;
}

void AimControls::turn_to(double azimuth) {
  azimuth_ = azimuth;
  turned_ = true;
  touched_ = true;
  real_cue_in_use_ = false;
}

void AimControls::release(double power) {
  touched_ = true;
  released_ = intended();
  released_->speed = slider_speed(power);
  slider_.mark(power);
}

void AimControls::touch_cloth(const touch::Gesture& gesture, const CueLie& lie, bool may_aim, bool may_pull) {
  const bool was_pulling = pull_.pulling();
  if (slider_.held()) pull_.let_go();
  const std::optional<double> power = pull_.released(gesture, lie, may_pull && !locked());
  if (was_pulling || pull_.pulling()) slider_.follow(pull_.power());
  if (power) release(*power);
  if (slider_.power() > 0) real_cue_in_use_ = false;

  if (locked() || was_pulling) return swing_.let_go();
  if (gesture.kind != touch::Gesture::Kind::drag || !pull_.holds(gesture.finger)) swing(gesture, lie.ball, may_aim);
}

void AimControls::swing(const touch::Gesture& gesture, GlassDisc ball, bool may_begin) {
  const auto aim_at = [this](double azimuth) {
    pull_.let_go();  // a finger that rests on the cue is on it no longer
    turn_to(azimuth);
  };
  // A tap aims even while another finger rests on the cloth; a swing belongs to one finger.
  const auto clear_of_ball = [&](GlassPoint point) { return distance(point, ball.centre) > ball.radius_mm; };
  const bool free = may_begin && clear_of_ball(gesture.start);
  if (gesture.kind == touch::Gesture::Kind::tap && free) aim_at(bearing(ball.centre, gesture.start));
  if (!swing_.follows(gesture, free)) return;
  if (gesture.kind == touch::Gesture::Kind::press) swung_from_ = azimuth_;
  if (gesture.kind == touch::Gesture::Kind::cancel && swinging_) azimuth_ = swung_from_;  // it was no finger after all
  swinging_ = gesture.kind == touch::Gesture::Kind::drag;
  if (swinging_ && clear_of_ball(gesture.at) && clear_of_ball(swung_to_))
    aim_at(azimuth_ + (bearing(ball.centre, gesture.at) - bearing(ball.centre, swung_to_)));
  swung_to_ = gesture.at;
}

std::optional<GlassPoint> AimControls::swinging_finger() const {
  return swing_.held() && swinging_ ? std::optional(swung_to_) : std::nullopt;
}

std::optional<physics::Strike> AimControls::cue(const vision::CueReading& reading, GlassDisc ball, double now) {
  if (reading.pose) lost_.reset();
  if (!reading.pose && addressing_) lost_ = {*pose_, now};
  // One that lies on the glass has come into sight only once, so a finger can have the drawn cue back.
  const bool appears = reading.pose && !pose_ && !under_a_finger();
  pose_ = reading.pose;
  drawn_radius_mm_ = ball.radius_mm;
  addressing_ = pose_ && reading.addressing && !slider_.held();
  real_cue_in_use_ = real_cue_in_use_ || appears || addressing_ || reading.stroke;
  if (addressing_) {
    azimuth_ = pose_->azimuth;
    contact_.see(*pose_, cross(pose_->tip - ball.centre, heading(azimuth_)) / ball.radius_mm);
    pull_.let_go();  // it was the bridge hand
    slider_.let_go();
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
                         .elevation = std::max(0.0, stroke.elevation),
                         .side = held_within(furthest_tip_, meant(stroke.side), 0)};
  // A stroke too quick for its height to be told is played as it was lined up.
  const std::optional<double> tip_height_mm = stroke.tip_height_mm ? stroke.tip_height_mm : contact_.height_mm();
  if (spin_from_cue_ && tip_height_mm && !contact_.untold()) {
    // With no ball to feel, the tip easily passes far too high or low. That is never made a miscue.
    const double height = height_on_ball(*tip_height_mm, strike.elevation, stroke.side, drawn_radius_mm_);
    strike.height = held_within(tip_limit, meant(height), strike.side);
  } else {
    strike.height = held_within(furthest_tip_, spin_.tip.y, strike.side);
  }
  return strike;
}

physics::Strike AimControls::intended() const {
  if (addressing_)
    return real_strike(
        {.speed = medium_cue, .azimuth = azimuth_, .elevation = pose_->elevation, .side = contact_.side()});
  return {.speed = power() > 0 ? slider_speed(power()) : marked_speed_.value_or(medium_cue),
          .azimuth = azimuth_,
          .elevation = spin_.elevation,
          .side = spin_.tip.x,
          .height = spin_.tip.y};
}

Spin AimControls::shown_spin() const {
  if (!addressing_) return spin_;
  const physics::Strike strike = intended();
  return {{strike.side, strike.height}, std::max(0.0, contact_.elevation())};
}

bool AimControls::height_is_cut() const {
  constexpr double noticeable = 0.05;  // ball radii
  return addressing_ && !cue_gives_height() && std::abs(intended().height - spin_.tip.y) > noticeable;
}

void AimControls::open_with(const physics::Strike& strike) {
  touched_ = true;
  azimuth_ = strike.azimuth;
  spin_ = {{strike.side, strike.height}, strike.elevation};
}

void AimControls::line_up(const physics::Strike& strike) {
  open_with(strike);
  marked_speed_ = strike.speed;
  slider_.mark(slider_power(strike.speed));
}

void AimControls::reset() {
  marked_speed_.reset();
  let_go();
  if (!keeps_spin_) spin_ = {};
}

void AimControls::let_go() {
  slider_.let_go();
  wheel_.let_go();
  pull_.let_go();
  swing_.let_go();
  pose_.reset();
  lost_.reset();
  addressing_ = false;
  contact_ = {};
}

void AimControls::draw_cue_line(render::Layer& layer, double now) const {
  constexpr double fade_seconds = 0.6;
  if (pose_) ui::draw_cue_line(layer, *pose_, addressing_);
  if (lost_ && now - lost_->second < fade_seconds) {
    ui::draw_cue_line(layer, lost_->first, true, 1, 1 - (now - lost_->second) / fade_seconds);
  }
}

}  // namespace baize::games::billiards
