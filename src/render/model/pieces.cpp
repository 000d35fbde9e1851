#include "render/model/pieces.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace baize::render {
namespace {

// A smaller piece would cost more to ask for than to draw.
constexpr float piece_metres = 0.55F;
constexpr std::size_t piece_triangles = 48;

struct Triangle {
  std::array<std::uint32_t, 3> corners;
  glm::vec3 centre;
};

void take_in(Bounds& bounds, glm::vec3 point) {
  bounds = {glm::min(bounds.least, point), glm::max(bounds.most, point)};
}

/// Adds the triangles to the end of the batch's indices.
Piece piece_of(std::span<const Triangle> triangles, Mesh::Batch& batch, glm::vec2 texels) {
  const glm::vec3 start = triangles.front().centre;
  Piece piece{.bounds = {start, start}, .first = batch.indices.size(), .count = 3 * triangles.size()};
  float area = 1e-12F;
  float grain_area = 0;
  for (const Triangle& triangle : triangles) {
    for (const std::uint32_t corner : triangle.corners) {
      batch.indices.push_back(corner);
      take_in(piece.bounds, batch.vertices[corner].position);
    }
    const Vertex& a = batch.vertices[triangle.corners[0]];
    const Vertex& b = batch.vertices[triangle.corners[1]];
    const Vertex& c = batch.vertices[triangle.corners[2]];
    const glm::vec3 normal = glm::cross(b.position - a.position, c.position - a.position);
    const glm::vec2 along = (b.grain_at - a.grain_at) * texels;
    const glm::vec2 across = (c.grain_at - a.grain_at) * texels;
    piece.facing += normal;
    area += glm::length(normal);
    grain_area += std::abs(along.x * across.y - along.y * across.x);
  }
  piece.facing /= area;
  piece.grain_scale = std::sqrt(grain_area / area);
  return piece;
}

}  // namespace

std::vector<Piece> cut_up(Mesh::Batch& batch, glm::vec2 texels) {
  std::vector<Triangle> triangles(batch.indices.size() / 3);
  for (std::size_t index = 0; index < batch.indices.size(); ++index) {
    Triangle& triangle = triangles[index / 3];
    triangle.corners.at(index % 3) = batch.indices[index];
    triangle.centre += batch.vertices[batch.indices[index]].position / 3.0F;
  }
  batch.indices.clear();

  std::vector<Piece> pieces;
  std::vector<std::span<Triangle>> uncut;
  if (!triangles.empty()) uncut.emplace_back(triangles);
  while (!uncut.empty()) {
    const std::span<Triangle> some = uncut.back();
    uncut.pop_back();
    Bounds centres{some.front().centre, some.front().centre};
    for (const Triangle& triangle : some) take_in(centres, triangle.centre);
    const glm::vec3 size = centres.most - centres.least;
    int axis = size.x > size.y ? 0 : 1;
    if (size.z > size[axis]) axis = 2;
    if (size[axis] < piece_metres || some.size() <= piece_triangles) {
      pieces.push_back(piece_of(some, batch, texels));
      continue;
    }
    const float middle = centres.least[axis] + size[axis] / 2;
    const auto far_half =
        std::ranges::stable_partition(some, [&](const Triangle& triangle) { return triangle.centre[axis] < middle; });
    uncut.emplace_back(far_half.begin(), far_half.end());
    uncut.emplace_back(some.begin(), far_half.begin());
  }
  return pieces;
}

}  // namespace baize::render
