#include "ui/theme.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace baize::ui {
namespace {

GlassPoint turned(GlassPoint point, double angle) {
  const GlassPoint x_axis{std::cos(angle), std::sin(angle)};
  return x_axis * point.x + GlassPoint{-x_axis.y, x_axis.x} * point.y;
}

}  // namespace

render::Text text_in(const render::Box& box, std::string words, const TextStyle& style) {
  return {box, std::move(words), style.capital_mm, style.colour, style.weight, style.align};
}

void draw_panel(render::Layer& layer, const render::Box& box, render::Colour colour, double corner_mm) {
  corner_mm = std::min({corner_mm, box.width_mm / 2, box.height_mm / 2});
  layer.emplace_back(render::Shape{.box = box, .corner_mm = corner_mm, .colour = colour, .sheen = 0.14});
  layer.emplace_back(render::Shape{box, corner_mm, ink.faded(0.16 * colour.alpha), 0.5});
}

double arrival(double seconds) {
  constexpr double transition_seconds = 0.18;
  const double left = 1 - std::clamp(seconds / transition_seconds, 0.0, 1.0);
  return 1 - left * left;
}

GlassPoint to_local(const render::Box& box, GlassPoint point) { return turned(point - box.centre, -box.angle); }

GlassPoint from_local(const render::Box& box, GlassPoint local) { return box.centre + turned(local, box.angle); }

render::Box part_of(const render::Box& box, GlassPoint local_centre, double width_mm, double height_mm) {
  return {from_local(box, local_centre), width_mm, height_mm, box.angle};
}

bool reaches(const render::Box& box, GlassPoint point) {
  constexpr double near_miss_mm = 3;
  const GlassPoint local = to_local(box, point);
  return std::abs(local.x) <= box.width_mm / 2 + near_miss_mm && std::abs(local.y) <= box.height_mm / 2 + near_miss_mm;
}

}  // namespace baize::ui
