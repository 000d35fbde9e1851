#pragma once

#include "render/floor_plan.hpp"
#include "render/model/mesh.hpp"

// All that stands still, made by code.
namespace baize::render {

/// The bed, the cushions and the pockets.
void add_cloth(Mesh& mesh, const Table& table);
/// The rails, the body and the legs.
void add_woodwork(Mesh& mesh, const Table& table, bool with_legs);
/// Plain ground, for as much as shows round the table from above.
void add_ground(Mesh& mesh, glm::vec2 half_size);
void add_room(Mesh& mesh, const FloorPlan& plan);
void add_lamps(Mesh& mesh, const FloorPlan& plan, const Look& look);

/// The lights on the walls, which are always on.
std::vector<glm::vec3> sconces();

}  // namespace baize::render
