#pragma once

#include "render/scene.hpp"

// Marks that show a beginner where to touch, or to lay the cue. `seconds` is how long one has been on show: it moves a
// few times, and is then still. `scale` is the rails'.
namespace baize::games::billiards {

/// With the tip of its finger at that point. `facing` is the angle of the edge that it comes from.
void draw_hand(render::Layer& layer, GlassPoint tip, double facing, double scale);
/// A hand that taps inside a ring.
void draw_tap(render::Layer& layer, GlassDisc place, double facing, double scale, double seconds);
/// A hand that slides along an arrow.
void draw_slide(render::Layer& layer, GlassPoint from, GlassPoint to, double facing, double scale, double seconds);
/// A bright frame round a control, and an arrow that points at it from the cloth.
void draw_frame(render::Layer& layer, const render::Box& control, double scale, double seconds);
/// The outline of a cue whose tip is there.
void draw_cue_outline(render::Layer& layer, GlassPoint tip, double azimuth, double length_mm);

}  // namespace baize::games::billiards
