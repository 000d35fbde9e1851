#include "games/table/floor_plan.hpp"

#include <algorithm>

#include <glm/common.hpp>

#include "render/venue.hpp"

namespace baize::games {

FloorPlan::FloorPlan(const TableLook& table)
    : mm_per_metre(static_cast<float>(table.mm_per_metre)),
      noses(metres(table.corner)),
      bed(noses + metres(table.cushion_mm)),
      outer(noses + metres(table.rail_mm)),
      nose_height(metres(table.nose_mm)),
      rail_height(nose_height + 0.007F),
      lamps{{{-0.68F * noses.x, 0, lamp_height}, {0, 0, lamp_height}, {0.68F * noses.x, 0, lamp_height}}} {}

render::Eye FloorPlan::kept_clear(render::Eye eye) const {
  constexpr double margin = 0.45;  // from walls, floor and ceiling, which leaves room for the furniture
  constexpr double above_rails = 0.1;
  eye.focus = glm::clamp(eye.focus, glm::dvec3(-outer, -0.3), glm::dvec3(outer, 0.5));
  eye.elevation = std::clamp(eye.elevation, -0.05, 1.45);
  eye.distance = std::max(eye.distance, 0.35);

  eye = drawn_inside(eye, {glm::dvec2(-walls) + margin, floor + margin},
                     {glm::dvec2(walls) - margin, ceiling - margin / 3});

  // It climbs a slope as it nears the table, and so never jumps.
  const glm::dvec3 at = eye.position();
  const double lowest = rail_height + above_rails - std::max(0.0F, render::outside_box(at, outer) - 0.2F);
  eye.focus.z += std::max(0.0, lowest - at.z);
  return eye;
}

}  // namespace baize::games
