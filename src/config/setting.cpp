#include "config/setting.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

#include <nlohmann/json.hpp>

namespace baize::config {
namespace {

const Setting* find_setting(std::span<const Setting> declared, std::string_view key) {
  for (const Setting& setting : declared) {
    if (const Setting* found = setting.key == key ? &setting : find_setting(setting.members, key)) return found;
  }
  return nullptr;
}

double read_value(const JsonField& field, const Setting& setting) {
  if (setting.read != nullptr) return setting.read(field);
  if (!setting.words.empty()) return static_cast<double>(field.choice(setting.words));
  if (setting.kind == Setting::Kind::yes_or_no) return field.boolean() ? 1 : 0;
  if (setting.kind == Setting::Kind::number) return field.number(setting.stops.front(), setting.stops.back());
  return field.integer(static_cast<int>(setting.stops.front()), static_cast<int>(setting.stops.back()));
}

}  // namespace

std::vector<double> Setting::all_stops() const {
  if (!stops.empty()) return stops;
  std::vector<double> all(kind == Kind::yes_or_no ? 2 : words.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

double Setting::after(double value) const {
  const std::vector<double> all = all_stops();
  const auto next = std::ranges::upper_bound(all, value);
  return next == all.end() ? all.front() : *next;
}

nlohmann::json Setting::stored(double value) const {
  if (!words.empty()) return words.at(static_cast<std::size_t>(value));
  if (kind == Kind::yes_or_no) return value != 0;
  return kind == Kind::number ? nlohmann::json(value) : nlohmann::json(static_cast<int>(value));
}

double value_of(const Setting& setting, const SettingValues& values) {
  const auto given = values.find(setting.key);
  return given == values.end() ? setting.usual : given->second;
}

double value_of(std::span<const Setting> declared, const SettingValues& values, std::string_view key) {
  const Setting* setting = find_setting(declared, key);
  assert(setting != nullptr);
  return value_of(*setting, values);
}

SettingValues read_values(const JsonField& object, std::span<const Setting> declared,
                          std::vector<std::string_view> other_keys) {
  for (const Setting& setting : declared) other_keys.push_back(setting.key);
  object.allow_only(other_keys);
  SettingValues values;
  for (const Setting& setting : declared) {
    const std::optional<JsonField> field = object.find(setting.key);
    if (field && setting.members.empty()) values.emplace(setting.key, read_value(*field, setting));
    if (field && !setting.members.empty()) values.merge(read_values(*field, setting.members));
  }
  return values;
}

}  // namespace baize::config
