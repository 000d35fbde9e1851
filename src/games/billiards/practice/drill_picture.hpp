#pragma once

#include "games/billiards/practice/drill.hpp"
#include "games/kit/announcer.hpp"

// How a drill looks, on the table and in small.
namespace baize::games::billiards {

/// The ring round the pocket that is asked for, and the one in which a ball has to stop.
render::Layer marks_of(const Goal& goal, const TableView& view);
/// Its balls and rings, and the ways between them.
KeepClear room_for(const Drill& drill, const TableView& view);

/// Width over height, as the cloth has.
constexpr double drill_picture_aspect = 2;
/// Its table from above: all of it for a layout, and for a drill as close as shows the balls and the goal.
render::Thumbnail picture_of(const Drill& drill);

}  // namespace baize::games::billiards
