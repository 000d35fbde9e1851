#pragma once

#include <optional>

#include <glm/mat4x4.hpp>

#include "core/glass.hpp"
#include "render/scene.hpp"

namespace baize::render {

/// Carries the venue's frame, in metres, to the glass and back.
class Lens {
 public:
  /// From straight above, with no perspective.
  Lens(GlassSize picture, double mm_per_metre, glm::dvec2 centre = {});
  /// It sees as far as `far` metres.
  Lens(GlassSize picture, const Eye& eye, double far = 30);

  const glm::dmat4& to_clip() const { return to_clip_; }
  /// Nothing from straight above.
  const std::optional<glm::dvec3>& position() const { return position_; }
  /// The millimetres of glass that a metre takes; in perspective, at a distance of one.
  double scale() const { return scale_; }

  /// Through this, all is seen as it is mirrored in the level at height 0.
  Lens mirrored() const;

  GlassPoint to_glass(glm::dvec3 point) const;
  /// Where the line of sight through a point of the glass comes down to that height, if it does.
  std::optional<glm::dvec2> to_level(GlassPoint point, double height) const;

 private:
  glm::dvec2 half_picture_;
  double scale_;
  glm::dmat4 to_clip_{1};
  std::optional<glm::dvec3> position_;
};

/// The one that a scene is drawn through.
Lens lens_of(const Scene& scene);

}  // namespace baize::render
