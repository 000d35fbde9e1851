#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/json_reader.hpp"

namespace baize::config {

/// One setting, as a family of games declares it: how a file holds it, and how a button shows and changes it.
struct Setting {
  /// What the file holds. The value of a word is its place among `words`, and that of yes is 1.
  enum class Kind { number, whole_number, yes_or_no };

  std::string_view key;
  double usual = 0;
  std::vector<double> stops;  ///< rising. A tap goes on to the next, and the file may hold any value between the ends
  std::function<std::string(double)> label;  ///< with none it has no button, and is never written
  std::vector<std::string_view> words;       ///< if given, the file holds one of these, and there is a stop for each
  Kind kind = Kind::number;
  double (*read)(const JsonField&) = nullptr;  ///< for one that the file may give in some other way
  std::vector<Setting> members;                ///< if given, it is an object in the file and a page of the settings
  int rank = 0;                                ///< on its page, a lower one comes first
  std::string_view title;                      ///< a phrase that names it, beside the labels of its values

  std::vector<double> all_stops() const;
  /// The stop above this value, and after the last the first.
  double after(double value) const;
  nlohmann::json stored(double value) const;
};

/// By key, those that have been given. The others have their usual values.
using SettingValues = std::map<std::string, double, std::less<>>;

double value_of(const Setting& setting, const SettingValues& values);
/// The key has to be among those declared, or their members.
double value_of(std::span<const Setting> declared, const SettingValues& values, std::string_view key);

/// Throws InputError for a bad value, or for a key that is neither declared nor among `other_keys`.
SettingValues read_values(const JsonField& object, std::span<const Setting> declared,
                          std::vector<std::string_view> other_keys = {});

}  // namespace baize::config
