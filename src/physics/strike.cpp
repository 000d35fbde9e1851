#include "physics/strike.hpp"

#include <algorithm>
#include <cmath>

namespace baize::physics {
namespace {

/// The tip's impulse for a cue at 1 m/s that pushes in a given direction, per unit of the ball's mass. With the push
/// along the cue this is Alciatore's TP A.30. Any of it across the cue meets only the end mass, so a miscue is feeble.
Vec3 impulse_along(const Vec3& push, const Vec3& along, const Vec3& contact, const Parameters& parameters) {
  const double axial = glm::dot(push, along);
  const Vec3 across = glm::cross(push, along);
  double mobility = 1 + 2.5 * (1 - square(glm::dot(push, contact)));
  mobility += parameters.ball_mass / parameters.cue_mass * square(axial);
  if (across != Vec3{0}) mobility += parameters.ball_mass / parameters.cue_end_mass * glm::dot(across, across);
  return (1 + parameters.tip_restitution) * axial / mobility * push;
}

/// A tip that slips pushes along the edge of its cone of friction.
Vec3 slipping_push(const Vec3& along, const Vec3& contact, double tip_friction) {
  const Vec3 slip = glm::normalize(along - glm::dot(along, contact) * contact);
  return glm::normalize(tip_friction * slip - contact);
}

/// The ball has to push the end of the shaft aside, and so heads away from the side struck (TP A.31).
Vec3 squirted(const Vec3& impulse, double side, const Parameters& parameters) {
  const double lever_squared = std::max(1 - square(side), 0.0);
  const double tangent = 2.5 * side * std::sqrt(lever_squared) /
                         (1 + parameters.ball_mass / parameters.cue_end_mass + 2.5 * lever_squared);
  return {(flat(impulse) + tangent * left_of(flat(impulse))) / std::sqrt(1 + square(tangent)), impulse.z};
}

}  // namespace

bool is_miscue(const Strike& strike, const Parameters& parameters) {
  if (!parameters.tip_friction) return false;
  const double grip_squared = square(*parameters.tip_friction);
  return square(strike.side) + square(strike.height) > grip_squared / (1 + grip_squared);
}

Motion struck(const Motion& ball, const Strike& strike, const Parameters& parameters) {
  const Vec2 heading = towards(strike.azimuth);
  const Vec3 along{std::cos(strike.elevation) * heading, -std::sin(strike.elevation)};
  const Vec3 left{left_of(heading), 0};
  const double depth = std::sqrt(std::max(1 - square(strike.side) - square(strike.height), 0.0));
  const Vec3 contact = strike.height * glm::cross(along, left) - strike.side * left - depth * along;
  const double closing = std::max(strike.speed - glm::dot(ball.vel, along), 0.0);

  const bool slips = is_miscue(strike, parameters);
  const Vec3 push = slips ? slipping_push(along, contact, *parameters.tip_friction) : along;
  const Vec3 impulse = closing * impulse_along(push, along, contact, parameters);
  return {ball.pos, ball.vel + (slips ? impulse : squirted(impulse, strike.side, parameters)),
          ball.spin + 2.5 / parameters.ball_radius * glm::cross(contact, impulse)};
}

}  // namespace baize::physics
