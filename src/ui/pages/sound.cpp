// Where the sound goes. Each choice is heard at once.
#include <algorithm>

#include "core/language.hpp"
#include "ui/pages/page.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t outlets_a_page = 5;

Action try_output(const std::string& id, Send send) {
  const auto choose = [id](config::Settings& settings) {
    settings.sound.output = id;
    settings.sound.muted = false;
  };
  return send(ChangeSettings{choose}, TestSound{});
}

Button outlet_button(const SoundOutlet& outlet, const MenuView& view, Send send) {
  return with(outlet.playing ? Icon::sound : Icon::none,
              button(outlet.name, try_output(outlet.id, send), outlet.id == view.settings.sound.output));
}

std::string verdict(const MenuView& view) {
  const std::vector<SoundOutlet>& outlets = view.status.sound_outlets;
  const std::string& chosen = view.settings.sound.output;
  const auto playing = std::ranges::find(outlets, true, &SoundOutlet::playing);
  if (playing == outlets.end()) return tr("No sound");
  if (chosen.empty() || chosen == playing->id) return tr("Playing on {}", playing->name);
  return tr("The chosen output does not answer. Playing on {}", playing->name);
}

}  // namespace

Page sound_page() {
  return [turned_to = std::size_t{0}](const MenuView& view, Send send) mutable {
    const std::vector<SoundOutlet>& outlets = view.status.sound_outlets;
    const std::size_t first = turned_to < outlets.size() ? turned_to : 0;
    Dialog dialog{.title = tr("Sound output"),
                  .rows = {{words(verdict(view))}, {outlet_button({.name = tr("Automatic")}, view, send)}},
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

}  // namespace baize::ui
