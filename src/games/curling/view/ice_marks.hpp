#pragma once

#include <span>

#include "games/curling/rules/sheet.hpp"
#include "render/scene.hpp"

// What is drawn on the ice, in a layer that lies on it.
namespace baize::games::curling {

/// Dashes along the first stretch of a throw, which fade away. `boldness` is for a small picture.
void draw_guide(render::Layer& ice, std::span<const Vec2> guide, double boldness = 1);
/// Cross-hairs of that radius where the skip holds the broom.
void draw_skips_mark(render::Layer& ice, Vec2 place, double radius, render::Colour colour);
/// A halo under a stone that would score.
void draw_counting_mark(render::Layer& ice, const Sheet& sheet, Vec2 place);
/// The shine ahead of a stone that is being swept with that effort.
void draw_swept_ice(render::Layer& ice, const Sheet& sheet, Vec2 stone, double effort);

}  // namespace baize::games::curling
