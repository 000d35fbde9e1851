#pragma once

#include "games/curling/rules/sheet.hpp"
#include "render/venue.hpp"

// The sheet and its hall, made by code.
namespace baize::games::curling {

/// How far the side boards, and the walkway behind them, stand above the ice.
constexpr float board_height = 0.09F;
constexpr float board_width = 0.1F;

/// The ice with its houses, the hacks and the boards.
void add_sheet(render::Models& models, const Sheet& sheet);
/// The ice's lines, colour and shine.
void finish_ice(render::Venue& venue, const Sheet& sheet);

/// A timber vault round ice of that half size, hung with banners of these colours.
void add_hall(render::Mesh& mesh, glm::dvec2 half_ice, const std::array<render::Colour, 2>& banners);
/// That hall's light, and the bounds of its eye.
render::Venue hall_round(glm::dvec2 half_ice);

}  // namespace baize::games::curling
