#pragma once

#include "games/curling/record.hpp"
#include "ui/widget.hpp"

namespace baize::games::curling {

/// The whole sheet in small, with its stones and the one that is at `thrown`, as it is seen from a long edge.
ui::Widget sheet_overview(const Record& record, Vec2 thrown, bool from_far_edge);
/// Who lies shot, and the distances from the tee of the nearest stones: as many as that width has room for in that
/// many rows.
ui::Widget distance_board(const Record& record, double width_mm, int rows);

}  // namespace baize::games::curling
