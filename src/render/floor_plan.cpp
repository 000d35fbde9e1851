#include "render/floor_plan.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace baize::render {

FloorPlan::FloorPlan(const Table& table)
    : mm_per_metre(static_cast<float>(table.mm_per_metre)),
      noses(metres(table.corner)),
      bed(noses + metres(table.cushion_mm)),
      outer(noses + metres(table.rail_mm)),
      nose_height(metres(table.nose_mm)),
      rail_height(nose_height + 0.007F),
      lamps{{{-0.68F * noses.x, 0, lamp_height}, {0, 0, lamp_height}, {0.68F * noses.x, 0, lamp_height}}} {}

Eye FloorPlan::kept_clear(Eye eye) const {
  constexpr double margin = 0.45;  // from walls, floor and ceiling, which leaves room for the furniture
  constexpr double above_rails = 0.1;
  eye.focus = glm::clamp(eye.focus, glm::dvec3(-outer, -0.3), glm::dvec3(outer, 0.5));
  eye.elevation = std::clamp(eye.elevation, -0.05, 1.45);
  eye.distance = std::max(eye.distance, 0.35);

  eye = drawn_inside(eye, {glm::dvec2(-walls) + margin, floor + margin},
                     {glm::dvec2(walls) - margin, ceiling - margin / 3});

  // It climbs a slope as it nears the table, and so never jumps.
  const glm::dvec3 at = eye.position();
  const double lowest = rail_height + above_rails - std::max(0.0F, outside_box(at, outer) - 0.2F);
  eye.focus.z += std::max(0.0, lowest - at.z);
  return eye;
}

float FloorPlan::lamps_opacity(const Eye& eye) const {
  const glm::vec3 at = eye.position();
  float opacity = 1;
  for (const glm::vec3& lamp : lamps) {
    opacity = std::min(opacity, glm::smoothstep(0.45F, 0.7F, glm::distance(at, lamp)));
    if (at.z <= lamp.z) continue;
    const glm::vec2 hidden = at + (lamp - at) * (at.z / (at.z - lamp.z));
    const float spread = shade_radius * at.z / (at.z - lamp.z);
    opacity = std::min(opacity, glm::smoothstep(1.05F * spread, 1.3F * spread, outside_box(hidden, outer)));
  }
  return opacity;
}

float outside_box(glm::vec2 point, glm::vec2 half_size) {
  const glm::vec2 beyond = glm::abs(point) - half_size;
  return glm::length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F);
}

}  // namespace baize::render
