#pragma once

#include "games/curling/record.hpp"
#include "ui/rail.hpp"

namespace baize::games::curling {

// Both lie on the walkway between the sheet and that edge's rail.

/// The whole sheet in small, with its stones and the one that is at `thrown`.
void draw_overview(render::Layer& layer, const Record& record, Vec2 thrown, GlassSize picture, ui::Edge edge);
/// Who lies shot, and the distances from the tee of as many of the nearest stones as there is room for.
void draw_distances(render::Layer& layer, const Record& record, GlassSize picture, ui::Edge edge);

}  // namespace baize::games::curling
