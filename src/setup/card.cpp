#include "setup/card.hpp"

#include "ui/theme.hpp"

namespace baize::setup {
namespace {

constexpr double margin_mm = 7;

}  // namespace

Card Card::along_edge(GlassSize sheet) {
  constexpr double height_mm = 80;
  return {{{0, (height_mm - sheet.height_mm) / 2 + 4}, 420, height_mm}};
}

void Card::draw(render::Layer& layer, const std::string& title, const std::string& words) const {
  const double width_mm = box.width_mm - 2 * margin_mm;
  const double top = box.height_mm / 2;
  ui::draw_plate(layer, box);
  layer.emplace_back(render::Text{ui::part_of(box, {0, top - 13}, width_mm, 0), title, 8, ui::ink});
  ui::draw_paragraph(layer, ui::part_of(box, {0, top - 29}, width_mm, 0), words, ui::quiet_ink);
}

std::vector<ui::Button> Card::place(std::vector<ui::Button> buttons) const {
  const double y = margin_mm + (ui::control_height_mm - box.height_mm) / 2;
  ui::spread(buttons, ui::part_of(box, {0, y}, box.width_mm - 2 * margin_mm, ui::control_height_mm));
  return buttons;
}

void fill(render::Layer& layer, GlassSize sheet, render::Colour colour) {
  layer.emplace_back(render::Shape{.box = {{}, 2 * sheet.width_mm, 2 * sheet.height_mm}, .colour = colour});
}

}  // namespace baize::setup
