#include <algorithm>

#include "core/language.hpp"
#include "ui/checkup/page.hpp"
#include "ui/club/events/pages.hpp"
#include "ui/club/people/pages.hpp"
#include "ui/club/queue/pages.hpp"
#include "ui/club/standings/pages.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"

namespace baize::ui {
namespace {

Widget device_row(const DeviceNote& note) {
  Widget sign = icon(Icon::alert, 10, warning);
  if (note.working) sign = icon(Icon::tick, 10, well);
  if (note.off) sign = icon(Icon::power, 10, quiet_ink);
  std::vector<Widget> lines{label(note.label, style::heading.sized(7).in(note.working || note.off ? ink : warning))};
  if (!note.detail.empty()) lines.push_back(label(note.detail, style::note));
  return row({std::move(sign), column(std::move(lines), 0).grown()}, 6).padded(6, 4).on_panel(slate, 6);
}

Button sound_button(const MenuView& view, Send send) {
  const Action flip = send(ChangeSettings{[](config::Settings& settings) { settings.sound.muted ^= true; }});
  return view.settings.sound.muted ? with(Icon::muted, button(tr("Sound: off"), flip))
                                   : with(Icon::sound, button(tr("Sound: on"), flip));
}

Button devices_button(const MenuView& view, Send send) {
  const bool all_well =
      std::ranges::all_of(view.status.devices, [](const auto& note) { return note.working || note.off; });
  return with(all_well ? Icon::plug : Icon::alert, button(tr("Devices"), send(Open{devices_page})));
}

}  // namespace

Button back_button(Send send) { return with(Icon::back, button(tr("Back"), send(Back{}))); }

Button language_button(Send send) {
  // Each is named in itself, for the one who cannot read the other.
  const std::size_t next = (static_cast<std::size_t>(language()) + 1) % language_names.size();
  const ChangeSettings change{[next](config::Settings& settings) { settings.language = static_cast<Language>(next); }};
  return with(Icon::globe, button(std::string(language_names.at(next)), send(change)));
}

Button phones_button(Send send) { return with(Icon::phone, button(tr("Phones"), send(ShowPhones{}))); }

Button history_button(Send send) {
  return with(Icon::clock, button(tr("Past games"), send(ListGames{}, Open{history_page})));
}

Button settings_button(Send send) {
  return with(Icon::sliders, button(tr("Settings"), send.as_owner(Open{settings_page})));
}

Card devices_page(const MenuView& view, Send send) {
  std::vector<Widget> rows(view.status.devices.size());
  std::ranges::transform(view.status.devices, rows.begin(), device_row);
  return {
      .title = tr("Devices"),
      .body = column(std::move(rows), 3),
      .actions = {back_button(send), with(Icon::camera, button(tr("Diagnostics"), send(ShowDiagnostics{}, Close{}))),
                  checkup_button(send)},
      .whole_screen = true,
      .zoom = fit(view.room()).zoom};
}

Card menu_page(const MenuView& view, Send send) {
  const Action leave = send(Close{}, Open{home_page});
  const GameOffer* game = view.in_game ? view.offer(view.game) : nullptr;
  const bool explained = game != nullptr && !game->how_to_play.empty();
  const std::array buttons{
      with(Icon::games,
           view.in_game ? held_button(tr("Hold for another game"), leave) : button(tr("Choose a game"), leave)),
      explained ? how_to_play_button(*game, send) : with(Icon::help, button(tr("How to play"), nullptr)),
      view_button(view, send),
      with(Icon::lamp, button(tr("Lamps and cloth"), send(Open{picture_page}))),
      events_button(view, send),
      queue_button(send),
      standings_button(send),
      people_button(send),
      sound_button(view, send),
      language_button(send),
      phones_button(send),
      history_button(send),
      devices_button(view, send),
      settings_button(send),
      quit_button(view, send),
      with(Icon::close, button(tr("Close"), send(Close{}), true))};
  std::vector<Widget> tiles;
  tiles.reserve(buttons.size());
  for (const Button& each : buttons) tiles.push_back(tile_button(each, 34));
  return {.title = tr("Menu"), .body = grid(std::move(tiles), 80, 3), .width_mm = 390};
}

}  // namespace baize::ui
