#pragma once

#include "games/curling/rules/sheet.hpp"
#include "render/venue.hpp"

namespace baize::games::curling {

/// How far the side boards, and the walkway behind them, stand above the ice.
constexpr float board_height = 0.09F;
constexpr float board_width = 0.1F;

/// The ice with its houses, the hacks and the boards.
void add_sheet(render::Models& models, const Sheet& sheet);
/// The ice's lines, colour and shine.
void finish_ice(render::Venue& venue, const Sheet& sheet);

}  // namespace baize::games::curling
