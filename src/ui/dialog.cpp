#include "ui/dialog.hpp"

#include <algorithm>
#include <utility>

#include "ui/theme.hpp"

namespace baize::ui {
namespace {

constexpr double margin_mm = 9;
constexpr double heading_mm = 30;
constexpr double dialog_gap_mm = 6;
// Clear of the rail's buttons and of the line of words inside them.
constexpr double inset_mm = 44;

/// The side of a dialog's picture.
double picture_mm(const render::Box& plate) {
  return std::min(plate.height_mm - heading_mm - margin_mm, plate.width_mm / 3);
}

}  // namespace

void Dialog::add(std::vector<Button> buttons, std::size_t across) {
  for (std::size_t index = 0; index < buttons.size(); ++index) {
    if (index % across == 0) rows.emplace_back();
    rows.back().push_back(std::move(buttons[index]));
  }
}

render::Box Dialog::box(const Rail& rail) const {
  const render::Box room = rail.whole();
  const double wanted_mm = heading_mm + static_cast<double>(rows.size()) * (row_mm + dialog_gap_mm) + margin_mm - dialog_gap_mm;
  const double height_mm = std::min(wanted_mm, room.height_mm - inset_mm - control_height_mm - margin_mm);
  // On a large table it stands further in, off the cushion.
  const double from_edge_mm = std::clamp((room.height_mm - height_mm) / 2, inset_mm, 2.2 * inset_mm);
  return part_of(room, {0, from_edge_mm + (height_mm - room.height_mm) / 2},
                 std::min(width_mm, room.width_mm - 2 * (control_height_mm + margin_mm)), height_mm);
}

std::vector<Button> Dialog::buttons(const Rail& rail) const {
  std::vector<Button> all;
  if (rows.empty()) return all;
  const render::Box plate = box(rail);
  const double pitch = (plate.height_mm - heading_mm - margin_mm + dialog_gap_mm) / static_cast<double>(rows.size());
  double y = plate.height_mm / 2 - heading_mm - (pitch - dialog_gap_mm) / 2;
  const double taken_mm = picture ? picture_mm(plate) + margin_mm : 0;
  for (const Row& row : rows) {
    all.insert(all.end(), row.begin(), row.end());
    spread(std::span(all).last(row.size()),
           part_of(plate, {taken_mm / 2, y}, plate.width_mm - 2 * margin_mm - taken_mm, pitch - dialog_gap_mm));
    y -= pitch;
  }
  return all;
}

void Dialog::draw(render::Layer& layer, const Rail& rail) const {
  const render::Box plate = box(rail);
  layer.emplace_back(render::Shape{.box = plate, .corner_mm = 10, .colour = render::rgb(0).faded(0.5), .blur_mm = 9});
  draw_plate(layer, plate);
  const render::Box heading =
      part_of(plate, {0, (plate.height_mm - heading_mm) / 2}, plate.width_mm - 2 * margin_mm, 0);
  layer.emplace_back(render::Text{heading, title, title_mm, ink});
  if (!picture) return;
  const double side_mm = picture_mm(plate);
  const GlassPoint centre{(side_mm - plate.width_mm) / 2 + margin_mm, (margin_mm - heading_mm) / 2};
  layer.emplace_back(render::Picture{part_of(plate, centre, side_mm, side_mm), picture});
}

}  // namespace baize::ui
