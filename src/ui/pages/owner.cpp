// The PIN, and the switch that it guards on a table with no keyboard.
#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

Dialog power_page(const MenuView& /*view*/, Send send) {
  return {.title = tr("Switch off"),
          .rows = {{words(tr("The game on the table will be here next time."))},
                   {with(Icon::power, button(tr("Power off"), send(PowerOff{}, Close{}), true)),
                    button(tr("Quit to the console"), send(Quit{}, Close{}))},
                   {back_button(send)}}};
}

}  // namespace

Page gate_page(Action then) {
  const auto title = [](const MenuView& view) {
    if (view.now < view.locked_until) return tr("Too many tries: wait a minute");
    return view.wrong_pins > 0 ? tr("That is not the PIN") : tr("The owner's PIN");
  };
  return pin_page(title, [then = std::move(then)](const std::string& pin, Send send) { send.now(TryPin{pin, then}); });
}

Page new_pin_page(Action then) {
  const auto first = std::make_shared<std::string>();
  const auto title = [first](const MenuView& /*view*/) {
    return first->empty() ? tr("A new PIN of 4 to 8 digits") : tr("Once more");
  };
  return pin_page(title, [first, then = std::move(then)](const std::string& pin, Send send) {
    if (pin.size() < 4 || pin != *first) {
      *first = first->empty() && pin.size() >= 4 ? pin : "";
      return;
    }
    send.now(ChangeSettings{[&](config::Settings& settings) { settings.pin = pin; }});
    send.now(Back{});
    then();
  });
}

Page greeting_page(Page pin, bool new_table) {
  return [pin = std::move(pin), new_table](const MenuView& view, Send send) {
    std::vector<Dialog::Row> above{{words(view.settings.pin.empty() ? tr("For the owner: it will guard the settings.")
                                                                    : tr("The table has yet to be set up."))},
                                   {language_button(send), button(tr("Not now"), send(Back{}))}};
    for (Button& aside : above.back()) aside.quiet = true;
    Dialog dialog = pin(view, send);
    Button& corner = dialog.rows.back().front();
    corner = words("");
    if (new_table) {
      above.insert(above.begin() + 1, {words(tr("If touches miss, tap beside this page."))});
      // On a mirrored panel, a finger on Done lands here.
      corner = button(tr("Align touch"), send(AlignPanel{}));
      corner.quiet = true;
    }
    dialog.rows.insert(dialog.rows.begin(), above.begin(), above.end());
    return dialog;
  };
}

Dialog no_pin_page(const MenuView& view, Send send) {
  Dialog dialog{.title = tr("That is for the owner"), .width_mm = 460};
  const auto say = [&dialog](std::string line, bool is_command = false) {
    dialog.rows.push_back({words(std::move(line))});
    dialog.rows.back().front().stands_out = is_command;
  };
  if (view.settings_damaged) {
    say(tr("The settings file is damaged, so the PIN cannot be checked."));
    say(tr("This command, on the table's computer, says how to mend it:"));
    say("sudo -u baize baize doctor --kiosk", true);
  } else {
    say(tr("This table has no PIN yet. It asks for one only as it starts."));
    say(tr("Restart its computer, or run:"));
    say("sudo systemctl restart baize", true);
  }
  dialog.rows.push_back({back_button(send)});
  return dialog;
}

Button quit_button(const MenuView& view, Send send) {
  return with(Icon::power, view.kiosk ? held_button(tr("Hold to switch off"), send.as_owner(Open{power_page}))
                                      : held_button(tr("Hold to quit"), send.as_owner(Quit{})));
}

}  // namespace baize::ui
