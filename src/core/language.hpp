#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include <fmt/core.h>

// What the table says is written in English in the code, and looked up in data/languages when it is said.
namespace baize {

enum class Language { english, french };
constexpr std::array<std::string_view, 2> language_codes{"en", "fr"};
/// Each in its own words.
constexpr std::array<std::string_view, 2> language_names{"English", "Français"};

/// Reads each language's phrases from `folder`/CODE/*.json, once. Until then all is English. Throws InputError.
void load_phrases(const std::filesystem::path& folder);

/// The table's language, for every thread.
void set_language(Language language);
Language language();

/// While it lives, this thread speaks another language than the table's.
class Speaking {
 public:
  explicit Speaking(Language other);
  Speaking(const Speaking&) = delete;
  Speaking& operator=(const Speaking&) = delete;
  ~Speaking();

 private:
  std::optional<Language> before_;
};

/// A phrase in the present language. One that it lacks stays as it is.
std::string_view translated(std::string_view english);

/// Marks a phrase that is kept in a table and `translated` later, so that the test of the phrase books finds it.
constexpr std::string_view phrase(std::string_view english) { return english; }

/// Translates a phrase, and then formats it.
template <typename... Args>
std::string tr(fmt::format_string<const Args&...> english, const Args&... args) {
  const fmt::string_view text = english;
  return fmt::vformat(translated({text.data(), text.size()}), fmt::make_format_args(args...));
}

/// Formats the phrase that agrees with the count, whose fields are the count and then `args`. Mark both as `phrase`.
template <typename... Args>
std::string counted(long count, std::string_view one, std::string_view many, const Args&... args) {
  const bool singular = count == 1 || count == -1 || (count == 0 && language() == Language::french);
  return fmt::vformat(translated(singular ? one : many), fmt::make_format_args(count, args...));
}

}  // namespace baize
