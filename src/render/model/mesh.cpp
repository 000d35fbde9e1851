#include "render/model/mesh.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include <glm/gtc/matrix_transform.hpp>

namespace baize::render {
namespace {

using glm::vec2;
using glm::vec3;

vec3 unit(vec3 way) {
  const float length = glm::length(way);
  return length > 1e-7F ? way / length : vec3(0);
}

/// The longer neighbour counts for more, so that a broad face stays flat up to its rounded edge.
vec3 normal_at(const std::vector<Mesh::Row>& rows, std::size_t row, std::size_t column) {
  const auto around = [](std::size_t index, std::size_t count) {
    return std::pair(index > 0 ? index - 1 : 0, std::min(index + 1, count - 1));
  };
  const Mesh::Row& line = rows[row];
  auto [left, right] = around(column, line.size());
  if ((column == 0 || column + 1 == line.size()) && glm::distance(line.front(), line.back()) < 1e-5F) {
    left = line.size() - 2;  // it is a ring
    right = 1;
  }
  const auto [below, above] = around(row, rows.size());
  const vec3 normal = unit(glm::cross(unit(line[right] - line[left]), unit(rows[above][column] - rows[below][column])));
  return normal == vec3(0) ? vec3(0, 0, 1) : normal;
}

}  // namespace

void Mesh::add(const Finish& finish, const std::vector<Row>& rows, const Mapping& mapping,
               const std::function<bool(std::size_t, std::size_t)>& keep) {
  Batch& batch = batches[{finish.grain, finish.gloss > 0}];
  const std::size_t first = batch.vertices.size();
  const std::size_t width = rows.front().size();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < width; ++column) {
      const vec3 point = rows[row][column];
      batch.vertices.push_back({.position = frame * glm::vec4(point, 1),
                                .normal = glm::mat3(frame) * normal_at(rows, row, column),
                                .grain_at = mapping ? mapping(point) : vec2(point.x + point.z / 2, point.y + point.z),
                                .colour = {finish.colour.red, finish.colour.green, finish.colour.blue},
                                .polish = {finish.gloss, finish.sheen},
                                .glows = finish.glows});
      if (row == 0 || column == 0 || (keep && !keep(row - 1, column - 1))) continue;
      const vec3 opposite = rows[row - 1][column - 1];
      if (opposite == rows[row][column - 1] && point == rows[row - 1][column]) continue;  // a row given twice
      const std::size_t here = first + row * width + column;
      for (const std::size_t corner : {here - width - 1, here - width, here, here - width - 1, here, here - 1}) {
        batch.indices.push_back(static_cast<std::uint32_t>(corner));
      }
    }
  }
}

void Mesh::add_turned(const Finish& finish, vec3 foot, std::span<const vec2> profile, int sides,
                      const Mapping& mapping) {
  const auto place = [&](vec2 point, int side) {
    const float angle = 2 * pi * static_cast<float>(side % sides) / static_cast<float>(sides);
    return foot + vec3(point.x * std::cos(angle), point.x * std::sin(angle), point.y);
  };
  const Mapping upright = [](vec3 point) { return vec2(point.z, point.x + 0.6F * point.y); };
  add(finish, grid(profile, std::views::iota(0, sides + 1), place), mapping ? mapping : upright);
}

void Mesh::add_rod(const Finish& finish, vec3 from, vec3 to, float radius) {
  const glm::mat4 outer = frame;
  const vec3 along = glm::normalize(to - from);
  const vec3 across = glm::normalize(glm::cross(along, std::abs(along.y) < 0.9F ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  frame = glm::translate(frame, from) * glm::mat4(glm::mat3(across, glm::cross(along, across), along));
  add_turned(finish, vec3(0), std::array{vec2(radius, 0), vec2(radius, glm::distance(from, to))}, 8);
  frame = outer;
}

void Mesh::add_flat(const Finish& finish, vec3 corner, vec3 right, vec3 up, float cell, const Mapping& mapping) {
  const auto place = [&](float y, float x) { return corner + right * x + up * y; };
  add(finish, grid(steps(0, 1, cell / glm::length(up)), steps(0, 1, cell / glm::length(right)), place), mapping);
}

void Mesh::add_block(const Finish& finish, vec3 centre, vec3 half_size, float rounding, const Mapping& mapping) {
  const vec3 core = half_size - rounding;
  const float slant = std::sqrt(0.5F);
  std::vector<Row> rows;
  // Rings from the underside to the top: how far out each is, and how far up, in roundings.
  for (const vec2 ring :
       {vec2(0, -1), vec2(slant, -slant), vec2(1, -0.01F), vec2(1, 0.01F), vec2(slant, slant), vec2(0.01F, 1)}) {
    Row& row = rows.emplace_back();
    for (int quarter = 0; quarter < 4; ++quarter) {
      const vec3 corner = core * vec3(quarter % 3 == 0 ? 1 : -1, quarter < 2 ? 1 : -1, ring.y > 0 ? 1 : -1);
      for (const float share : {0.0F, 0.5F, 1.0F}) {
        const float angle = (static_cast<float>(quarter) + share) * pi / 2;
        row.push_back(centre + corner + rounding * vec3(ring.x * std::cos(angle), ring.x * std::sin(angle), ring.y));
      }
    }
    row.push_back(row.front());
  }
  rows.emplace_back(rows.back().size(), centre + vec3(0, 0, half_size.z));
  add(finish, rows, mapping);
}

std::vector<float> steps(float from, float to, float step) {
  const int count = std::max(1, static_cast<int>(std::ceil(std::abs(to - from) / step)));
  std::vector<float> all;
  for (int index = 0; index <= count; ++index)
    all.push_back(std::lerp(from, to, static_cast<float>(index) / static_cast<float>(count)));
  return all;
}

std::vector<vec2> smoothed(std::span<const vec2> points, int parts) {
  std::vector<vec2> line{points.front()};
  for (std::size_t index = 0; index + 1 < points.size(); ++index) {
    const vec2 from = points[index];
    const vec2 to = points[index + 1];
    // A cubic Hermite curve, whose slopes are those between its neighbours.
    const float length = glm::distance(from, to);
    const vec2 leaving = vec2(unit(vec3(to - points[index > 0 ? index - 1 : 0], 0))) * length;
    const vec2 arriving = vec2(unit(vec3(points[std::min(index + 2, points.size() - 1)] - from, 0))) * length;
    const bool straight =
        length == 0 || std::abs(leaving.x * arriving.y - leaving.y * arriving.x) < 1e-3F * length * length;
    for (int part = 1; part < parts && !straight; ++part) {
      const float t = static_cast<float>(part) / static_cast<float>(parts);
      line.push_back(glm::mix(from, to, t * t * (3 - 2 * t)) + (leaving * (1 - t) - arriving * t) * (t * (1 - t)));
    }
    line.push_back(to);
  }
  return line;
}

}  // namespace baize::render
