#pragma once

#include <array>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "games/table/table_look.hpp"

namespace baize::games {

/// Where things stand in the room, in metres of the table frame: the cloth is at height 0.
struct FloorPlan {
  static constexpr float floor = -0.78F;
  static constexpr float ceiling = 2.3F;
  static constexpr glm::vec2 walls{4.1F, 3.3F};
  static constexpr float apron = -0.25F;      ///< the underside of the table's body
  static constexpr float lamp_height = 1.0F;  ///< of the shades' rims
  static constexpr float shade_radius = 0.18F;

  explicit FloorPlan(const TableLook& table);

  glm::vec2 metres(GlassPoint point) const { return glm::vec2(point.x, point.y) / mm_per_metre; }
  float metres(double mm) const { return static_cast<float>(mm) / mm_per_metre; }

  /// The nearest eye to this one that is inside the room, and outside the table.
  render::Eye kept_clear(render::Eye eye) const;

  float mm_per_metre;
  // Half sizes.
  glm::vec2 noses;
  glm::vec2 bed;  ///< to the wood
  glm::vec2 outer;
  float nose_height;
  float rail_height;
  std::array<glm::vec3, 3> lamps;
};

}  // namespace baize::games
