#include "games/rally/view/countdown.hpp"

#include <cmath>

#include "core/language.hpp"
#include "ui/card.hpp"
#include "ui/pane.hpp"

namespace baize::games::rally {
namespace {

ui::Widget start_lamp(bool lit, render::Colour colour) {
  constexpr double size_mm = 20;
  return ui::canvas(size_mm, size_mm, [=](render::Layer& layer, const render::Box& box) {
    render::Shape glow = render::disc({box.centre, size_mm / 2}, colour.faded(0.7));
    glow.blur_mm = 3;
    if (lit) layer.emplace_back(glow);
    render::Shape bulb = render::disc({box.centre, size_mm / 2}, lit ? colour : ui::night);
    bulb.sheen = 0.3;
    layer.emplace_back(bulb);
  });
}

}  // namespace

void draw_countdown(render::Layer& layer, GlassSize picture, ui::Edge edge, bool alone, double seconds) {
  constexpr int lamps = 3;
  constexpr double designed_cloth_mm = 290;  // from one long cushion to the other
  const bool counts = seconds > 0;
  const auto left = static_cast<int>(std::ceil(seconds));
  std::vector<ui::Widget> parts;
  parts.reserve(lamps + 1);
  for (int lamp = 0; lamp < lamps; ++lamp)
    parts.push_back(start_lamp(lamp + left <= lamps, counts ? render::rgb(0xff3b2f) : ui::well));
  const ui::TextStyle style = ui::style::display.centred();
  parts.push_back(counts ? ui::label(std::to_string(left), style.sized(34)).at_least(48, 0)
                         : ui::label(tr("Go!"), style.sized(25).in(ui::well)).padded(3, 0));
  // So low that two of them leave the starting straight in view.
  ui::Widget signal = ui::row(std::move(parts), 5).padded(10, 0).at_least(0, 57).painted(ui::draw_card_ground);

  const render::Box cloth = ui::Rail(picture, edge).cloth();
  const double scale = std::min(cloth.width_mm, cloth.height_mm) / designed_cloth_mm;
  const double width_mm = ui::natural_width(signal) + 1;
  const double height_mm = ui::height_at(signal, width_mm);
  const GlassPoint centre{0, alone ? 0 : -(height_mm / 2 + 1) * scale};
  const std::size_t first = layer.size();
  ui::draw(layer, {std::move(signal), ui::part_of(cloth, centre, width_mm * scale, height_mm * scale), scale});
  if (!counts) render::fade(layer, first, std::min(1.0, 3 * (1 + seconds / go_seconds)));
}

}  // namespace baize::games::rally
