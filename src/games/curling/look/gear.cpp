#include "games/curling/look/gear.hpp"

#include <cmath>

#include <glm/geometric.hpp>

namespace baize::games::curling {
namespace {

using glm::vec2;
using glm::vec3;
using render::Colour;
using render::Finish;
using render::Grain;
using render::Mesh;
using render::rgb;

constexpr int stone_facets = 32;
constexpr float cap_top = 0.86F;  // radii, as is all of a stone until it is scaled

Colour darker(Colour colour, float share) { return {colour.red * share, colour.green * share, colour.blue * share}; }

/// Black or white, whichever stands out.
Colour ink_on(Colour colour) {
  return 0.3F * colour.red + 0.59F * colour.green + 0.11F * colour.blue > 0.55F ? rgb(0x16161a) : rgb(0xf4f4f0);
}

std::vector<vec2> points_on(const Bezier& curve, int parts) {
  std::vector<vec2> points;
  for (int part = 0; part <= parts; ++part) {
    points.push_back(point_on(curve, static_cast<float>(part) / static_cast<float>(parts)));
  }
  return points;
}

void add_body(Mesh& mesh, float radius, Colour colour) {
  const Finish granite{rgb(0x8f918f), Grain::granite, 0.55F};
  // Peeled outwards from the top and from the bottom, so that the crystals are not drawn out down the side.
  const auto peeled = [radius](vec3 point) { return vec2(point) * radius * (1 + std::min(point.z, 0.82F - point.z)); };
  const auto [underside, band, top] = stone_profiles();
  mesh.add_turned(granite, vec3(0), points_on(underside, 6), stone_facets, peeled);
  mesh.add_turned({.colour = darker(colour, 0.92F), .gloss = 0.25F}, vec3(0), points_on(band, 2), stone_facets);
  mesh.add_turned(granite, vec3(0), points_on(top, 8), stone_facets, peeled);
}

void add_cap(Mesh& mesh, int team, Colour colour) {
  mesh.add_turned({darker(colour, 0.3F)}, vec3(0), std::array{vec2(0.67F, 0.775F), vec2(0.64F, 0.81F)}, stone_facets);
  mesh.add_turned(
      {.colour = colour, .gloss = 0.5F}, vec3(0),
      std::array{vec2(0.64F, 0.8F), vec2(0.635F, 0.84F), vec2(0.6F, cap_top), vec2(0.56F, cap_top), vec2(0, cap_top)},
      stone_facets);
  const Finish ink{ink_on(colour)};
  constexpr float printed = cap_top + 0.008F;
  if (team == 0) {
    mesh.add_turned(ink, vec3(0), std::array{vec2(0.5F, printed), vec2(0.37F, printed)}, stone_facets);
  } else {
    mesh.add_flat(ink, {-0.12F, -0.55F, printed}, {0.24F, 0, 0}, {0, 1.1F, 0}, 2);
  }
  // The shade under the handle, by which it is told from the cap from above.
  mesh.add_block({darker(colour, 0.5F)}, {0, 0, cap_top}, {0.54F, 0.145F, 0.016F}, 0.015F);
}

/// A goose neck that bends back into a grip.
void add_handle(Mesh& mesh, Colour colour) {
  constexpr int round = 10;
  constexpr float grip = 1.24F;
  std::vector<vec3> spine;  // x, z and the thickness there
  for (const vec2 point : points_on({{{0.38F, cap_top}, {0.47F, 1.1F}, {0.42F, grip}, {0.18F, grip}}}, 6)) {
    spine.emplace_back(point, 0.09F + 0.04F * std::max(0.0F, 1 - 6 * (point.y - cap_top)));
  }
  spine.insert(spine.end(), {{-0.1F, grip, 0.102F}, {-0.48F, grip, 0.098F}, {-0.54F, grip, 0.07F}, {-0.56F, grip, 0}});

  std::vector<Mesh::Row> rows;
  for (std::size_t index = 0; index < spine.size(); ++index) {
    const vec3 here = spine[index];
    const vec2 along =
        glm::normalize(vec2(spine[std::min(index + 1, spine.size() - 1)] - spine[index > 0 ? index - 1 : 0]));
    Mesh::Row& row = rows.emplace_back();
    for (int side = 0; side <= round; ++side) {
      const float angle = 2 * render::pi * static_cast<float>(side % round) / round;
      const vec3 out(-along.y * std::sin(angle), 1.1F * std::cos(angle), along.x * std::sin(angle));
      row.push_back(vec3(here.x, 0, here.y) + here.z * out);
    }
  }
  mesh.add({.colour = colour, .gloss = 0.7F}, rows);
}

}  // namespace

vec2 point_on(const Bezier& curve, float t) {
  const float s = 1 - t;
  return s * s * s * curve[0] + 3 * s * s * t * curve[1] + 3 * s * t * t * curve[2] + t * t * t * curve[3];
}

std::array<Bezier, 3> stone_profiles() {
  // The band's two edges, and the tangent that the curves share at each. Between them it swells to a radius of 1.
  constexpr vec2 low{0.991F, 0.33F};
  constexpr vec2 high{0.991F, 0.49F};
  constexpr vec2 outwards{0.012F, 0.055F};
  constexpr vec2 inwards{-0.012F, 0.055F};
  return {{{{{0, 0}, {0.66F, 0}, low - 5.6F * outwards, low}},
           {{low, low + outwards, high - inwards, high}},
           {{high, high + 5.6F * inwards, {0.66F, 0.82F}, {0, 0.82F}}}}};
}

Mesh stone_mesh(double radius, int team, Colour colour) {
  Mesh mesh;
  add_body(mesh, static_cast<float>(radius), colour);
  add_cap(mesh, team, colour);
  add_handle(mesh, colour);
  for (auto& [key, batch] : mesh.batches) {
    for (render::Vertex& vertex : batch.vertices) vertex.position *= radius;
  }
  return mesh;
}

Mesh broom_mesh(Colour colour) {
  const Finish paint{.colour = colour, .gloss = 0.6F};
  const Finish carbon{.colour = rgb(0x24262b), .gloss = 0.8F};
  constexpr float bristle = 0.036F;
  Mesh mesh;
  for (int row = -1; row <= 1; ++row) {
    for (int tuft = -6; tuft <= 6; ++tuft) {
      mesh.add_turned({rgb((row + tuft) % 2 == 0 ? 0xcdb88c : 0xa8926a)}, vec3(0.027 * row, 0.0185 * tuft, 0),
                      std::array{vec2(0.013F, 0), vec2(0.007F, bristle + 0.004F)}, 5);
    }
  }
  mesh.add_block(paint, {0, 0, bristle + 0.014F}, {0.04F, 0.125F, 0.014F}, 0.011F);
  constexpr vec3 socket{0, 0, bristle + 0.028F};
  mesh.add_block(carbon, socket, {0.022F, 0.026F, 0.016F}, 0.012F);

  constexpr vec3 way{0.66F, 0, 0.75F};
  mesh.add_rod(carbon, socket, socket + 0.12F * way, 0.017F);
  mesh.add_rod(paint, socket + 0.12F * way, socket + 0.8F * way, 0.014F);
  mesh.add_rod(carbon, socket + 0.8F * way, socket + 1.22F * way, 0.015F);
  mesh.add_block(paint, socket + 1.22F * way, vec3(0.018F), 0.017F);
  return mesh;
}

}  // namespace baize::games::curling
