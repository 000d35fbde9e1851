#pragma once

#include "render/floor_plan.hpp"
#include "render/model/mesh.hpp"
#include "render/venue.hpp"

namespace baize::render {

/// A lamp's light on the cloth straight below it, and the room's own. At 1 a material shows in its own colour.
constexpr float lamp_strength = 0.5F;
constexpr float ambient_light = 0.17F;

/// Works the light that falls on each vertex into its colour. Nothing of a mesh moves, so this is done once, and a
/// frame pays nothing for soft shadows or for any number of lights.
void light(Mesh& mesh, const Table& table, const Look& look);
void light(Mesh& mesh, const Venue& venue, const Look& look);

}  // namespace baize::render
