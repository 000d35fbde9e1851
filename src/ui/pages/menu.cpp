#include <algorithm>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

Dialog devices_page(const MenuView& view, Send send) {
  Dialog dialog{.title = tr("Devices"), .width_mm = 640};
  for (const DeviceNote& note : view.status.devices) {
    Button label = words((note.working ? "✓ " : "! ") + note.label);
    label.stands_out = !note.working;
    dialog.rows.push_back({label, words(note.detail, 5)});
  }
  dialog.rows.push_back({back_button(send), button(tr("Diagnostics"), send(ShowDiagnostics{}, Close{}))});
  return dialog;
}

}  // namespace

Button back_button(Send send) { return with(Icon::back, button(tr("Back"), send(Back{}))); }

Button language_button(Send send) {
  // Each is named in itself, for the one who cannot read the other.
  const Language other = language() == Language::english ? Language::french : Language::english;
  const ChangeSettings change{[other](config::Settings& settings) { settings.language = other; }};
  return with(Icon::globe, button(other == Language::french ? "Français" : "English", send(change)));
}

Button phones_button(Send send) {
  return with(Icon::phone, button(tr("Phones"), send(OpenPairing{}, Open{phones_page()})));
}

Button history_button(Send send) {
  return with(Icon::clock, button(tr("Past games"), send(ListGames{}, Open{history_page})));
}

Dialog menu_page(const MenuView& view, Send send) {
  const Action leave = send(Close{}, Open{lobby_page});
  const ChangeSettings mute{[](config::Settings& settings) { settings.sound.muted ^= true; }};
  const bool all_work = std::ranges::all_of(view.status.devices, &DeviceNote::working);
  const bool muted = view.settings.sound.muted;
  Dialog dialog{.title = tr("Menu"), .width_mm = 320};
  dialog.add({with(Icon::games,
                   view.in_game ? held_button(tr("Hold for another game"), leave) : button(tr("Choose a game"), leave)),
              history_button(send), view_button(view, send),
              with(Icon::lamp, button(tr("Lamps and cloth"), send(Open{picture_page}))),
              with(muted ? Icon::muted : Icon::sound, button(muted ? tr("Sound: off") : tr("Sound: on"), send(mute))),
              language_button(send), phones_button(send),
              with(Icon::plug, button((all_work ? "" : "! ") + tr("Devices"), send(Open{devices_page}))),
              with(Icon::sliders, button(tr("Settings"), send.as_owner(Open{settings_page}))), quit_button(view, send),
              with(Icon::close, button(tr("Close"), send(Close{}), true))},
             2);
  return dialog;
}

}  // namespace baize::ui
