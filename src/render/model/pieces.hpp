#pragma once

#include <cstddef>
#include <vector>

#include "render/model/footprint.hpp"

namespace baize::render {

/// Triangles of a batch that lie close together, so that a frame can leave them out, or choose their texture's
/// fineness, all at once.
struct Piece {
  Bounds bounds;
  glm::vec3 facing{0};    ///< their mean normal, which is shorter the less they agree
  float grain_scale = 0;  ///< the texels that a metre of them spans
  std::size_t first = 0;  ///< among the batch's indices
  std::size_t count = 0;
};

/// Puts the batch's triangles in the order of the pieces. `texels` are those to a unit of its `grain_at`.
std::vector<Piece> cut_up(Mesh::Batch& batch, glm::vec2 texels);

}  // namespace baize::render
