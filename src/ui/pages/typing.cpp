// The pages on which words are typed.
#include <utility>

#include "core/language.hpp"
#include "ui/keyboard.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t letters_in_a_name = 16;
constexpr std::size_t letters_in_a_tables_name = 20;

/// At the reader's edge, with keys no larger than a hand can cross.
Widget within_reach(Widget keys, const MenuView& view) {
  constexpr double highest_mm = 190;
  const double height_mm = std::min(highest_mm, 0.66 * fit(view.room()).room.height_mm);
  return column({spacer(), std::move(keys).at_least(0, height_mm)}, 0);
}

Widget people_list(const MenuView& view, const std::string& typed, const std::function<void(std::string)>& pick) {
  const std::vector<const std::string*> names = view.people.matching(typed);
  if (names.empty()) {
    return nothing_yet(Icon::person, typed.empty() ? tr("Players who give a name keep their wins and best runs.")
                                                   : tr("Someone new: welcome!"))
        .padded(6, 0)
        .on_panel(slate, 6);
  }
  const auto make = [names, pick](std::size_t index) {
    const std::string& name = *names[index];
    return row({icon(Icon::person, 8), one_line(name).grown()}, 3)
        .padded(4, 0)
        .on_panel(raised_slate, 4)
        .named(name)
        .tapped([pick, name] { pick(name); });
  };
  // Each narrowing starts at its top.
  return long_list("people " + typed, {.count = names.size(), .height_mm = 19, .make = make});
}

}  // namespace

Page name_page(Player player) {
  return [id = player.id, old_name = player.name, name = player.name](const MenuView& view, Send send) mutable {
    const auto seat = [send, id](std::string given) {
      send.now(SeatPlayer{{id, std::move(given)}});
      send.now(Back{});
    };
    const GlassSize room = fit(view.room()).room;
    Widget people = people_list(view, name == old_name ? "" : name, seat);
    Widget keys = keyboard(name, letters_in_a_name, [seat, &name] { seat(name); });
    keys.content_width_mm = 0;  // or a long name would widen it
    return Card{.title = tr("Who is player {}?", id + 1),
                .body = room.width_mm > room.height_mm
                            ? row({std::move(people).sized(0.34 * room.width_mm, 0), std::move(keys).grown()}, 8)
                            : column({std::move(people).grown(), std::move(keys).at_least(0, 0.4 * room.height_mm)}, 6),
                .actions = {back_button(send)},
                .whole_screen = true,
                .zoom = fit(view.room()).zoom};
  };
}

Page table_name_page(std::string name) {
  return [name = std::move(name)](const MenuView& view, Send send) mutable {
    const ChangeSettings take{[&name](config::Settings& settings) { settings.name = name; }};
    Widget keys = keyboard(name, letters_in_a_tables_name, send(take, Back{}), config::longest_table_name);
    return Card{.title = tr("What is this table called?"),
                .body = within_reach(std::move(keys), view),
                .actions = {back_button(send)},
                .whole_screen = true,
                .zoom = fit(view.room()).zoom};
  };
}

Page url_page(std::string url) {
  static constexpr std::string_view scheme = "https://";
  if (url.empty()) url = scheme;
  return [url = std::move(url), capitals = false](const MenuView& view, Send send) mutable {
    const ChangeSettings take{[&url](config::Settings& s) { s.viewer_url = config::is_viewer_url(url) ? url : ""; }};
    Widget keys = address_keyboard(url, capitals, scheme, config::longest_url, send(take, Back{}));
    return Card{.title = tr("Where is the viewer hosted?"),
                .body = within_reach(std::move(keys), view),
                .actions = {back_button(send)},
                .whole_screen = true,
                .zoom = fit(view.room()).zoom};
  };
}

}  // namespace baize::ui
