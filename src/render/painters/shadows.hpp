#pragma once

#include "render/painters/stage.hpp"

namespace baize::render {

/// What the balls, and in the room the cue, cast on the floor: a soft shadow from each lamp that is on, and the dark
/// where a ball rests.
Layer shadows_of(const Scene& scene, const Stage& stage);

}  // namespace baize::render
