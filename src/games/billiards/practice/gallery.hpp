#pragma once

#include <string>
#include <vector>

#include "games/billiards/screens/table_state.hpp"
#include "ui/card.hpp"

namespace baize::games::billiards {

/// One drill or layout in a gallery.
struct GalleryTile {
  render::Thumbnail picture;
  std::string title;
  ui::Widget foot;  ///< under the title
  ui::Action choose;
};

/// Tiles in as many columns as a whole-screen page has room for.
ui::Widget gallery_of(const std::vector<GalleryTile>& tiles, const TableState& state);

/// Facing the player, and easing in from that time.
ui::Placed place_page(ui::Card card, const TableState& state, double opened_at);

}  // namespace baize::games::billiards
