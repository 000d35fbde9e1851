#include "games/kit/family_settings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/json_edit.hpp"

namespace baize::games {
namespace {

const Format family_settings_format{.version_required = false};

}  // namespace

FamilySettings::FamilySettings(std::string_view family, std::vector<config::Setting> declared)
    : file_(fmt::format("settings/{}.json", family)), declared_(std::move(declared)) {}

void FamilySettings::read(const GameFiles& files) {
  const auto file = files.by_name.find(file_);
  if (file == files.by_name.end()) return;
  refused_ = true;
  const JsonDocument document(file->second.text, file->second.place, family_settings_format);
  values_ = config::read_values(document.root(), declared_, {"version"});
  refused_ = false;
}

void FamilySettings::set(const config::Setting& setting, double value, GameFiles& files) {
  const std::string key(setting.key);
  values_[key] = value;
  if (refused_) return;
  const auto file = files.by_name.find(file_);
  std::string text = file != files.by_name.end()
                         ? file->second.text
                         : fmt::format("{{\n  \"version\": {}\n}}\n", family_settings_format.version());
  files.put(file_, with_member(std::move(text), std::vector{key}, setting.stored(value)));
}

std::vector<ui::Button> FamilySettings::buttons(GameFiles& files, const std::function<void()>& changed) {
  std::vector<ui::Button> buttons;
  for (const config::Setting& setting : declared_) {
    const double value = value_of(setting, values_);
    const std::vector<double> stops = setting.all_stops();
    ui::Button& button =
        buttons.emplace_back(ui::button(setting.label(value), [this, &setting, &files, changed, value] {
          set(setting, setting.after(value), files);
          changed();
        }));
    button.value = static_cast<std::size_t>(std::ranges::upper_bound(stops, value) - stops.begin()) - 1;
    button.values = stops.size();
  }
  return buttons;
}

}  // namespace baize::games
