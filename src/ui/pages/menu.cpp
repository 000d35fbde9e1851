#include <algorithm>

#include "core/language.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

Page devices_page(Desk& desk) {
  return [&desk] {
    Dialog dialog{.title = tr("Devices"), .width_mm = 640};
    for (const DeviceNote& note : desk.status.devices) {
      Button label = words((note.working ? "✓ " : "! ") + note.label);
      label.stands_out = !note.working;
      dialog.rows.push_back({label, words(note.detail, 5)});
    }
    const auto diagnose = [&desk] {
      desk.diagnosing = true;
      desk.close();
    };
    dialog.rows.push_back({desk.back_button(), button(tr("Diagnostics"), diagnose)});
    return dialog;
  };
}

}  // namespace

Button language_button(Desk& desk) {
  // Each is named in itself, for the one who cannot read the other.
  const Language other = language() == Language::english ? Language::french : Language::english;
  const auto change = [&desk, other] { desk.change([&](config::Settings& settings) { settings.language = other; }); };
  return with(Icon::globe, button(other == Language::french ? "Français" : "English", change));
}

Button phones_button(Desk& desk) {
  return with(Icon::phone, button(tr("Phones"), [&desk] { desk.open(phones_page(desk)); }));
}

Button history_button(Desk& desk) {
  return with(Icon::clock, button(tr("Past games"), [&desk] { desk.open(history_page(desk)); }));
}

Page menu_page(Desk& desk) {
  return [&desk] {
    const auto leave = [&desk] {
      desk.close();
      desk.open(lobby_page(desk));
    };
    const auto mute = [&desk] { desk.change([](config::Settings& settings) { settings.sound.muted ^= true; }); };
    const bool all_work = std::ranges::all_of(desk.status.devices, &DeviceNote::working);
    const auto settings = [&desk] { desk.as_owner([&desk] { desk.open(settings_page(desk)); }); };
    const bool muted = desk.settings.sound.muted;
    Dialog dialog{.title = tr("Menu"), .width_mm = 320};
    dialog.add(
        {with(Icon::games,
              desk.in_game ? held_button(tr("Hold for another game"), leave) : button(tr("Choose a game"), leave)),
         history_button(desk), view_button(desk),
         with(Icon::lamp, button(tr("Lamps and cloth"), [&desk] { desk.open(picture_page(desk)); })),
         with(muted ? Icon::muted : Icon::sound, button(muted ? tr("Sound: off") : tr("Sound: on"), mute)),
         language_button(desk), phones_button(desk),
         with(Icon::plug, button((all_work ? "" : "! ") + tr("Devices"), [&desk] { desk.open(devices_page(desk)); })),
         with(Icon::sliders, button(tr("Settings"), settings)), quit_button(desk),
         with(Icon::close, button(
                               tr("Close"), [&desk] { desk.close(); }, true))},
        2);
    return dialog;
  };
}

}  // namespace baize::ui
