#include <algorithm>
#include <optional>
#include <utility>

#include "core/language.hpp"
#include "timedate/civil_time.hpp"
#include "timedate/zones.hpp"
#include "ui/clock/pages.hpp"
#include "ui/keyboard.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

using timedate::Region;
using timedate::Zone;

Widget city_tile(const Zone& zone, const timedate::Status& clock, Send send) {
  const bool chosen = zone.id == clock.zone;
  Widget time = label(timedate::civil_time(clock.now, zone.id).time_of_day(), style::strong.in(chosen ? night : brass));
  std::vector<Widget> place{label(zone.city, style::strong.in(chosen ? night : ink))};
  if (!zone.country.empty()) place.push_back(label(zone.country, style::note.in(chosen ? night : quiet_ink)));
  Widget tile = row({centred(column(std::move(place), 0)).grown(), std::move(time).unwrapped()})
                    .padded(5, 0)
                    .on_panel(chosen ? brass : raised_slate, 4)
                    .named(zone.city)
                    .tapped(send(AsOwner{send(ChangeClock{timedate::SetZone{zone.id}}, Back{})}));
  return std::move(tile).yielding().grown();  // so that they share the line equally
}

Widget city_list(std::string name, std::vector<const Zone*> zones, double width_mm, const MenuView& view, Send send) {
  // Room for the longest names of countries, on two lines.
  constexpr GlassSize least_tile{190, 33};
  const auto across = static_cast<std::size_t>(std::max(1.0, (width_mm - least_target_mm) / least_tile.width_mm));
  const std::size_t lines = (zones.size() + across - 1) / across;
  const auto make = [zones = std::move(zones), across, clock = view.status.clock, send](std::size_t line) {
    std::vector<Widget> tiles(across, spacer());
    for (std::size_t index = line * across; index < std::min(zones.size(), (line + 1) * across); ++index)
      tiles[index % across] = city_tile(*zones[index], clock, send);
    return row(std::move(tiles), 3);
  };
  return long_list(std::move(name), {.count = lines, .height_mm = least_tile.height_mm, .make = make});
}

///     regions ─┬─ a region's cities
///              └─ search
class ZonePage {
 public:
  Card operator()(const MenuView& view, Send send) {
    const auto [zoom, room] = fit(view.room());
    Card card{.actions = {back_button(send)}, .whole_screen = true, .zoom = zoom};
    if (searching_ || region_) card.actions.front().act = [this] { *this = {}; };
    if (searching_) {
      card.title = tr("Type a city or a country");
      card.body = search(view, room, send);
      return card;
    }
    card.title = region_ ? tr("Which city has your time?") : tr("Where is the table?");
    card.body = region_ ? city_list(timedate::region_name(*region_), zones_in(*region_), room.width_mm, view, send)
                        : regions(room);
    card.actions.push_back(with(Icon::search, button(tr("Search"), [this] { searching_ = true; })));
    return card;
  }

 private:
  Widget regions(GlassSize room) {
    constexpr auto count = static_cast<std::size_t>(Region::elsewhere) + 1;
    std::vector<Widget> tiles;
    tiles.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
      const auto region = static_cast<Region>(index);
      tiles.push_back(
          tile_button(with(Icon::globe, button(timedate::region_name(region), [this, region] { region_ = region; }))));
    }
    return even_rows(std::move(tiles), room.width_mm > room.height_mm ? 3 : 2, room.width_mm);
  }

  Widget search(const MenuView& view, GlassSize room, Send send) {
    constexpr std::size_t most_letters = 24;
    constexpr double gap_mm = 7;
    const bool beside = room.width_mm > room.height_mm;
    const double list_mm = beside ? 0.52 * room.width_mm : room.width_mm;
    std::vector<const Zone*> found = timedate::zones_matching(typed_);
    // Done takes the only one that is left, and otherwise leaves the choice to a finger.
    const Action done = found.size() == 1 ? city_tile(*found.front(), view.status.clock, send).act : [] {};
    Widget keys = keyboard(typed_, most_letters, done).yielding();  // or a long name would widen it
    Widget cities = found.empty() ? nothing_yet(Icon::search, tr("Only large cities are listed. Try your country."))
                                  : city_list("cities " + typed_, std::move(found), list_mm, view, send);
    return beside ? row({std::move(cities).sized(list_mm, 0), std::move(keys).grown()}, gap_mm)
                  : column({std::move(cities).grown(), std::move(keys)}, gap_mm);
  }

  std::optional<Region> region_;
  bool searching_ = false;
  std::string typed_;
};

}  // namespace

Page zone_page() { return ZonePage(); }

}  // namespace baize::ui
