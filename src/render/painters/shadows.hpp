#pragma once

#include "render/painters/stage.hpp"

namespace baize::render {

struct Shadows {
  Layer on_floor;
  /// Seen from above where nothing can hide them, so that they can lie on the glass, at half the cost.
  Layer in_the_open;
};

/// What the balls, and in the room the cue, cast on the floor: a soft shadow from each lamp that is on, and the dark
/// where a ball rests.
Shadows shadows_of(const Scene& scene, const Stage& stage);

}  // namespace baize::render
