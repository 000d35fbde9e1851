#include "games/kit/family_settings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/json_edit.hpp"
#include "core/language.hpp"

namespace baize::games {
namespace {

const Format family_settings_format{.version_required = false};

}  // namespace

FamilySettings::FamilySettings(std::string_view family, std::vector<config::Setting> declared,
                               std::shared_ptr<GameFiles> files, Outbox& outbox)
    : files_(std::move(files)), file_(fmt::format("settings/{}.json", family)), declared_(std::move(declared)) {
  const auto file = files_->by_name.find(file_);
  if (file == files_->by_name.end()) return;
  try {
    const JsonDocument document(file->second.text, file->second.place, family_settings_format);
    values_ = config::read_values(document.root(), declared_, {"version"});
  } catch (const InputError& error) {
    outbox.warn(error.what());
    refused_ = true;
  }
}

void FamilySettings::set(const config::Setting& setting, double value) {
  const std::string key(setting.key);
  values_[key] = value;
  if (refused_) return;
  const auto file = files_->by_name.find(file_);
  std::string text = file != files_->by_name.end()
                         ? file->second.text
                         : fmt::format("{{\n  \"version\": {}\n}}\n", family_settings_format.version());
  files_->put(file_, with_member(std::move(text), std::vector{key}, setting.stored(value)));
}

ui::Dialog FamilySettings::card(std::string title, const std::function<void()>& changed, std::function<void()> done) {
  std::vector<ui::Button> buttons;
  for (const config::Setting& setting : declared_) {
    const double value = value_of(setting, values_);
    const std::vector<double> stops = setting.all_stops();
    ui::Button& button = buttons.emplace_back(ui::button(setting.label(value), [this, &setting, changed, value] {
      set(setting, setting.after(value));
      changed();
    }));
    button.value = static_cast<std::size_t>(std::ranges::upper_bound(stops, value) - stops.begin()) - 1;
    button.values = stops.size();
  }
  buttons.push_back(ui::button(tr("Done"), std::move(done), true));
  ui::Dialog dialog{.title = std::move(title), .width_mm = 330};
  dialog.add(std::move(buttons), 2);
  return dialog;
}

}  // namespace baize::games
