#include "ui/theme.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace baize::ui {
namespace {

constexpr double letter_mm = 0.72 * capital_mm;  // on average; a line that comes out too wide is drawn smaller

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

render::Box fitted(render::Box box, std::string_view words) {
  box.width_mm = std::min(box.width_mm, 30 + letter_mm * static_cast<double>(words.size()));
  return box;
}

void draw_plate(render::Layer& layer, const render::Box& box, render::Colour colour) {
  const double corner_mm = std::min(box.height_mm, control_height_mm) / 2;
  layer.emplace_back(render::Shape{.box = box, .corner_mm = corner_mm, .colour = colour});
  layer.emplace_back(render::Shape{.box = box, .corner_mm = corner_mm, .colour = ink.faded(0.18), .outline_mm = 0.6});
}

void draw_label(render::Layer& layer, const render::Box& box, std::string words, render::Colour colour) {
  constexpr double padding_mm = 5;
  const render::Box inside = part_of(box, {}, box.width_mm - 2 * padding_mm, box.height_mm);
  layer.emplace_back(render::Text{inside, std::move(words), capital_mm, colour});
}

void draw_paragraph(render::Layer& layer, const render::Box& first_line, std::string_view words,
                    render::Colour colour) {
  const auto longest = static_cast<std::size_t>(first_line.width_mm / letter_mm);
  for (double y = 0; !words.empty(); y -= line_pitch_mm) {
    const std::string_view line = words.size() <= longest ? words : words.substr(0, words.rfind(' ', longest));
    layer.emplace_back(
        render::Text{part_of(first_line, {0, y}, first_line.width_mm, 0), std::string(line), capital_mm, colour});
    words.remove_prefix(std::min(words.size(), line.size() + 1));
  }
}

}  // namespace baize::ui
