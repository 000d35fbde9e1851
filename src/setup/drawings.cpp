#include "setup/drawings.hpp"

#include <cmath>

#include "setup/card.hpp"
#include "vision/cue.hpp"

namespace baize::setup {
namespace {

constexpr GlassSize drawing{150, 92};
constexpr render::Colour drawn_wood = render::rgb(0x7a3f22);

void draw_length(render::Layer& layer, GlassPoint from, GlassPoint to) {
  layer.emplace_back(render::line(from, to, 1.6, ui::brass));
  for (const auto& [end, start] : {std::pair{from, to}, std::pair{to, from}}) {
    const render::Box axes{.centre = end, .angle = std::atan2(start.y - end.y, start.x - end.x)};
    for (const double barb : {-4.0, 4.0})
      layer.emplace_back(render::line(end, ui::from_local(axes, {7, barb}), 1.6, ui::brass));
  }
}

void draw_from_above(render::Layer& layer, GlassPoint centre) {
  constexpr GlassPoint corner{68, 38};
  layer.emplace_back(render::Shape{{centre, 2 * corner.x + 12, 2 * corner.y + 12}, 4, drawn_wood});
  layer.emplace_back(render::Shape{.box = {centre, 2 * corner.x, 2 * corner.y}, .colour = cloth, .sheen = 0.2});
  draw_length(layer, centre - corner, centre + corner);
}

/// A taped cue, a tenth of its size along its length.
void draw_small_cue(render::Layer& layer, GlassPoint tip) {
  const GlassPoint back{-0.985, 0.17};
  const vision::CueTape tape;
  const auto [red, green, blue] = tape.colour_rgb;
  layer.emplace_back(render::line(tip, tip + back * 85, 2.4, render::rgb(0xe3c38d)));
  for (const double band_mm : tape.bands_mm) {
    layer.emplace_back(render::line(tip + back * (band_mm / 10 - 1), tip + back * (band_mm / 10 + 1), 2.8,
                                    render::rgb(red << 16 | green << 8 | blue)));
  }
}

void draw_from_the_side(render::Layer& layer, GlassPoint centre, Measure measure) {
  const GlassPoint lens = centre + GlassPoint{0, 27};
  const GlassPoint glass = centre + GlassPoint{0, -34};
  for (const double x : {-68.0, 68.0}) {
    render::Shape sight = render::line(lens, glass + GlassPoint{x, 0}, 0.8, ui::quiet_ink.faded(0.6));
    sight.dash_mm = 3;
    layer.emplace_back(sight);
  }
  layer.emplace_back(render::Shape{{glass + GlassPoint{0, -6}, drawing.width_mm, 11}, 3, drawn_wood});
  layer.emplace_back(render::Shape{{glass + GlassPoint{0, -1.5}, 136, 3}, 1, ui::well});
  layer.emplace_back(render::Shape{{lens + GlassPoint{0, 3}, 10, 6}, 1.5, ui::quiet_ink});
  layer.emplace_back(render::Shape{{lens + GlassPoint{0, 11}, 26, 12}, 3.5, ui::ink});
  layer.emplace_back(render::disc({lens + GlassPoint{7.5, 11}, 1.6}, ui::side_colours[0]));
  if (measure == Measure::height) return draw_length(layer, glass + GlassPoint{0, 1}, lens - GlassPoint{0, 1});
  draw_small_cue(layer, glass + GlassPoint{14, 4});
}

}  // namespace

ui::Widget table_drawing(Measure measure) {
  return ui::canvas(drawing.width_mm, drawing.height_mm, [measure](render::Layer& layer, const render::Box& box) {
    measure == Measure::diagonal ? draw_from_above(layer, box.centre) : draw_from_the_side(layer, box.centre, measure);
  });
}

}  // namespace baize::setup
