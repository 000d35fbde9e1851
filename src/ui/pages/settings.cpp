// The owner's pages. Each tap changes one value, which is written to the settings file.
#include <algorithm>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "ui/checkup/page.hpp"
#include "ui/pages/page.hpp"
#include "ui/pages/parts.hpp"
#include "ui/pages/sound.hpp"
#include "ui/setting_widget.hpp"

namespace baize::ui {
namespace {

using config::Setting;
using config::Settings;

std::string group_title(const Setting& group) {
  return group.title.empty() ? group.label(0) : std::string(translated(group.title));
}

Page group_page(const Setting& group);

/// One for each of the families' settings that is shown.
std::vector<Widget> house_widgets(std::span<const Setting> declared, const MenuView& view, Send send) {
  std::vector<const Setting*> shown;
  for (const Setting& setting : declared) {
    if (setting.label) shown.push_back(&setting);
  }
  std::ranges::stable_sort(shown, {}, &Setting::rank);
  std::vector<Widget> widgets;
  for (const Setting* setting : shown) {
    const auto set = [send, key = std::string(setting->key)](double value) {
      send.now(ChangeSettings{[&](Settings& s) { s.house.insert_or_assign(key, value); }});
    };
    widgets.push_back(setting->members.empty() ? setting_widget(*setting, value_of(*setting, view.settings.house), set)
                                               : widget_of(with(Icon::book, button(group_title(*setting) + "…",
                                                                                   send(Open{group_page(*setting)})))));
  }
  return widgets;
}

Page group_page(const Setting& group) {
  return [&group](const MenuView& view, Send send) {
    std::vector<Widget> choices;
    std::vector<Widget> switches;
    for (Widget& widget : house_widgets(group.members, view, send))
      (widget.act ? switches : choices).push_back(std::move(widget));
    choices.push_back(grid(std::move(switches), 190, 3).grown());
    return full_page(view, group_title(group), column(std::move(choices), 6).padded(6, 6).on_panel(slate, 6),
                     {back_button(send)});
  };
}

/// A kiosk is never left without one. The page may have been left open, so the PIN is asked for again.
Button pin_button(const MenuView& view, Send send) {
  const Action choose = send.as_owner(Open{pin_page(new_pin(send(Back{})))});
  if (view.settings.pin.empty()) return button(tr("Set a PIN"), choose);
  if (view.kiosk) return button(tr("Change the PIN"), choose);
  return button(tr("Remove the PIN"), send.as_owner(ChangeSettings{[](Settings& s) { s.pin.clear(); }}));
}

std::string gain_in_figures(double times) { return with_decimal_mark(fmt::format("×{:g}", times)); }

Widget table_section(const MenuView& view, Send send) {
  const Setting gain{.stops = {1, 1.5, 2, 3, 4}, .label = gain_in_figures, .title = phrase("Cue strength")};
  const auto set_gain = [send](double times) {
    send.now(ChangeSettings{[times](Settings& s) { s.cue.gain = times; }});
  };
  return section(
      Icon::table, tr("The table"),
      {widget_of(with(Icon::camera, button(tr("Set up the table"), send(AsOwner{send(Close{}, SetUp{})})))),
       button_row({with(Icon::pencil, button(tr("Name the table"), send(Open{table_name_page(view.settings.name)}))),
                   with(Icon::lock, pin_button(view, send))}),
       button_row({language_button(send), with(Icon::clock, button(tr("Date and time"), send(ShowClock{}))),
                   with(Icon::wifi, button(tr("Network"), send(ShowWays{})))}),
       setting_widget(gain, view.settings.cue.gain, set_gain)});
}

Widget sound_section(const MenuView& view, Send send) {
  return section(Icon::sound, tr("Sound"),
                 {volume_choice(view, send),
                  widget_of(with(Icon::plug, button(tr("Sound output") + "…", send(Open{sound_page}))))});
}

}  // namespace

Card settings_page(const MenuView& view, Send send) {
  std::vector<Widget> house = house_widgets(view.house, view, send);
  house.push_back(label(tr("Rules, physics and the clock apply from the next game."), style::note));
  std::vector<Widget> halves{column({table_section(view, send).grown(4), sound_section(view, send).grown(3)}, 5),
                             section(Icon::games, tr("The games"), std::move(house))};
  const auto [zoom, room] = fit(view.room(), {545, 270});
  return {.title = tr("Settings"),
          .body = even_rows(std::move(halves), is_broad(view.room()) ? 2 : 1, room.width_mm, 5),
          .actions = {back_button(send), checkup_button(send),
                      with(Icon::save, button(tr("Backups and reports"), send.as_owner(StickCommand{})))},
          .whole_screen = true,
          .zoom = zoom};
}

}  // namespace baize::ui
