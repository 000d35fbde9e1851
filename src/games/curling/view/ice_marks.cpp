#include "games/curling/view/ice_marks.hpp"

#include <algorithm>

#include "games/curling/view/ice_view.hpp"
#include "ui/theme.hpp"

namespace baize::games::curling {

void draw_guide(render::Layer& ice, std::span<const Vec2> guide, double boldness) {
  constexpr render::Colour dash_colour = render::rgb(0x15283a);
  constexpr double fading_mm = 2200;
  const GlassPoint end = on_ice(guide.back());
  GlassPoint from = on_ice(guide.front());
  for (const Vec2 point : guide) {
    const GlassPoint to = on_ice(point);
    if (distance(from, to) < 140 * boldness) continue;
    const double opacity = std::clamp(distance(from, end) / fading_mm, 0.1, 0.85);
    ice.emplace_back(render::line(from, from + (to - from) * 0.55, 28 * boldness, dash_colour.faded(opacity)));
    from = to;
  }
}

void draw_skips_mark(render::Layer& ice, Vec2 place, double radius, render::Colour colour) {
  // A dark edge sets it off from the rings, whatever its colour.
  for (const auto& [share, paint] : {std::pair(0.26, ui::night.faded(0.8)), std::pair(0.13, colour)}) {
    const double thickness_mm = 1000 * share * radius;
    ice.emplace_back(render::ring({on_ice(place), 1000 * radius + thickness_mm / 2}, thickness_mm, paint));
    for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
      ice.emplace_back(
          render::line(on_ice(place + 0.6 * radius * way), on_ice(place + 1.4 * radius * way), thickness_mm, paint));
    }
  }
}

void draw_counting_mark(render::Layer& ice, const Sheet& sheet, Vec2 place) {
  ice.emplace_back(render::disc({on_ice(place), 1480 * sheet.stone_radius}, ui::night.faded(0.55)));
  ice.emplace_back(render::disc({on_ice(place), 1400 * sheet.stone_radius}, ui::well));
}

void draw_swept_ice(render::Layer& ice, const Sheet& sheet, Vec2 stone, double effort) {
  ice.emplace_back(render::line(on_ice(stone), on_ice(stone + Vec2{1.5, 0}), 2600 * sheet.stone_radius,
                                render::rgb(0x5ec8ff).faded(0.45 * effort)));
}

}  // namespace baize::games::curling
