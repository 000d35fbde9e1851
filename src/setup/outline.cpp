#include "setup/outline.hpp"

#include "setup/card.hpp"
#include "ui/theme.hpp"

namespace baize::setup {
namespace {

constexpr double half = vision::CueOutline::half_width_mm;

/// A line between two points, given in millimetres ahead of the outline's tip and to its left.
auto stroke(const SetupState& state, const vision::CueOutline& outline, GlassPoint from, GlassPoint to, double width,
            render::Colour colour) {
  const render::Box axes{.centre = outline.tip, .angle = outline.azimuth};
  return render::line(ui::from_local(axes, from) * state.sheet_per_mm(),
                      ui::from_local(axes, to) * state.sheet_per_mm(), width, colour);
}

}  // namespace

void draw_outline(render::Layer& layer, const SetupState& state, const vision::CueOutline& outline) {
  const auto [red, green, blue] = vision::CueOutline::ground_rgb;
  fill(layer, state.sheet(), render::rgb(red << 16 | green << 8 | blue));
  const auto line = [&](GlassPoint from, GlassPoint to) {
    layer.emplace_back(stroke(state, outline, from, to, 0.8, ui::ink));
  };
  line({half, -half}, {half, half});
  for (const double way : {-1.0, 1.0}) {
    line({-outline.length_mm, way * half}, {half, way * half});
    for (const double barb : {-9.0, 9.0}) line({0, way * half}, {barb, way * (half + 16)});
  }
}

void draw_bands(render::Layer& layer, const SetupState& state, const vision::CueOutline& outline,
                std::span<const double> bands_mm) {
  for (const double band_mm : bands_mm) {
    for (const double way : {-1.0, 1.0}) {
      layer.emplace_back(
          stroke(state, outline, {-band_mm, way * (half + 6)}, {-band_mm, way * (half + 22)}, 4, ui::brass));
    }
  }
}

}  // namespace baize::setup
