#pragma once

#include <vector>

#include "ui/widget.hpp"

namespace baize::games {

/// A flat ball for a tray, with its number if that can be read. One that is `down` leaves only its place.
ui::Painter tray_ball(const render::Ball& ball, bool down = false);
/// A square on its corner, as wide as `body`, with a lobe on each of its upper sides.
void draw_heart(render::Layer& layer, const render::Box& body, render::Colour colour);

/// A heart, or the dark place of one that is `lost`.
ui::Painter tray_life(render::Colour colour, bool lost);

/// Squares as large as its room allows, in as many rows as that takes.
ui::Widget tray_widget(std::vector<ui::Painter> pieces, double height_mm, render::Align align);

}  // namespace baize::games
