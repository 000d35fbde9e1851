
#include <glm/gtc/matrix_transform.hpp>

#include "games/curling/look/models.hpp"

namespace baize::games::curling {
namespace {

using glm::vec2;
using glm::vec3;
using render::Grain;
using render::Mesh;
using render::rgb;

constexpr render::Colour white = rgb(0xe4eef7);
constexpr render::Colour blue = rgb(0x2d69b8);
constexpr render::Colour red = rgb(0xcf3a3e);

/// In cells that are narrow by the boards, where the light changes quickly.
void add_ice(Mesh& floor, vec2 half) {
  constexpr std::array shares{-1.0F, -0.97F, -0.9F, -0.6F, -0.2F, 0.2F, 0.6F, 0.9F, 0.97F, 1.0F};
  const auto place = [&](float share, float x) { return vec3(x, share * half.y, 0); };
  floor.add({white, Grain::pebble}, render::grid(shares, render::steps(-half.x, half.x, 1.1F), place));
}

void add_house(Mesh& floor, vec3 tee) {
  constexpr int sides = 96;
  const auto flat = [](vec3 point) { return vec2(point); };
  // The twelve-foot ring, and the four-foot ring round the button.
  floor.add_turned({blue, Grain::pebble}, tee,
                   std::array{vec2(Sheet::house_radius, 0), vec2(Sheet::eight_foot_radius, 0)}, sides, flat);
  floor.add_turned({red, Grain::pebble}, tee,
                   std::array{vec2(Sheet::four_foot_radius, 0), vec2(Sheet::button_radius, 0)}, sides, flat);
}

void add_lines(render::Layer& markings, const Sheet& sheet) {
  constexpr double thin = 0.013;
  constexpr double hog = 0.102;
  constexpr render::Colour black = rgb(0x1c2733).faded(0.62);
  const auto paint = [&](Vec2 centre, Vec2 size, render::Colour colour) {
    markings.emplace_back(
        render::Shape{.box = {{1000 * centre.x, 1000 * centre.y}, 1000 * size.x, 1000 * size.y}, .colour = colour});
  };
  const double hack = -sheet.hack().x;
  for (const double end : {-1, 1}) {
    paint({end * sheet.tee().x, 0}, {thin, sheet.width}, black);
    // The rules measure to the back line's outer edge, and to the hog line's edge that faces the tee.
    paint({end * (sheet.back_line() - thin / 2), 0}, {thin, sheet.width}, black);
    paint({end * (sheet.hog_line() - hog / 2), 0}, {hog, sheet.width}, red.faded(0.92));
    paint({end * hack, 0}, {thin, 0.457}, black);
  }
  // In lengths, since each is given room for its soft edge by its distance from the eye.
  constexpr int lengths = 6;
  for (int index = 0; index < lengths; ++index) {
    paint({hack * ((2.0 * index + 1) / lengths - 1), 0}, {2 * hack / lengths, thin}, black);
  }
}

/// Two rubber footholds, which slope up and away from the house, towards +x.
void add_hack(Mesh& mesh, float x) {
  const glm::mat4 outer = mesh.frame;
  for (const float y : {-0.152F, 0.152F}) {
    mesh.frame = glm::rotate(glm::translate(outer, {x + 0.1F, y, 0.022F}), -0.3F, {0, 1, 0});
    mesh.add_block({rgb(0x26282c)}, vec3(0), {0.105F, 0.076F, 0.02F}, 0.012F);
    mesh.add_block({rgb(0x34373c)}, {0.095F, 0, 0}, {0.02F, 0.076F, 0.045F}, 0.012F);
  }
  mesh.frame = outer;
}

/// One along +y and one along +x.
void add_boards(Mesh& mesh, vec2 half) {
  const render::Finish padding{rgb(0x27466e), Grain::nap};
  const vec2 reach = half + board_width / 2;
  constexpr float tall = board_height / 2 + 0.01F;
  mesh.add_block(padding, {0, reach.y, tall - 0.01F}, {half.x + board_width, board_width / 2, tall + 0.01F}, 0.015F);
  mesh.add_block(padding, {reach.x, 0, tall - 0.01F}, {board_width / 2, half.y + 0.02F, tall + 0.01F}, 0.015F);
}

}  // namespace

void add_sheet(render::Models& models, const Sheet& sheet) {
  const vec2 half = glm::dvec2(sheet.length, sheet.width) / 2.0;
  add_ice(models.floor, half + 0.02F);  // a little under the boards
  for (const float end : {-1.0F, 1.0F}) {
    add_house(models.floor, {end * sheet.tee().x, 0, 0});
    models.solids.frame = glm::scale(glm::mat4(1), {end, end, 1});
    add_hack(models.solids, static_cast<float>(-sheet.hack().x));
    add_boards(models.solids, half);
  }
  models.solids.frame = glm::mat4(1);
}

void finish_ice(render::Venue& venue, const Sheet& sheet) {
  add_lines(venue.markings, sheet);
  venue.ground = white;
  venue.mirror = 0.6F;
}

}  // namespace baize::games::curling
