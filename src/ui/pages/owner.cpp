// The PIN, and the switch that it guards on a table with no keyboard.
#include "core/language.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

Page power_page(Desk& desk) {
  return [&desk] {
    const auto ending = [&desk](const Command& command) {
      return [&desk, command] {
        desk.give(command);
        desk.close();
      };
    };
    return Dialog{.title = tr("Switch off"),
                  .rows = {{words(tr("The game on the table will be here next time."))},
                           {with(Icon::power, button(tr("Power off"), ending(PowerOff{}), true)),
                            button(tr("Quit to the console"), ending(Quit{}))},
                           {desk.back_button()}}};
  };
}

}  // namespace

Page new_pin_page(Desk& desk, std::function<void()> then) {
  const auto first = std::make_shared<std::string>();
  const auto take = [&desk, first](const std::string& pin) {
    if (pin.size() >= 4 && pin == *first) {
      desk.change([&](config::Settings& settings) { settings.pin = pin; });
      return true;
    }
    *first = first->empty() && pin.size() >= 4 ? pin : "";
    return false;
  };
  const auto title = [first] { return first->empty() ? tr("A new PIN of 4 to 8 digits") : tr("Once more"); };
  return pin_page(desk, title, take, std::move(then));
}

Page greeting_page(Desk& desk, Page pin) {
  return [&desk, pin = std::move(pin)] {
    std::vector<Dialog::Row> above{{words(desk.settings.pin.empty() ? tr("For the owner: it will guard the settings.")
                                                                    : tr("The table has yet to be set up."))},
                                   {language_button(desk), button(tr("Not now"), [&desk] { desk.back(); })}};
    for (Button& aside : above.back()) aside.quiet = true;
    Dialog dialog = pin();
    Button& corner = dialog.rows.back().front();
    corner = words("");
    if (desk.greeting_new_table()) {
      above.insert(above.begin() + 1, {words(tr("If touches miss, tap beside this page."))});
      // On a mirrored panel, a finger on Done lands here.
      corner = button(tr("Align touch"), [&desk] { desk.give(AlignPanel{}); });
      corner.quiet = true;
    }
    dialog.rows.insert(dialog.rows.begin(), above.begin(), above.end());
    return dialog;
  };
}

Page no_pin_page(Desk& desk) {
  return [&desk] {
    Dialog dialog{.title = tr("That is for the owner"), .width_mm = 460};
    const auto say = [&dialog](std::string line, bool is_command = false) {
      dialog.rows.push_back({words(std::move(line))});
      dialog.rows.back().front().stands_out = is_command;
    };
    if (desk.settings_damaged) {
      say(tr("The settings file is damaged, so the PIN cannot be checked."));
      say(tr("This command, on the table's computer, says how to mend it:"));
      say("sudo -u baize baize doctor --kiosk", true);
    } else {
      say(tr("This table has no PIN yet. It asks for one only as it starts."));
      say(tr("Restart its computer, or run:"));
      say("sudo systemctl restart baize", true);
    }
    dialog.rows.push_back({desk.back_button()});
    return dialog;
  };
}

Button quit_button(Desk& desk) {
  const auto quit = [&desk] { desk.as_owner([&desk] { desk.give(Quit{}); }); };
  const auto switch_off = [&desk] { desk.as_owner([&desk] { desk.open(power_page(desk)); }); };
  return with(Icon::power,
              desk.kiosk ? held_button(tr("Hold to switch off"), switch_off) : held_button(tr("Hold to quit"), quit));
}

}  // namespace baize::ui
