#pragma once

#include "games/table/table_view.hpp"
#include "physics/timeline.hpp"

namespace baize::games::billiards {

/// The paths that decide a shot, as far as they have got by `until`: the struck ball's in white, and in brass that of
/// each ball that drops.
void draw_trails(render::Layer& layer, const TableView& view, const physics::Timeline& timeline, physics::BallId struck,
                 double until, double line_mm);

}  // namespace baize::games::billiards
