#include "render/painters/visibility.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/matrix.hpp>
#include <glm/vector_relational.hpp>

namespace baize::render {

Visibility::Visibility(const Stage& stage) : stage_(stage) {
  const glm::mat4 rows = glm::transpose(stage.lens.to_clip());
  const glm::vec4 half = 1.02F * rows[3];  // a pass may be shifted by a part of a pixel
  edges_ = {half + rows[0], half - rows[0], half + rows[1], half - rows[1]};
}

bool Visibility::sees(const Piece& piece) const {
  const Bounds& bounds = piece.bounds;
  const auto reaches_past = [&](const glm::vec4& edge) {
    const glm::vec3 innermost = glm::mix(bounds.least, bounds.most, glm::greaterThan(glm::vec3(edge), glm::vec3(0)));
    return glm::dot(edge, glm::vec4(innermost, 1)) >= 0;
  };
  return std::ranges::all_of(edges_, reaches_past) && !is_behind_body(bounds);
}

bool Visibility::is_behind_body(const Bounds& bounds) const {
  const Rim& rim = stage_.venue.rim;
  const glm::vec3 eye = stage_.viewer();
  if (!rim.depth || !stage_.lens.position() || eye.z <= 0 || bounds.most.z >= -*rim.depth) return false;
  // The body is convex, so it hides all of a box whose corners it hides.
  const glm::vec3 body_least(-rim.floor, -*rim.depth);
  const glm::vec3 body_most(rim.floor, 0);
  for (int index = 0; index < 8; ++index) {
    const glm::vec3 corner = glm::mix(bounds.least, bounds.most, glm::vec3(index & 1, (index >> 1) & 1, index >> 2));
    const glm::vec3 to_least = (body_least - eye) / (corner - eye);
    const glm::vec3 to_most = (body_most - eye) / (corner - eye);
    const glm::vec3 enters = glm::min(to_least, to_most);
    const glm::vec3 leaves = glm::max(to_least, to_most);
    if (std::max({enters.x, enters.y, enters.z}) > std::min({leaves.x, leaves.y, leaves.z})) return false;
  }
  return true;
}

int Visibility::level_of(const Piece& piece) const {
  const glm::vec3 sight = (piece.bounds.least + piece.bounds.most) / 2.0F - stage_.viewer();
  const float away = std::max(glm::length(sight), 0.01F);
  const float squareness = std::abs(glm::dot(piece.facing, sight)) / away + 0.7F * (1 - glm::length(piece.facing));
  const auto pixel = static_cast<float>(away * stage_.viewport.pixel_mm() / stage_.lens.scale());
  // Seen aslant a pixel is long and narrow. This goes by its area: by its length, floors would be blurred.
  const float texels = piece.grain_scale * pixel / std::sqrt(std::max(squareness, 0.05F));
  return static_cast<int>(std::lround(std::log2(std::max(texels, 0.5F))));
}

}  // namespace baize::render
