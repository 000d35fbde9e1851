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

Key outlet_key(Desk& desk, const SoundOutlet& outlet) {
  return with(
      outlet.playing ? Icon::sound : Icon::none,
      key(outlet.name, [&desk, id = outlet.id] { try_output(desk, id); }, outlet.id == desk.settings.sound.output));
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
    Sheet sheet{.title = tr("Sound output"),
                .rows = {{words(verdict(desk))}, {outlet_key(desk, {.name = tr("Automatic")})}},
                .width_mm = 420};
    for (std::size_t index = first; index < std::min(outlets.size(), first + outlets_a_page); ++index) {
      sheet.rows.push_back({outlet_key(desk, outlets[index])});
    }
    const auto test = [&desk] { try_output(desk, desk.settings.sound.output); };
    sheet.rows.push_back({desk.back_key(), with(Icon::play, key(tr("Test sound"), test))});
    if (outlets.size() > outlets_a_page) {
      sheet.rows.back().push_back(key(tr("More"), [&first] { first += outlets_a_page; }));
    }
    return sheet;
  };
}

}  // namespace baize::ui
