#include "games/kit/family_settings.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/json_edit.hpp"
#include "core/json_reader.hpp"

namespace baize::games {
namespace {

constexpr int format_version = 1;

}  // namespace

FamilySettings::FamilySettings(std::string_view family, std::vector<FamilySetting> settings)
    : file_(fmt::format("settings/{}.json", family)), settings_(std::move(settings)) {
  for (FamilySetting& setting : settings_) {
    while (setting.stops.size() < setting.words.size())
      setting.stops.push_back(static_cast<double>(setting.stops.size()));
    values_.push_back(setting.usual);
  }
}

void FamilySettings::read(const GameFiles& files) {
  const auto file = files.by_name.find(file_);
  if (file == files.by_name.end()) return;
  refused_ = true;
  const JsonDocument document(file->second.text, file->second.place);
  if (const auto version = document.root().find("version");
      version && version->integer(1, 1'000'000) > format_version) {
    version->refuse(fmt::format("is above {}, so a newer baize wrote this file; upgrade baize", format_version));
  }
  std::vector<std::string_view> known{"version"};
  std::vector<double> values;
  for (const FamilySetting& setting : settings_) {
    known.push_back(setting.key);
    const std::optional<JsonField> field = document.root().find(setting.key);
    if (!field) {
      values.push_back(setting.usual);
    } else if (setting.words.empty()) {
      values.push_back(field->number(setting.stops.front(), setting.stops.back()));
    } else {
      values.push_back(static_cast<double>(field->choice(setting.words)));
    }
  }
  document.root().allow_only(known);
  values_ = std::move(values);
  refused_ = false;
}

double FamilySettings::operator[](std::string_view key) const {
  return values_.at(
      static_cast<std::size_t>(std::ranges::find(settings_, key, &FamilySetting::key) - settings_.begin()));
}

void FamilySettings::keep(GameFiles& files, std::size_t index) const {
  if (refused_) return;
  const FamilySetting& setting = settings_.at(index);
  const double value = values_.at(index);
  const auto file = files.by_name.find(file_);
  std::string text =
      file != files.by_name.end() ? file->second.text : fmt::format("{{\n  \"version\": {}\n}}\n", format_version);
  const auto saved =
      setting.words.empty() ? nlohmann::json(value) : nlohmann::json(setting.words.at(static_cast<std::size_t>(value)));
  files.put(file_, with_member(std::move(text), std::vector{std::string(setting.key)}, saved));
}

std::vector<ui::Button> FamilySettings::buttons(GameFiles& files, const std::function<void()>& changed) {
  std::vector<ui::Button> buttons;
  for (std::size_t index = 0; index < settings_.size(); ++index) {
    const std::vector<double>& stops = settings_[index].stops;
    const auto reached = static_cast<std::size_t>(std::ranges::upper_bound(stops, values_[index]) - stops.begin());
    const auto turn = [this, &files, changed, index, next = stops.at(reached % stops.size())] {
      values_[index] = next;
      keep(files, index);
      changed();
    };
    ui::Button& key = buttons.emplace_back(ui::button(settings_[index].label(values_[index]), turn));
    key.value = reached - 1;
    key.values = stops.size();
  }
  return buttons;
}

}  // namespace baize::games
