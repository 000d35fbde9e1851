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

constexpr std::size_t outlets_a_page = 5;

Action try_output(const std::string& id, Send send) {
  const auto choose = [id](Settings& settings) {
    settings.sound.output = id;
    settings.sound.muted = false;
  };
  return send(ChangeSettings{choose}, TestSound{});
}

Button outlet_button(const SoundOutlet& outlet, const MenuView& view, Send send) {
  return with(outlet.playing ? Icon::sound : Icon::none,
              button(outlet.name, try_output(outlet.id, send), outlet.id == view.settings.sound.output));
}

std::string sound_verdict(const MenuView& view) {
  const std::vector<SoundOutlet>& outlets = view.status.sound_outlets;
  const std::string& chosen = view.settings.sound.output;
  const auto playing = std::ranges::find(outlets, true, &SoundOutlet::playing);
  if (playing == outlets.end()) return tr("No sound");
  if (chosen.empty() || chosen == playing->id) return tr("Playing on {}", playing->name);
  return tr("The chosen output does not answer. Playing on {}", playing->name);
}

/// Where the sound goes. Each choice is heard at once.
Page sound_page() {
  return [turned_to = std::size_t{0}](const MenuView& view, Send send) mutable {
    const std::vector<SoundOutlet>& outlets = view.status.sound_outlets;
    const std::size_t first = turned_to < outlets.size() ? turned_to : 0;
    Dialog dialog{.title = tr("Sound output"),
                  .rows = {{words(sound_verdict(view))}, {outlet_button({.name = tr("Automatic")}, view, send)}},
                  .width_mm = 420};
    for (std::size_t index = first; index < std::min(outlets.size(), first + outlets_a_page); ++index) {
      dialog.rows.push_back({outlet_button(outlets[index], view, send)});
    }
    const Action test = try_output(view.settings.sound.output, send);
    dialog.rows.push_back({back_button(send), with(Icon::play, button(tr("Test sound"), test))});
    if (outlets.size() > outlets_a_page) {
      dialog.rows.back().push_back(button(tr("More"), [&turned_to, first] { turned_to = first + outlets_a_page; }));
    }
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
