#include "render/scene.hpp"

#include <algorithm>
#include <cmath>

namespace baize::render {

Shape disc(GlassDisc area, Colour colour) {
  return {.box = {area.centre, 2 * area.radius_mm, 2 * area.radius_mm}, .corner_mm = area.radius_mm, .colour = colour};
}

Shape ring(GlassDisc area, double thickness_mm, Colour colour) {
  Shape shape = disc(area, colour);
  shape.outline_mm = thickness_mm;
  return shape;
}

Shape line(GlassPoint from, GlassPoint to, double thickness_mm, Colour colour) {
  const Box box{.centre = (from + to) * 0.5,
                .width_mm = distance(from, to) + thickness_mm,
                .height_mm = thickness_mm,
                .angle = std::atan2(to.y - from.y, to.x - from.x)};
  return {.box = box, .corner_mm = thickness_mm / 2, .colour = colour};
}

void fade(Layer& layer, std::size_t first, double opacity, GlassPoint shift) {
  const auto change = [&](auto& item) {
    item.colour = item.colour.faded(opacity);
    item.box.centre = item.box.centre + shift;
    if (item.clip) item.clip->centre = item.clip->centre + shift;
  };
  for (std::size_t index = first; index < layer.size(); ++index) std::visit(change, layer[index]);
}

void move_to(Layer& layer, std::size_t first, const Box& place, double scale) {
  const GlassPoint right = GlassPoint{std::cos(place.angle), std::sin(place.angle)} * scale;
  const GlassPoint up{-right.y, right.x};
  const auto move = [&](Box& box) {
    box = {place.centre + right * box.centre.x + up * box.centre.y, box.width_mm * scale, box.height_mm * scale,
           box.angle + place.angle};
  };
  const auto change = [&](auto& item) {
    move(item.box);
    if (item.clip) move(*item.clip);
    if constexpr (requires { item.corner_mm; }) item.corner_mm *= scale;
    if constexpr (requires { item.capital_mm; }) item.capital_mm *= scale;
    if constexpr (requires { item.outline_mm; }) {
      for (double* length : {&item.outline_mm, &item.blur_mm, &item.dash_mm}) *length *= scale;
    }
  };
  for (std::size_t index = first; index < layer.size(); ++index) std::visit(change, layer[index]);
}

void clip(Layer& layer, std::size_t first, const Box& box) {
  const auto change = [&](auto& item) {
    const Box own = item.clip.value_or(box);
    const double left = std::max(own.centre.x - own.width_mm / 2, box.centre.x - box.width_mm / 2);
    const double right = std::min(own.centre.x + own.width_mm / 2, box.centre.x + box.width_mm / 2);
    const double foot = std::max(own.centre.y - own.height_mm / 2, box.centre.y - box.height_mm / 2);
    const double top = std::min(own.centre.y + own.height_mm / 2, box.centre.y + box.height_mm / 2);
    item.clip = Box{{(left + right) / 2, (foot + top) / 2}, std::max(right - left, 0.0), std::max(top - foot, 0.0)};
  };
  for (std::size_t index = first; index < layer.size(); ++index) std::visit(change, layer[index]);
}

}  // namespace baize::render
