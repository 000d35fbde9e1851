// Where the sound goes. Each choice is heard at once.
#include <algorithm>

#include "core/language.hpp"
#include "ui/pages/desk.hpp"

namespace baize::ui {
namespace {

constexpr std::size_t outlets_a_page = 5;

void try_output(Desk& desk, const std::string& id) {
  desk.change([&](config::Settings& settings) {
    settings.sound.output = id;
    settings.sound.muted = false;
  });
  desk.give(TestSound{});
}

Button outlet_button(Desk& desk, const SoundOutlet& outlet) {
  return with(
      outlet.playing ? Icon::sound : Icon::none,
      button(outlet.name, [&desk, id = outlet.id] { try_output(desk, id); }, outlet.id == desk.settings.sound.output));
}

std::string verdict(const Desk& desk) {
  const std::vector<SoundOutlet>& outlets = desk.status.sound_outlets;
  const std::string& chosen = desk.settings.sound.output;
  const auto playing = std::ranges::find(outlets, true, &SoundOutlet::playing);
  if (playing == outlets.end()) return tr("No sound");
  if (chosen.empty() || chosen == playing->id) return tr("Playing on {}", playing->name);
  return tr("The chosen output does not answer. Playing on {}", playing->name);
}

}  // namespace

Page sound_page(Desk& desk) {
  return [&desk, first = std::size_t{0}]() mutable {
    const std::vector<SoundOutlet>& outlets = desk.status.sound_outlets;
    if (first >= outlets.size()) first = 0;
    Dialog dialog{.title = tr("Sound output"),
                  .rows = {{words(verdict(desk))}, {outlet_button(desk, {.name = tr("Automatic")})}},
                  .width_mm = 420};
    for (std::size_t index = first; index < std::min(outlets.size(), first + outlets_a_page); ++index) {
      dialog.rows.push_back({outlet_button(desk, outlets[index])});
    }
    const auto test = [&desk] { try_output(desk, desk.settings.sound.output); };
    dialog.rows.push_back({desk.back_button(), with(Icon::play, button(tr("Test sound"), test))});
    if (outlets.size() > outlets_a_page) {
      dialog.rows.back().push_back(button(tr("More"), [&first] { first += outlets_a_page; }));
    }
    return dialog;
  };
}

}  // namespace baize::ui
