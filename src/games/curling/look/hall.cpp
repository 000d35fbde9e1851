// One side (+y) and one end (+x) are built, and then again half a turn round.
#include <algorithm>
#include <cmath>

#include <glm/gtc/matrix_transform.hpp>

#include "games/curling/look/models.hpp"

namespace baize::games::curling {
namespace {

using glm::vec2;
using glm::vec3;
using render::Colour;
using render::Finish;
using render::Grain;
using render::Mesh;
using render::rgb;
using render::steps;

constexpr float eaves = 3.5F;
constexpr float ridge = 7.2F;
constexpr float dado = 1.1F;
constexpr float lamp_height = 5;
constexpr float lamp_aside = 1.7F;
constexpr float sconce_height = 2.55F;

constexpr Finish carpet{rgb(0x2468b4), Grain::nap};
constexpr Finish larch{rgb(0xb98a55), Grain::wood};
constexpr Finish oak{rgb(0x7d5634), Grain::wood};
constexpr Finish navy{rgb(0x223a5c)};
constexpr Finish plaster{rgb(0xcfc6b4)};
constexpr Finish warm_glass{.colour = rgb(0xffdca0), .glows = true};

/// Half sizes, and the bays between the arches.
struct Layout {
  explicit Layout(vec2 half_ice)
      : ice(half_ice),
        walls(half_ice.x + 3, 6.4F),
        bays(static_cast<int>(std::round(walls.x / 2.1F))),
        bay(2 * walls.x / static_cast<float>(bays)) {}

  float middle_of(int index) const { return (static_cast<float>(index) + 0.5F) * bay - walls.x; }
  float roof_at(float y) const { return std::lerp(ridge, eaves, y * y / (walls.y * walls.y)); }

