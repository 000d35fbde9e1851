// The PIN, and the switch that it guards on a table with no keyboard.
#include <utility>

#include "core/language.hpp"
#include "ui/keyboard.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

constexpr double keypad_width_mm = 170;

Card power_page(const MenuView& /*view*/, Send send) {
  return {.title = tr("Switch off"),
          .body = label(tr("The game on the table will be here next time.")),
          .actions = {back_button(send), with(Icon::close, button(tr("Quit to the console"), send(Quit{}, Close{}))),
                      with(Icon::power, button(tr("Power off"), send(PowerOff{}, Close{}), true))},
          .width_mm = 370};
}

Widget pin_keypad(const PinQuestion& question, std::string& pin, Widget corner, Send send) {
  constexpr std::size_t longest_pin = 8;
  return keypad(pin, longest_pin, std::move(corner),
                [&question, &pin, send] { question.enter(std::exchange(pin, ""), send); });
}

Widget pin_heading(const PinQuestion& question, const MenuView& view) {
  return label(question.title(view), style::heading.centred());
}

}  // namespace

PinQuestion owners_pin(Action then) {
  const auto title = [](const MenuView& view) {
    if (view.now < view.locked_until) return tr("Too many tries: wait a minute");
    return view.wrong_pins > 0 ? tr("That is not the PIN") : tr("The owner's PIN");
  };
  return {title, [then = std::move(then)](const std::string& pin, Send send) { send.now(TryPin{pin, then}); }};
}

PinQuestion new_pin(Action then) {
  const auto first = std::make_shared<std::string>();
  const auto title = [first](const MenuView& /*view*/) {
    return first->empty() ? tr("A new PIN of 4 to 8 digits") : tr("Once more");
  };
  const auto enter = [first, then = std::move(then)](const std::string& pin, Send send) {
    if (pin.size() < 4 || pin != *first) {
      *first = first->empty() && pin.size() >= 4 ? pin : "";
      return;
    }
    send.now(ChangeSettings{[&](config::Settings& settings) { settings.pin = pin; }});
    send.now(Back{});
    then();
  };
  return {title, enter};
}

Page pin_page(PinQuestion question) {
  return [question = std::move(question), pin = std::string()](const MenuView& view, Send send) mutable {
    Widget back = tile_button(quiet(back_button(send)), keypad_key_mm);
    return Card{.body = column({pin_heading(question, view), pin_keypad(question, pin, std::move(back), send)}),
                .width_mm = keypad_width_mm + 20};
  };
}

Page greeting_page(PinQuestion question, bool new_table) {
  return [question = std::move(question), pin = std::string(), new_table](const MenuView& view, Send send) mutable {
    std::vector<Widget> notes{label(view.settings.pin.empty() ? tr("For the owner: it will guard the settings.")
                                                              : tr("The table has yet to be set up."))};
    Widget corner;
    if (new_table) {
      notes.push_back(label(tr("If touches miss, tap beside this page."), style::note));
      // On a mirrored panel, a finger on Done lands here.
      corner = rail_button(quiet(button(tr("Align touch"), send(AlignPanel{}))));
    }
    Widget words = column(std::move(notes));
    Widget keys = column({pin_heading(question, view), pin_keypad(question, pin, std::move(corner), send)});
    const Button other_language = quiet(language_button(send));
    const Button later = quiet(with(Icon::close, button(tr("Not now"), send(Back{}))));
    if (!is_long(view.edge)) {
      return Card{.body = column({std::move(words), button_row({other_language, later}), std::move(keys)}),
                  .width_mm = keypad_width_mm + 20};
    }
    // The keys are in the middle, which a mirrored panel leaves where it is.
    constexpr double side_mm = 92;
    return Card{.body = row({centred(std::move(words)).sized(side_mm, 0), std::move(keys).grown(),
                             centred(column({tile_button(other_language), tile_button(later)})).sized(side_mm, 0)},
                            8),
                .width_mm = keypad_width_mm + 2 * side_mm + 36};
  };
}

Card no_pin_page(const MenuView& view, Send send) {
  const auto command = [](std::string line) {
    return label(std::move(line), style::strong.in(brass)).padded(5, 4).on_panel(night, 4);
  };
  return {.title = tr("That is for the owner"),
          .body = view.settings_damaged
                      ? column({label(tr("The settings file is damaged, so the PIN cannot be checked.")),
                                label(tr("This command, on the table's computer, says how to mend it:")),
                                command("sudo -u baize baize doctor --kiosk")})
                      : column({label(tr("This table has no PIN yet. It asks for one only as it starts.")),
                                label(tr("Restart its computer, or run:")), command("sudo systemctl restart baize")}),
          .actions = {back_button(send)}};
}

Button quit_button(const MenuView& view, Send send) {
  return with(Icon::power, view.kiosk ? held_button(tr("Hold to switch off"), send.as_owner(Open{power_page}))
                                      : held_button(tr("Hold to quit"), send.as_owner(Quit{})));
}

}  // namespace baize::ui
