#include "games/billiards/practice/drill_gallery.hpp"

#include <algorithm>
#include <utility>

namespace baize::games::billiards {
namespace {

ui::Widget best_in(const StoredDrill& stored) {
  if (!stored.best) return ui::label(tr("Not tried yet"), ui::style::note);
  const int attempts = stored.drill.attempts;
  const double share = std::min(1.0, 1.0 * *stored.best / attempts);
  const render::Colour colour = share == 1 ? ui::well : ui::brass;
  const auto draw_bar = [share, colour](render::Layer& layer, const render::Box& box) {
    constexpr double thickness_mm = 3;
    layer.emplace_back(render::Shape{{box.centre, box.width_mm, thickness_mm}, thickness_mm / 2, ui::night});
    if (share == 0) return;
    const render::Box filled =
        ui::part_of(box, {(share - 1) * box.width_mm / 2, 0}, share * box.width_mm, thickness_mm);
    layer.emplace_back(render::Shape{filled, thickness_mm / 2, colour});
  };
  return ui::row({ui::icon(ui::Icon::trophy, 8, colour),
                  ui::label(fmt::format("{}/{}", *stored.best, attempts), ui::style::strong.in(colour)),
                  ui::canvas(20, 0, draw_bar).grown()},
                 3);
}

}  // namespace

ui::Placed DrillGallery::page(const std::function<void(const StoredDrill&)>& choose, ui::Action back) const {
  std::vector<GalleryTile> tiles;
  tiles.reserve(drills_.size());
  for (const StoredDrill& each : drills_)
    tiles.push_back({each.picture, each.title(), best_in(each), [choose, &each] { choose(each); }});
  return place_page({.title = tr("Drills"),
                     .body = gallery_of(tiles, state_),
                     .actions = {with(ui::Icon::back, ui::button(tr("Back"), std::move(back)))},
                     .whole_screen = true},
                    state_, opened_at_);
}

}  // namespace baize::games::billiards
