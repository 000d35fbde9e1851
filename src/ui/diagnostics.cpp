#include "ui/diagnostics.hpp"

#include <algorithm>

#include "ui/card.hpp"

namespace baize::ui {

void draw_trace(render::Layer& layer, const render::Box& picture, const vision::CueTrace& trace) {
  const auto place = [&](const vision::PicturePoint& point) {
    return from_local(picture, {(point[0] - 0.5) * picture.width_mm, (0.5 - point[1]) * picture.height_mm});
  };
  for (const auto& [from, to] : trace.bands) layer.emplace_back(render::line(place(from), place(to), 3, brass));
  if (!trace.axis) return;

  // The shaft may run out of the picture, and its line must not.
  const auto [tip, butt] = *trace.axis;
  double share = 1;
  for (const std::size_t i : {0, 1}) {
    const double inside = std::clamp(butt[i], 0.0, 1.0);
    if (inside != butt[i]) share = std::clamp((inside - tip[i]) / (butt[i] - tip[i]), 0.0, share);
  }
  layer.emplace_back(render::line(place(tip), place(tip) + (place(butt) - place(tip)) * share, 0.8, well));
  layer.emplace_back(render::ring({place(tip), 3}, 0.8, well));
}

render::Box fitted(const render::Bitmap& bitmap, const render::Box& room) {
  const double scale = std::min(room.width_mm / bitmap.width, room.height_mm / bitmap.height);
  return part_of(room, {}, scale * bitmap.width, scale * bitmap.height);
}

Widget diagnostics_panel(const Diagnostics& diagnostics, double picture_height_mm) {
  std::vector<Widget> parts;
  if (diagnostics.picture) {
    const auto draw_view = [bitmap = diagnostics.picture, trace = diagnostics.trace](render::Layer& layer,
                                                                                     const render::Box& room) {
      const render::Box box = fitted(*bitmap, room);
      layer.emplace_back(render::Picture{.box = box, .source = bitmap, .corner_mm = 3});
      draw_trace(layer, box, trace);
    };
    parts.push_back(canvas(0, picture_height_mm, draw_view));
  }
  std::vector<Widget> lines;
  lines.reserve(diagnostics.figures.size());
  for (const std::string& figure : diagnostics.figures) lines.push_back(label(figure));
  parts.push_back(list("figures", column(std::move(lines), 0)));
  return column(std::move(parts)).padded(8, 6).painted(draw_card_ground);
}

}  // namespace baize::ui
