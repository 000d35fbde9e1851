// The owner's pages. Each tap changes one value, which is written to the settings file.
#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

using config::Setting;
using config::Settings;

Button setting_button(std::string label, Send send, std::function<void(Settings&)> how) {
  return button(std::move(label), send(ChangeSettings{std::move(how)}));
}

Page group_page(const Setting& group);

/// A button for each of the families' settings that has one.
std::vector<Button> house_buttons(std::span<const Setting> declared, const MenuView& view, Send send) {
  std::vector<const Setting*> shown;
  for (const Setting& setting : declared) {
    if (setting.label) shown.push_back(&setting);
  }
  std::ranges::stable_sort(shown, {}, &Setting::rank);
  std::vector<Button> buttons;
  for (const Setting* setting : shown) {
    const std::string label = setting->label(value_of(*setting, view.settings.house));
    const auto step = [setting](Settings& s) {
      s.house.insert_or_assign(std::string(setting->key), setting->after(value_of(*setting, s.house)));
    };
    buttons.push_back(setting->members.empty() ? setting_button(label, send, step)
                                               : button(label + "…", send(Open{group_page(*setting)})));
  }
  return buttons;
}

Page group_page(const Setting& group) {
  return [&group](const MenuView& view, Send send) {
    std::vector<Button> buttons = house_buttons(group.members, view, send);
    buttons.push_back(back_button(send));
    Dialog dialog{.title = group.label(0), .width_mm = 460};
    dialog.add(std::move(buttons), 2);
    return dialog;
  };
}

/// A kiosk is never left without one.
Button pin_button(const MenuView& view, Send send) {
  const Action choose = send(Open{new_pin_page([] {})});
  if (view.settings.pin.empty()) return button(tr("Set a PIN"), choose);
  if (view.kiosk) return button(tr("Change the PIN"), choose);
  return setting_button(tr("Remove the PIN"), send, [](Settings& s) { s.pin.clear(); });
}

}  // namespace

Dialog settings_page(const MenuView& view, Send send) {
  const auto stronger = [](Settings& s) { s.cue.gain = Setting{.stops = {1, 1.5, 2, 3, 4}}.after(s.cue.gain); };
  const auto louder = [](Settings& s) {
    s.sound.volume = Setting{.stops = {0.2, 0.4, 0.6, 0.8, 1}}.after(s.sound.volume);
  };
  std::vector<Button> buttons = house_buttons(view.house, view, send);
  buttons.insert(buttons.begin(), {button(tr("Set up the table"), send(Close{}, SetUp{})),
                                   setting_button(tr("Cue strength: × {:g}", view.settings.cue.gain), send, stronger)});
  buttons.insert(
      buttons.end(),
      {setting_button(tr("Volume: {}%", std::lround(100 * view.settings.sound.volume)), send, louder),
       pin_button(view, send), button(tr("Sound output") + "…", send(Open{sound_page()})), back_button(send)});
  Dialog dialog{.title = tr("Settings"), .width_mm = 420};
  dialog.add(std::move(buttons), 2);
  dialog.rows.push_back({words(tr("Rules, physics and the clock apply from the next game."))});
  return dialog;
}

}  // namespace baize::ui
