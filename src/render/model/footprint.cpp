#include "render/model/footprint.hpp"

#include <algorithm>
#include <limits>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace baize::render {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int grid_side = 64;  // texels
using Grid = std::vector<vec2>;

/// Across and down each by so many texels, and transposed in between.
Grid blurred(Grid grid, glm::ivec2 reach) {
  for (const int radius : {reach.x, reach.y, reach.x, reach.y}) {
    Grid next(grid.size(), vec2(0));
    for (int cell = 0; cell < grid_side * grid_side; ++cell) {
      const int x = cell % grid_side;
      const int y = cell / grid_side;
      for (int from = std::max(0, x - radius); from <= std::min(grid_side - 1, x + radius); ++from) {
        next[x * grid_side + y] += grid[y * grid_side + from] / static_cast<float>(2 * radius + 1);
      }
    }
    grid = std::move(next);
  }
  return grid;
}

/// Here x and y are texels, and z is the height in breadths of the mesh.
void darken(Grid& grid, vec3 a, vec3 b, vec3 c) {
  const auto parts = [](vec3 from, vec3 to) { return 1 + static_cast<int>(1.5F * glm::length(vec2(to - from))); };
  const int rows = std::max(parts(a, b), parts(a, c));
  const int columns = parts(b, c);
  for (int row = 0; row <= rows; ++row) {
    for (int column = 0; column <= columns; ++column) {
      const vec3 point = glm::mix(a, glm::mix(b, c, static_cast<float>(column) / static_cast<float>(columns)),
                                  static_cast<float>(row) / static_cast<float>(rows));
      vec2& texel = grid[static_cast<int>(point.y) * grid_side + static_cast<int>(point.x)];
      texel = glm::max(texel, 1.0F / (1.0F + vec2(30, 0.5F) * point.z * point.z));
    }
  }
}

}  // namespace

Bounds bounds_of(const Mesh& mesh) {
  constexpr float huge = std::numeric_limits<float>::max();
  Bounds bounds{vec3(huge), vec3(-huge)};
  for (const auto& [key, batch] : mesh.batches) {
    for (const Vertex& vertex : batch.vertices) {
      bounds = {glm::min(bounds.least, vertex.position), glm::max(bounds.most, vertex.position)};
    }
  }
  return bounds.least.x == huge ? Bounds{} : bounds;
}

Footprint footprint_of(const Mesh& mesh) {
  const auto [least, most] = bounds_of(mesh);
  const vec3 size = glm::max(most - least, 0.001F);
  const float breadth = std::min(size.x, size.y);
  const float blur = 0.08F * breadth;
  Footprint footprint{.centre = (least + most) / 2.0F,
                      .half_size = 0.55F * vec2(size) + 2 * blur,  // which leaves its edges clear
                      .height = 0.6F * std::min(size.z, breadth),
                      .bitmap = {grid_side, grid_side}};
  const vec2 texels = static_cast<float>(grid_side) / 2 / footprint.half_size;

  Grid grid(std::size_t{grid_side} * grid_side, vec2(0));
  for (const auto& entry : mesh.batches) {
    const Mesh::Batch& batch = entry.second;
    const auto corner = [&](std::size_t index) {
      const vec3 point = batch.vertices[batch.indices[index]].position;
      return vec3((vec2(point) - footprint.centre + footprint.half_size) * texels, point.z / breadth);
    };
    for (std::size_t first = 0; first < batch.indices.size(); first += 3) {
      darken(grid, corner(first), corner(first + 1), corner(first + 2));
    }
  }
  for (const vec2 texel : blurred(std::move(grid), glm::round(blur * texels))) {
    for (const float channel : {texel.x, texel.y, 0.0F, 1.0F}) {
      footprint.bitmap.rgba.push_back(static_cast<std::uint8_t>(255 * channel));
    }
  }
  return footprint;
}

}  // namespace baize::render
