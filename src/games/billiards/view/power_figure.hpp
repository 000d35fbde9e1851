#pragma once

#include "games/billiards/controls/cue_pull.hpp"
#include "ui/rail.hpp"

namespace baize::games::billiards {

/// The power of a pull in large figures, beside the ball and clear of the hand, facing that edge. At 0 it says that
/// letting go shoots nothing.
void draw_power_figure(render::Layer& layer, const CueLie& lie, double power, ui::Edge edge);

}  // namespace baize::games::billiards
