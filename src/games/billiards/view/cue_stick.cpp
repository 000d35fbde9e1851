#include "games/billiards/view/cue_stick.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace baize::games::billiards {
namespace {

using physics::Vec2;
using physics::Vec3;

constexpr double shaft_radius = 0.011;  // m, with a little air
constexpr double rail_top = 0.047;
constexpr double steepest = 1.1;

/// The least elevation at which a cue from that point, running back that way, clears the rail and the other balls.
double clearing_elevation(const physics::Table& table, std::span<const physics::Ball> balls, physics::BallId own,
                          Vec3 tip, Vec2 back) {
  const Vec2 to_noses = (Vec2{table.length(), table.width()} / 2.0 - physics::flat(tip) * glm::sign(back)) /
                        glm::max(glm::abs(back), 1e-9);
  double elevation =
      std::atan2(rail_top + shaft_radius - tip.z, std::max(0.0, std::min(to_noses.x, to_noses.y)) + 0.015);
  const double reach = table.ball_radius() + shaft_radius;
  for (const physics::Ball& ball : balls) {
    const Vec3 way = ball.pos - tip;
    const double behind = glm::dot(physics::flat(way), back);
    const double aside = glm::dot(physics::flat(way), physics::left_of(back));
    if (ball.id == own || behind <= 0 || behind > render::Cue::length || std::abs(aside) >= reach) continue;
    const double section = std::sqrt(reach * reach - aside * aside);
    elevation =
        std::max(elevation, std::atan2(way.z, behind) + std::asin(std::min(1.0, section / std::hypot(behind, way.z))));
  }
  return std::min(elevation, steepest);
}

}  // namespace

CueStick::CueStick(const physics::Table& table, std::span<const physics::Ball> balls, const physics::Strike& strike)
    : speed_(strike.speed), draw_(0.085 * std::sqrt(strike.speed)) {
  const Vec3 centre = physics::ball_of(balls, strike.ball).pos;
  const Vec2 ahead = physics::towards(strike.azimuth);
  const auto lined_up = [&](double elevation) {
    const Vec3 way{ahead * std::cos(elevation), -std::sin(elevation)};
    const Vec3 right{-physics::left_of(ahead), 0};
    const double depth = std::sqrt(std::max(0.0, 1 - strike.side * strike.side - strike.height * strike.height));
    const Vec3 contact = right * strike.side + glm::cross(right, way) * strike.height - way * depth;
    return render::Cue{.tip = centre + contact * table.ball_radius(), .way = way, .ball = centre};
  };
  touching_ =
      lined_up(std::max(strike.elevation, clearing_elevation(table, balls, strike.ball, lined_up(0).tip, -ahead)));
}

render::Cue CueStick::back_by(double metres) const {
  render::Cue cue = touching_;
  cue.tip -= cue.way * metres;
  return cue;
}

std::optional<render::Cue> CueStick::swinging(double seconds) const {
  constexpr double gone_seconds = 0.6;
  if (seconds >= gone_seconds) return std::nullopt;
  if (seconds < 0) {
    const double forward = std::max(0.0, 1 + seconds / forward_seconds);
    return back_by((rest_gap + draw_ * glm::smoothstep(-0.8, -0.25, seconds)) * (1 - forward * forward));
  }
  const double above_cloth = (touching_.tip.z - shaft_radius / 2) / std::max(-touching_.way.z, 1e-3);
  render::Cue cue = back_by(-std::min({0.025 * speed_, 0.12, above_cloth}) * (1 - std::exp(-25 * seconds)));
  const double leaving = glm::smoothstep(0.25, gone_seconds, seconds);
  cue.tip.z += 0.1 * leaving;
  cue.opacity = 1 - leaving;
  cue.struck = true;
  return cue;
}

}  // namespace baize::games::billiards