  vec2 ice;
  vec2 walls;
  int bays;
  float bay;
};

vec2 upright(vec3 point) { return {point.z / 2, (point.x + point.y) / 3}; }

/// A rectangle that faces -y, from x to x and z to z.
void add_side_pane(Mesh& mesh, const Finish& finish, vec2 least, vec2 most, float y, float cell) {
  mesh.add_flat(finish, {least.x, y, least.y}, {most.x - least.x, 0, 0}, {0, 0, most.y - least.y}, cell, upright);
}

/// A rectangle that faces -x, from y to y and z to z.
void add_end_pane(Mesh& mesh, const Finish& finish, vec2 least, vec2 most, float x, float cell) {
  mesh.add_flat(finish, {x, most.x, least.y}, {0, least.x - most.x, 0}, {0, 0, most.y - least.y}, cell, upright);
}

void add_bench(Mesh& mesh, vec3 foot, vec2 half) {
  mesh.add_block(oak, foot + vec3(0, 0, 0.43F), {half, 0.03F}, 0.012F);
  const vec2 along = half.x > half.y ? vec2(1, 0) : vec2(0, 1);
  for (const float end : {-0.8F, 0.8F}) {
    mesh.add_block({rgb(0x1b1d22)}, foot + vec3(end * along * half, 0.2F),
                   {glm::mix(0.8F * half, vec2(0.03F), along), 0.21F}, 0.01F);
  }
}

/// A post, and the half of its arch that is on this side.
void add_arch(Mesh& mesh, const Layout& hall, float x) {
  constexpr float depth = 0.42F;
  constexpr float half = 0.11F;
  std::vector<Mesh::Row> rows;
  for (const vec2 corner :
       {vec2(-half, 0), vec2(-half, depth), vec2(-half, depth), vec2(half, depth), vec2(half, depth), vec2(half, 0)}) {
    Mesh::Row& row = rows.emplace_back();
    for (const float y : steps(0, hall.walls.y, 0.75F)) {
      row.emplace_back(x + corner.x, y - corner.y * y / hall.walls.y, hall.roof_at(y) - corner.y);
    }
    for (const float z : {2.0F, 1.0F, 0.0F}) row.emplace_back(x + corner.x, hall.walls.y - corner.y, z);
  }
  mesh.add(larch, rows, [](vec3 point) { return vec2((point.y - point.z) / 3, point.x + point.y / 9); });
}

void add_bay(Mesh& mesh, const Layout& hall, int index, Colour banner) {
  const float x = hall.middle_of(index);
  const float wall = hall.walls.y;
  add_arch(mesh, hall, x + hall.bay / 2);
  if (index % 2 == 0) add_bench(mesh, {x, wall - 0.45F, board_height}, {1.2F, 0.2F});
  mesh.add_turned(warm_glass, {x, wall - 0.06F, sconce_height - 0.12F},
                  std::array{vec2(0.02F, 0), vec2(0.11F, 0.06F), vec2(0.14F, 0.22F)}, 8);

  // A long lamp, whose underside shines, on two wires.
  const vec3 lamp(x, lamp_aside, lamp_height);
  mesh.add_flat({.colour = rgb(0xffffff), .glows = true}, lamp - vec3(0.8F, 0.11F, 0), {0, 0.22F, 0}, {1.6F, 0, 0}, 2);
  mesh.add_block({rgb(0x50545c)}, lamp + vec3(0, 0, 0.05F), {0.84F, 0.13F, 0.04F}, 0.01F);

  // A swallow-tailed banner, which hangs across the hall.
  const auto banner_row = [&](float z, float notch) {
    return Mesh::Row{{x, 5.2F, z}, {x, 4.8F, z + notch}, {x, 4.4F, z}};
  };
  std::vector<Mesh::Row> cloth{banner_row(2.9F, 0.3F), banner_row(4.4F, 0)};
  mesh.add({banner}, cloth);
  std::ranges::reverse(cloth);
  mesh.add({banner}, cloth);
  mesh.add_rod(oak, {x, 4.3F, 4.4F}, {x, 5.7F, 4.4F}, 0.025F);
}

/// Boards of pale timber beside the ice, which are all of the hall that is seen from above, and then carpet.
void add_walkway(Mesh& mesh, const Layout& hall, float inner) {
  constexpr std::array timbers{rgb(0xf0c48a), rgb(0xe2b072), rgb(0xeabb7e), rgb(0xd9a566)};
  constexpr int boards = 4;
  constexpr float breadth = 0.21F;
  constexpr float seam = 0.012F;
  const auto add_strip = [&](const Finish& finish, float from, float width) {
    mesh.add_flat(finish, {-hall.walls.x, from, board_height}, {2 * hall.walls.x, 0, 0}, {0, width, 0}, 1.4F,
                  [from](vec3 point) { return vec2(point.x / 3 + 7 * from, point.y / 2); });
  };
  float y = inner;
  for (int board = 0; board < boards; ++board) {
    add_strip({timbers.at(board), Grain::wood}, y, breadth - seam);
    add_strip(oak, y + breadth - seam, seam);
    y += breadth;
  }
  mesh.add_flat(carpet, {-hall.walls.x, y, board_height}, {2 * hall.walls.x, 0, 0}, {0, hall.walls.y - y, 0}, 1.4F);
}

void add_side(Mesh& mesh, const Layout& hall, const std::array<Colour, 2>& banners) {
  const vec2 walls = hall.walls;
  const float inner = hall.ice.y + board_width - 0.02F;
  add_walkway(mesh, hall, inner);
  add_side_pane(mesh, navy, {-walls.x, 0}, {walls.x, dado}, walls.y, 2);
  add_side_pane(mesh, plaster, {-walls.x, dado}, {walls.x, eaves}, walls.y, hall.bay / 5.99F);
  mesh.add_block(oak, {0, walls.y, dado}, {walls.x, 0.04F, 0.05F}, 0.015F);

  const auto roof = render::grid(steps(walls.y, 0, 0.75F), steps(-walls.x, walls.x, hall.bay / 1.99F),
                                 [&](float y, float x) { return vec3(x, y, hall.roof_at(y)); });
  mesh.add(oak, roof, [](vec3 point) { return vec2(point.x / 5, point.y / 4); });
  for (int index = 0; index < hall.bays; ++index) add_bay(mesh, hall, index, banners.at(index % 2));
}

/// Panelling, with the club room's lit windows above it and the club's badge, a house, in the gable.
void add_end(Mesh& mesh, const Layout& hall) {
  const vec2 walls = hall.walls;
  const vec2 inner = hall.ice + board_width - 0.02F;
  mesh.add_flat(carpet, {inner.x, -inner.y, board_height}, {walls.x - inner.x, 0, 0}, {0, 2 * inner.y, 0}, 1.4F);
  add_end_pane(mesh, navy, {-walls.y, 0}, {walls.y, dado}, walls.x, 1);
  add_end_pane(mesh, larch, {-walls.y, dado}, {walls.y, ridge}, walls.x, 0.8F);
  mesh.add_block(oak, {walls.x, 0, dado}, {0.06F, walls.y, 0.05F}, 0.015F);
  for (const float y : {-3.6F, -1.8F, 0.0F, 1.8F, 3.6F}) {
    add_end_pane(mesh, {rgb(0x2a2018)}, {y - 0.8F, 1.3F}, {y + 0.8F, 2.9F}, walls.x - 0.02F, 2);
    for (const float left : {y - 0.74F, y + 0.02F}) {
      add_end_pane(mesh, {.colour = rgb(0xd9a563), .glows = true}, {left, 1.36F}, {left + 0.72F, 2.36F},
                   walls.x - 0.04F, 2);
      add_end_pane(mesh, {.colour = rgb(0xf5cf92), .glows = true}, {left, 2.4F}, {left + 0.72F, 2.84F}, walls.x - 0.04F,
                   2);
    }
  }
  for (const float y : {-1.5F, 1.5F}) add_bench(mesh, {walls.x - 0.4F, y, board_height}, {0.2F, 1.1F});

  const glm::mat4 outer = mesh.frame;
  mesh.frame = glm::rotate(glm::translate(outer, {walls.x - 0.05F, 0, 4.7F}), glm::radians(-90.0F), {0, 1, 0});
  constexpr std::array radii{1.0F, 0.67F, 0.33F, 0.09F, 0.0F};
  constexpr std::array paints{rgb(0x2d69b8), rgb(0xeeeeee), rgb(0xcf3a3e), rgb(0xeeeeee)};
  for (std::size_t ring = 0; ring < paints.size(); ++ring) {
    mesh.add_turned({paints.at(ring)}, vec3(0), std::array{vec2(radii.at(ring), 0), vec2(radii.at(ring + 1), 0)}, 32);
  }
  mesh.frame = outer;
}

/// Cool lamps over the ice, what the ice throws back, and a warm lamp on the wall of each bay.
vec3 light_on(const Layout& hall, vec3 point, vec3 normal, bool with_shadows) {
  const auto from = [&](vec3 lamp, float beam) {
    const vec3 way = lamp - point;
    const float squared = glm::dot(way, way) + 0.3F;
    const vec3 towards = way / std::sqrt(squared);
    return std::max(0.0F, 0.1F + 0.9F * glm::dot(normal, towards)) * std::lerp(1.0F, std::max(0.0F, towards.z), beam) /
           squared;
  };
  float cool = 0;
  float warm = 0;
  const int nearest = static_cast<int>((point.x + hall.walls.x) / hall.bay);
  for (int index = nearest - 3; index <= nearest + 3; ++index) {
    const float x = hall.middle_of(index);
    // The row of lamps is taken to run on past the ends, so that the houses are as bright as the rest.
    cool += from({x, lamp_aside, lamp_height}, 1) + from({x, -lamp_aside, lamp_height}, 1);
    warm += from({x, std::copysign(hall.walls.y - 0.45F, point.y), sconce_height + 0.2F}, 0);
  }
  const float off_ice = std::max(0.0F, render::outside_box(point, hall.ice));
  const float thrown_back =
      0.2F * (1 - normal.z) * (1 + 0.25F * normal.x * normal.x) / (1 + 0.12F * (off_ice + point.z));
  vec3 light = vec3(0.97F, 0.99F, 1) * (6.9F * cool / (1 + 0.12F * off_ice) + thrown_back + 0.06F) +
               vec3(1, 0.7F, 0.38F) * (0.6F * warm);
  if (with_shadows && point.z == 0)
    light *= 1 - 0.3F * std::exp(std::min(0.0F, std::abs(point.y) - hall.ice.y) / 0.09F);
  return light;
}

}  // namespace

void add_hall(render::Mesh& mesh, glm::dvec2 half_ice, const std::array<Colour, 2>& banners) {
  const Layout hall(half_ice);
  for (const float turn : {-1.0F, 1.0F}) {
    mesh.frame = glm::scale(glm::mat4(1), {turn, turn, 1});
    add_side(mesh, hall, banners);
    add_end(mesh, hall);
  }
  mesh.frame = glm::mat4(1);
}

render::Venue hall_round(glm::dvec2 half_ice) {
  const Layout hall(half_ice);
  // Clear of the benches, the banners and the lamps.
  const glm::dvec3 most{hall.walls.x - 0.9, 4.1, lamp_height - 0.3};
  const glm::dvec3 least{-most.x, -most.y, 0.35};
  return {.light = [hall](vec3 point, vec3 normal,
                          const render::Look& look) { return light_on(hall, point, normal, look.shadows); },
          .half_size = half_ice,
          .kept_clear = render::EyeBox{half_ice, least, most},
          .longest_sight = std::max(30.0, 1.5 * glm::distance(least, most))};
}

}  // namespace baize::games::curling
