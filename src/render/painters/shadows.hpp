#pragma once

#include "render/floor_plan.hpp"

namespace baize::render {

/// What the balls and the cue cast on the cloth: a soft shadow from each lamp that is on, and the dark where a ball
/// rests.
Layer shadows_of(const Scene& scene, const FloorPlan& plan);

}  // namespace baize::render
