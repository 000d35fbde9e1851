#pragma once

#include "render/scene.hpp"

namespace baize::games::billiards {

constexpr render::Colour not_on_colour = render::rgb(0xff8f7a);

/// Marks a ball that may be hit first, with ticks that stand clear of it. A ring would make a solid look striped.
void draw_on_mark(render::Layer& layer, GlassDisc ball);
/// The cue ball as it meets something. Against a ball that is not on, it is crossed out.
void draw_ghost(render::Layer& layer, GlassDisc ghost, bool is_on);

}  // namespace baize::games::billiards
