#pragma once

#include "render/scene.hpp"
#include "ui/rail.hpp"

namespace baize::games::rally {

/// How long *Go!* stays, which is less than any car takes to reach it.
constexpr double go_seconds = 0.7;

/// Three lamps beside the whole seconds that are left, or *Go!* once `seconds` is not above 0. It faces that edge, from
/// the middle of the picture if it is `alone`, and otherwise from that edge's half.
void draw_countdown(render::Layer& layer, GlassSize picture, ui::Edge edge, bool alone, double seconds);

}  // namespace baize::games::rally
