#include "ui/card.hpp"

#include <algorithm>
#include <utility>

#include "ui/layout.hpp"

namespace baize::ui {
namespace {

/// The way back is at the left, and the rest at the right.
Widget page_foot(std::vector<Button> actions) {
  if (actions.front().icon != Icon::back) return button_row(std::move(actions));
  constexpr double narrowest_mm = 70;
  std::vector<Widget> widgets;
  widgets.reserve(actions.size() + 1);
  for (Button& each : actions) {
    widgets.push_back(widget_of(std::move(each)).grown(0.001));  // they fill only a row that has no spacer
    widgets.back().least.width_mm = narrowest_mm;
  }
  widgets.insert(widgets.begin() + 1, spacer());
  return wrapped(std::move(widgets));
}

}  // namespace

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
  layer.emplace_back(render::Shape{.box = all, .colour = night});
  // The light of a lamp on the cloth.
  const double blur_mm = 0.3 * std::min(box.width_mm, box.height_mm);
  layer.emplace_back(
      render::Shape{.box = part_of(box, {0, 0.4 * box.height_mm}, 0.9 * box.width_mm, 0.7 * box.height_mm),
                    .corner_mm = blur_mm,
                    .colour = render::rgb(0x0b6b52).faded(0.75),
                    .blur_mm = blur_mm});
}

GlassSize page_room(GlassSize picture, Edge edge) {
  // The menu's buttons stay on the rails, round it.
  const auto within = [&](Edge side) {
    const Rail rail(picture, side);
    const render::Box button = rail.menu_button();
    const double clear_mm = -to_local(rail.whole(), button.centre).y - button.height_mm / 2;
    return 2 * (clear_mm / page_scale(picture) - 3);
  };
  return is_long(edge) ? GlassSize{within(Edge::foot), within(Edge::near)}
                       : GlassSize{within(Edge::near), within(Edge::foot)};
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
  if (holds_list(card.body)) {
    parts.push_back(std::move(card.body).grown());
  } else if (has_body) {
    parts.push_back(list(card.title, std::move(card.body)).grown());
  }
  if (!card.actions.empty())
    parts.push_back(card.whole_screen ? page_foot(std::move(card.actions)) : button_row(std::move(card.actions)));
  Widget all = column(std::move(parts), 6);
  if (!card.whole_screen)
    return place_on_cloth(std::move(all).padded(10, 8).painted(draw_card_ground), card.width_mm, picture, edge);

  const render::Box whole = Rail(picture, edge).whole();
  const double scale = page_scale(picture) * card.zoom;
  const GlassSize room = page_room(picture, edge);
  all.padding_mm = GlassPoint{whole.width_mm, whole.height_mm} * (0.5 / scale) -
                   GlassPoint{room.width_mm, room.height_mm} * (0.5 / card.zoom);
  return {std::move(all).painted(draw_page_ground), whole, scale};
}

}  // namespace baize::ui
