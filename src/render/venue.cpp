#include "render/venue.hpp"

#include <algorithm>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace baize::render {

float Venue::lamps_opacity(glm::vec3 eye) const {
  if (!lamps) return 0;
  float opacity = 1;
  for (const glm::vec3& lamp : lamps->places) {
    opacity = std::min(opacity, glm::smoothstep(0.45F, 0.7F, glm::distance(eye, lamp)));
    if (eye.z <= lamp.z) continue;
    const glm::vec2 hidden = eye + (lamp - eye) * (eye.z / (eye.z - lamp.z));
    const float spread = lamps->radius * eye.z / (eye.z - lamp.z);
    opacity = std::min(opacity, glm::smoothstep(1.05F * spread, 1.3F * spread, outside_box(hidden, half_size)));
  }
  return opacity;
}

const Venue& venue_of(const Scene& scene) {
  static const Venue empty{.mm_per_metre = 420};
  return scene.venue ? *scene.venue : empty;
}

Eye EyeBox::operator()(Eye eye) const {
  constexpr double nearest = 1;  // m; clear of a prop at the focus
  eye.focus = glm::clamp(eye.focus, glm::dvec3(-half_size, 0), glm::dvec3(half_size, most.z / 2));
  eye.elevation = std::clamp(eye.elevation, 0.03, 1.45);
  eye.distance = std::max(eye.distance, nearest);
  eye = drawn_inside(eye, least, most);
  eye.focus.z += std::max(0.0, least.z - eye.position().z);
  return eye;
}

float outside_box(glm::vec2 point, glm::vec2 half_size) {
  const glm::vec2 beyond = glm::abs(point) - half_size;
  return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

}  // namespace baize::render
