#pragma once

#include "render/lens.hpp"
#include "render/painters/gl.hpp"
#include "render/venue.hpp"

namespace baize::render {

/// What every painter of one frame has to know.
struct Stage {
  gl::Viewport viewport;
  const Venue& venue;
  Lens lens;
  Look look;
  Quality quality = Quality::normal;

  /// Of the floor's millimetres.
  float mm_per_metre() const { return venue.mm_per_metre.value_or(1000); }
  glm::vec2 metres(GlassPoint point) const { return glm::vec2(point.x, point.y) / mm_per_metre(); }
  float metres(double mm) const { return static_cast<float>(mm) / mm_per_metre(); }
  /// One of the venue's three: its place, and its strength, which is 0 unless it is there and on.
  glm::vec4 lamp(std::size_t index) const;
  /// How strongly the floor mirrors, as it is seen now.
  float mirror() const { return look.reflections && lens.position() ? venue.mirror : 0; }

  /// Makes the program current, with the uniforms of shaders/common.glsl.
  void use(const gl::Program& program) const;
  /// Where shine is seen from. From straight above that is someone who leans over the near edge, since an eye among
  /// the lamps would see their glints on every number.
  glm::vec3 viewer() const { return lens.position().value_or(glm::dvec3(0, -1.3, 2.6)); }
};

}  // namespace baize::render
