#include "games/billiards/practice/gallery.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/billiards/practice/drill_picture.hpp"

namespace baize::games::billiards {
namespace {

constexpr double least_tile_mm = 128;
constexpr double tile_margin_mm = 2.5;
constexpr double gallery_gap_mm = 5;

}  // namespace

ui::Widget gallery_of(const std::vector<GalleryTile>& tiles, const TableState& state) {
  const double room_mm = ui::page_room(state.view.picture(), state.seat().edge).width_mm + gallery_gap_mm;
  const double columns = std::max(1.0, std::floor(room_mm / (least_tile_mm + gallery_gap_mm)));
  const double picture_mm = room_mm / columns - gallery_gap_mm - 2 * tile_margin_mm;
  std::vector<ui::Widget> cells;
  cells.reserve(tiles.size());
  for (const GalleryTile& tile : tiles) {
    ui::Widget picture = ui::picture(tile.picture, 0, picture_mm / drill_picture_aspect);
    ui::Widget words = ui::column({ui::label(tile.title, ui::style::strong), ui::spacer(), tile.foot}, 0).padded(2, 0);
    cells.push_back(ui::column({std::move(picture), std::move(words).grown()}, 1.5)
                        .padded(tile_margin_mm, tile_margin_mm)
                        .on_panel(ui::raised_slate, 6)
                        .named(tile.title)
                        .tapped(tile.choose));
  }
  return ui::grid(std::move(cells), least_tile_mm, gallery_gap_mm);
}

ui::Placed place_page(ui::Card card, const TableState& state, double opened_at) {
  ui::Placed placed = ui::place(std::move(card), state.view.picture(), state.seat().edge);
  placed.arrived = ui::arrival(state.clock.now() - opened_at);
  return placed;
}

}  // namespace baize::games::billiards
