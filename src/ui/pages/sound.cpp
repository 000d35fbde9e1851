#include "ui/pages/sound.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/language.hpp"
#include "ui/pages/parts.hpp"
#include "ui/setting_widget.hpp"

namespace baize::ui {
namespace {

Action try_output(const std::string& id, Send send) {
  const auto choose = [id](config::Settings& settings) {
    settings.sound.output = id;
    settings.sound.muted = false;
  };
  return send(ChangeSettings{choose}, TestSound{});
}

Widget outlet_button(const SoundOutlet& outlet, const MenuView& view, Send send) {
  return widget_of(with(outlet.playing ? Icon::sound : Icon::plug,
                        button(outlet.name, try_output(outlet.id, send), outlet.id == view.settings.sound.output)));
}

std::string sound_verdict(const MenuView& view) {
  const std::vector<SoundOutlet>& outlets = view.status.sound_outlets;
  const std::string& chosen = view.settings.sound.output;
  const auto playing = std::ranges::find(outlets, true, &SoundOutlet::playing);
  if (playing == outlets.end()) return tr("No sound");
  if (chosen.empty() || chosen == playing->id) return tr("Playing on {}", playing->name);
  return tr("The chosen output does not answer. Playing on {}", playing->name);
}

}  // namespace

Widget volume_choice(const MenuView& view, Send send) {
  const config::Setting volume{.stops = {0.2, 0.4, 0.6, 0.8, 1},
                               .label = [](double share) { return tr("{}%", std::lround(100 * share)); },
                               .title = phrase("Volume")};
  const auto set_volume = [send](double share) {
    send.now(ChangeSettings{[share](config::Settings& s) { s.sound.volume = share; }});
    send.now(TestSound{});
  };
  return setting_widget(volume, view.settings.sound.volume, set_volume);
}

Widget outlet_choices(const MenuView& view, Send send) {
  std::vector<Widget> rows{label(sound_verdict(view), style::strong),
                           outlet_button({.name = tr("Automatic")}, view, send)};
  for (const SoundOutlet& outlet : view.status.sound_outlets) rows.push_back(outlet_button(outlet, view, send));
  return column(std::move(rows), 3);
}

Button test_sound_button(const MenuView& view, Send send) {
  return with(Icon::play, button(tr("Test sound"), try_output(view.settings.sound.output, send)));
}

Card sound_page(const MenuView& view, Send send) {
  return full_page(view, tr("Sound output"), outlet_choices(view, send),
                   {back_button(send), test_sound_button(view, send)});
}

}  // namespace baize::ui
