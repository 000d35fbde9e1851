#include "app/play/attract.hpp"

#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "ui/card.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pane.hpp"

namespace baize::app {
namespace {

constexpr double beat_seconds = 2;

/// A brass pill, from which a ring spreads at each beat.
ui::Widget invitation(double capital_mm, double seconds) {
  const ui::Widget words = ui::label(tr("Touch to play"), ui::style::title.sized(capital_mm).in(ui::night));
  const auto ground = [beat = std::fmod(seconds / beat_seconds, 1.0)](render::Layer& layer, const render::Box& box) {
    const double spread_mm = 0.5 * box.height_mm * beat;
    const render::Box ring = ui::part_of(box, {}, box.width_mm + spread_mm, box.height_mm + spread_mm);
    layer.emplace_back(render::Shape{ring, ring.height_mm / 2, ui::brass.faded(0.8 * (1 - beat)), 1.2});
    ui::draw_panel(layer, box, ui::brass, box.height_mm / 2);
  };
  return ui::row({ui::icon(ui::Icon::finger, 1.5 * capital_mm, ui::night), words}, 0.4 * capital_mm)
      .padded(capital_mm, 0.35 * capital_mm)
      .painted(ground);
}

/// The table's name, as large as fits on one line, and the invitation beside it.
ui::Widget marquee(const std::string& table_name, double width_mm, double seconds) {
  constexpr double margin_mm = 8;
  constexpr double largest_mm = 20;
  ui::Widget pill = invitation(9, seconds);
  pill.fixed = {ui::natural_width(pill), 22};
  const double room_mm = width_mm - pill.fixed.width_mm - 3 * margin_mm;
  return ui::row({ui::label(table_name, ui::sign_style(table_name, 0.97 * room_mm, 8, largest_mm)).grown(),
                  std::move(pill)},
                 margin_mm)
      .padded(margin_mm, 3)
      .at_least(0, 38)
      .on_panel(ui::night.faded(0.85), 12);
}

}  // namespace

void draw_attract(render::Layer& layer, GlassSize picture, const std::string& table_name, double seconds) {
  constexpr double edge_mm = 7;
  const double scale = ui::page_scale(picture);
  for (const ui::Edge edge : ui::edges) {
    const render::Box whole = ui::Rail(picture, edge).whole();
    const double widest_mm = 0.76 * whole.width_mm / scale;
    ui::Widget sign = ui::is_long(edge) ? marquee(table_name, widest_mm, seconds) : invitation(7, seconds);
    const double width_mm = std::min(widest_mm, ui::natural_width(sign));
    const double height_mm = ui::height_at(sign, width_mm);
    const GlassPoint centre{0, scale * (edge_mm + height_mm / 2) - whole.height_mm / 2};
    ui::draw(layer, {std::move(sign), ui::part_of(whole, centre, scale * width_mm, scale * height_mm), scale});
  }
}

}  // namespace baize::app
