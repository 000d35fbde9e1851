#pragma once

#include <string>

#include "games/rally/record.hpp"
#include "ui/dialog.hpp"

namespace baize::games::rally {

/// The cars in their order, with no buttons yet.
ui::Dialog result_table(const Record& record);

// These two go on the infield, which no car needs.
/// The whole seconds that are left, or *Go!* once there are none.
void draw_countdown(render::Layer& layer, GlassSize picture, ui::Edge edge, double seconds);
/// Twice, for the two long edges; or once, for the edge that the room faces.
void draw_infield_notice(render::Layer& layer, GlassSize picture, std::optional<ui::Edge> facing,
                         const std::string& words);

}  // namespace baize::games::rally
