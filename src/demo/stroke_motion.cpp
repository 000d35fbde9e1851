#include "demo/stroke_motion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/angles.hpp"

namespace baize::demo {
namespace {

// Seconds from the start.
constexpr double on_line_at = 1.2;
constexpr double feathered_at = 1.4;
constexpr double drawn_back_at = 1.85;
constexpr double swings_at = 1.95;
constexpr double staying_down_seconds = 0.6;

constexpr double addressing_gap_mm = 15;
constexpr double feather_mm = 35;
constexpr double backswing_mm = 70;  // and as far again through the ball
constexpr double bridge_length_mm = 200;
constexpr double tip_height_mm = 18;  // a finger's width, at contact
constexpr double away_mm = 1500;      // from there no part of the player is in the camera's view
constexpr double first_sighting = radians(6);

/// From 0 to 1, and at rest at both ends.
double eased(double seconds, double from, double to) {
  return (1 - std::cos(std::numbers::pi * std::clamp((seconds - from) / (to - from), 0.0, 1.0))) / 2;
}

}  // namespace

/// The forearm is a pendulum, which is fastest as the tip meets the ball.
double StrokeMotion::swing_seconds() const { return std::numbers::pi * backswing_mm / (1000 * stroke_.speed); }

double StrokeMotion::contact_seconds() const { return swings_at + swing_seconds() / 2; }

double StrokeMotion::seconds() const { return swings_at + swing_seconds() + staying_down_seconds + stepping_seconds; }

double StrokeMotion::gap_mm(double seconds) const {
  const double feather = std::sin(std::numbers::pi * eased(seconds, stepping_seconds, feathered_at));
  return addressing_gap_mm + feather_mm * feather +
         (backswing_mm - addressing_gap_mm) * eased(seconds, feathered_at, drawn_back_at) -
         2 * backswing_mm * eased(seconds, swings_at, swings_at + swing_seconds());
}

void StrokeMotion::see_line(double azimuth, double seconds) {
  constexpr double heed = 0.3;  // of each glance, so that one frame's noise counts for little
  if (seconds < on_line_at || seconds > feathered_at) return;
  correction_ = std::lerp(correction_, std::remainder(stroke_.azimuth - azimuth, radians(360)), heed);
}

Posture StrokeMotion::at(double seconds) const {
  const double short_of_place = std::max(stepping_seconds - std::min(seconds, this->seconds() - seconds), 0.0);
  const double stepped_back_mm = away_mm * std::pow(short_of_place / stepping_seconds, 3);
  const double azimuth = stroke_.azimuth + first_sighting * (1 - eased(seconds, 0, on_line_at)) +
                         correction_ * eased(seconds, feathered_at, drawn_back_at);
  const GlassPoint way{std::cos(azimuth), std::sin(azimuth)};
  const double gap = gap_mm(seconds);
  return {.cue = {.tip = ball_.centre - way * (ball_.radius_mm + gap * std::cos(stroke_.elevation) + stepped_back_mm),
                  .height_mm = tip_height_mm + gap * std::sin(stroke_.elevation),
                  .azimuth = azimuth,
                  .elevation = stroke_.elevation},
          .bridge = ball_.centre - way * (bridge_length_mm + stepped_back_mm)};
}

}  // namespace baize::demo
