#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <numbers>
#include <span>
#include <utility>
#include <vector>

#include <glm/mat4x4.hpp>

#include "render/scene.hpp"

namespace baize::render {

constexpr float pi = std::numbers::pi_v<float>;

/// A texture. Those of what is nearest the eye come first, and are drawn first.
enum class Grain { nap, wood, none, rug, painting, parquet, paper, pebble, granite };

/// What a surface is made of.
struct Finish {
  Colour colour;
  Grain grain = Grain::none;
  float gloss = 0;  ///< how much of the lamps it mirrors
  float sheen = 0;  ///< how much lighter it is when seen aslant, as velvet is
  bool glows = false;
};

struct Vertex {
  glm::vec3 position;
  glm::vec3 normal;
  glm::vec2 grain_at;  ///< in metres, or for a rug or a painting from 0 to 1
  glm::vec3 colour;    ///< as it is displayed: of the material, until the mesh has been lit
  glm::vec2 polish;    ///< gloss, sheen
  bool glows = false;
};

/// Triangles, in as few batches as their finishes allow.
class Mesh {
 public:
  struct Batch {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
  };
  /// The grain, and whether it is glossy.
  using Key = std::pair<Grain, bool>;
  using Row = std::vector<glm::vec3>;
  using Mapping = std::function<glm::vec2(glm::vec3)>;

  /// Carries what is added from now on into the room.
  glm::mat4 frame{1};
  std::map<Key, Batch> batches;

  /// A sheet through rows of equal length. It faces someone who sees a row run to the right and the next row above
  /// it. It is smooth, except where a point or a row is given twice. Cells that `keep` refuses are left out.
  void add(const Finish& finish, const std::vector<Row>& rows, const Mapping& mapping = {},
           const std::function<bool(std::size_t row, std::size_t column)>& keep = {});
  /// A profile of (radius, height), turned about an upright axis: upwards for a solid, downwards for a hollow.
  void add_turned(const Finish& finish, glm::vec3 foot, std::span<const glm::vec2> profile, int sides,
                  const Mapping& mapping = {});
  void add_rod(const Finish& finish, glm::vec3 from, glm::vec3 to, float radius);
  /// A flat sheet from a corner along two sides, in cells of about that size, so that light can vary across it.
  void add_flat(const Finish& finish, glm::vec3 corner, glm::vec3 right, glm::vec3 up, float cell,
                const Mapping& mapping = {});
  /// A block with rounded edges.
  void add_block(const Finish& finish, glm::vec3 centre, glm::vec3 half_size, float rounding,
                 const Mapping& mapping = {});
};

/// A row for each of `ups`, which has `point(up, along)` for each of `alongs`.
std::vector<Mesh::Row> grid(const auto& ups, const auto& alongs, const auto& point) {
  std::vector<Mesh::Row> rows;
  for (const auto& up : ups) {
    Mesh::Row& row = rows.emplace_back();
    for (const auto& along : alongs) row.push_back(point(up, along));
  }
  return rows;
}

/// Equal steps of at most `step`, with both ends.
std::vector<float> steps(float from, float to, float step);

/// A smooth line through these points, with `parts` to each stretch. A point that is given twice stays a corner.
std::vector<glm::vec2> smoothed(std::span<const glm::vec2> points, int parts);

}  // namespace baize::render
