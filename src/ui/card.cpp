#include "ui/card.hpp"

#include <algorithm>
#include <utility>

#include "ui/layout.hpp"

namespace baize::ui {

double page_scale(GlassSize picture) {
  return std::clamp(std::min(picture.width_mm / 700, picture.height_mm / 393), 1.0, 1.8);
}

void draw_card_ground(render::Layer& layer, const render::Box& box) {
  constexpr double corner_mm = 8;
  layer.emplace_back(render::Shape{.box = part_of(box, {0, -1.5}, box.width_mm, box.height_mm),
                                   .corner_mm = corner_mm,
                                   .colour = night.faded(0.5),
                                   .blur_mm = 4});
  draw_panel(layer, box, slate, corner_mm);
}

void draw_page_ground(render::Layer& layer, const render::Box& box) {
  // Larger than the screen, so that no edge shows as it eases in.
  const render::Box all = part_of(box, {}, box.width_mm + 20, box.height_mm + 20);
  layer.emplace_back(render::Shape{.box = all, .colour = slate, .sheen = 0.45});
}

Placed place_on_cloth(Widget widget, double width_mm, GlassSize picture, Edge edge) {
  const render::Box cloth = Rail(picture, edge).cloth();
  const double scale = page_scale(picture);
  width_mm = std::min(width_mm * scale, cloth.width_mm);
  const double height_mm = std::min(height_at(widget, width_mm / scale) * scale, cloth.height_mm);
  return {std::move(widget), part_of(cloth, {0, (height_mm - cloth.height_mm) / 2}, width_mm, height_mm), scale};
}

Placed place(Card card, GlassSize picture, Edge edge) {
  std::vector<Widget> parts;
  if (!card.title.empty())
    parts.push_back(label(card.title, card.whole_screen ? style::title : style::title.sized(9.5)));
  const bool has_body = card.body.children || card.body.text || card.body.paint;
  if (has_body) parts.push_back(list(card.title, std::move(card.body)).grown());
  if (!card.actions.empty()) parts.push_back(button_row(std::move(card.actions)));
  Widget all = column(std::move(parts), 6);
  if (!card.whole_screen)
    return place_on_cloth(std::move(all).padded(10, 8).painted(draw_card_ground), card.width_mm, picture, edge);

  // The menu's buttons stay on the rails, over it.
  const Rail rail(picture, edge);
  const double scale = page_scale(picture);
  const double margin_mm = rail.menu_button().height_mm / scale + 4;
  return {std::move(all).padded(margin_mm, margin_mm).painted(draw_page_ground), rail.whole(), scale};
}

}  // namespace baize::ui
