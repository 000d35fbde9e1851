#pragma once

#include "render/floor_plan.hpp"
#include "render/lens.hpp"
#include "render/painters/gl.hpp"
#include "render/venue.hpp"

namespace baize::render {

/// What every painter of one frame has to know.
struct Stage {
  gl::Viewport viewport;
  FloorPlan plan;
  Lens lens;
  Look look;
  Quality quality = Quality::normal;
  Colour cloth;  ///< or a venue's ground
  const Venue* venue = nullptr;

  /// How strongly the floor mirrors, as it is seen now.
  float mirror() const { return venue != nullptr && look.reflections && lens.position() ? venue->mirror : 0; }

  /// Makes the program current, with the uniforms of shaders/common.glsl.
  void use(const gl::Program& program) const;
  /// Where shine is seen from. From straight above that is someone who leans over the near rail, since an eye among
  /// the lamps would see their glints on every number.
  glm::vec3 viewer() const { return lens.position().value_or(glm::dvec3(0, -1.3, 2.6)); }
};

}  // namespace baize::render
