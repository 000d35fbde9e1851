// The pages on which words are typed.
#include "ui/pages/typing.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "ui/keyboard.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t letters_in_a_tables_name = 20;

}  // namespace

Widget within_reach(Widget keys, GlassSize room) {
  constexpr double highest_mm = 190;
  const double height_mm = std::min(highest_mm, 0.66 * fit(room).room.height_mm);
  return column({spacer(), std::move(keys).at_least(0, height_mm)}, 0);
}

Page keypad_page(std::string title, Numbers numbers, std::function<void(std::size_t, Send)> take) {
  return [title = std::move(title), numbers = std::move(numbers), take = std::move(take), digits = std::string()](
             const MenuView& view, Send send) mutable {
    const std::size_t typed = digits.empty() ? 0 : std::stoul(digits);
    const bool allowed = !digits.empty() && typed >= numbers.least && typed <= numbers.most;
    const Action done = [take, typed, send] {
      send.now(Back{});
      take(typed, send);
    };
    Widget keys = keypad(digits, std::to_string(numbers.most).size(), tile_button(back_button(send), keypad_key_mm),
                         allowed ? done : nullptr, false);
    const render::Colour colour = allowed || digits.empty() ? quiet_ink : warning;
    constexpr double keypad_mm = 170;
    Widget all = column({label(title, style::title.centred()),
                         label(tr("From {} to {}", numbers.least, numbers.most), style::body.in(colour).centred()),
                         std::move(keys)});
    return full_page(view, "", centred(std::move(all).sized(keypad_mm, 0)).grown(), {});
  };
}

Page number_page(std::string game, GameOption option) {
  const auto choose = [game = std::move(game), key = option.key](std::size_t number, Send send) {
    send.now(ChooseOption{game, key, number});
  };
  return keypad_page(std::move(option.title), *std::move(option.numbers), choose);
}

Widget table_name_keyboard(std::string& name, Action done) {
  return keyboard(name, letters_in_a_tables_name, std::move(done), config::longest_table_name);
}

Page table_name_page(std::string name) {
  return [name = std::move(name)](const MenuView& view, Send send) mutable {
    const ChangeSettings take{[&name](config::Settings& settings) { settings.name = name; }};
    Widget keys = table_name_keyboard(name, send(take, Back{}));
    return full_page(view, tr("What is this table called?"), within_reach(std::move(keys), view.room()),
                     {back_button(send)});
  };
}

Page url_page(std::string url) {
  static constexpr std::string_view scheme = "https://";
  if (url.empty()) url = scheme;
  return [url = std::move(url), capitals = false](const MenuView& view, Send send) mutable {
    const ChangeSettings take{[&url](config::Settings& s) { s.viewer_url = config::is_viewer_url(url) ? url : ""; }};
    Widget keys = address_keyboard(url, capitals, scheme, config::longest_url, send(take, Back{}));
    return full_page(view, tr("Where is the viewer hosted?"), within_reach(std::move(keys), view.room()),
                     {back_button(send)});
  };
}

}  // namespace baize::ui
