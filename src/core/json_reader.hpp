#pragma once

#include <cstddef>
#include <filesystem>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "core/input_error.hpp"

namespace baize {

/// A value in a JsonDocument that knows where it stands, so that each accessor can throw an InputError that names the
/// place and the remedy. Keys and choices match in any letter case. Valid while its document lives.
class JsonField {
 public:
  /// A member that has to be there.
  JsonField operator[](std::string_view key) const;
  /// A member that may be left out.
  std::optional<JsonField> find(std::string_view key) const;
  /// Refuses an object with any other member.
  void allow_only(std::span<const std::string_view> keys) const;
  void allow_only(std::initializer_list<std::string_view> keys) const { allow_only({keys.begin(), keys.end()}); }

  /// The items of a list that holds from `least` to `most` of them.
  std::vector<JsonField> items(std::size_t least, std::size_t most) const;

  double number(double least, double most) const;
  int integer(int least, int most) const;
  bool boolean() const;
  const std::string& text() const;
  /// Which of `words` this is.
  std::size_t choice(std::span<const std::string_view> words) const;
  std::size_t choice(std::initializer_list<std::string_view> words) const {
    return choice({words.begin(), words.end()});
  }

  bool is_text() const;
  bool is_null() const;
  const nlohmann::json& value() const { return *value_; }

  /// Throws "PLACE: PATH COMPLAINT", as in "table.json: cue.colour is not a colour; write it as #rrggbb".
  [[noreturn]] void refuse(std::string_view complaint) const;

 private:
  friend class JsonDocument;
  JsonField(const nlohmann::json& value, std::string_view place, std::string path);

  JsonField member(std::string_view key, const nlohmann::json& value) const;
  void expect_object() const;
  [[noreturn]] void refuse_value(std::string_view wanted) const;

  const nlohmann::json* value_;
  std::string_view place_;
  std::string path_;
};

/// A stored format: a JSON object with a `version`. To change one, add a migration and a sample of the old version.
struct Format {
  using Migration = void (*)(nlohmann::json& root);

  bool version_required = true;       ///< otherwise a document without one is of version 1
  std::vector<Migration> migrations;  ///< the first takes version 1 to 2, and so on

  int version() const { return 1 + static_cast<int>(migrations.size()); }
};

/// What a later release has written is no damage, and must be left alone.
struct NewerFormat : InputError {
  using InputError::InputError;
};

/// Parsed JSON. A byte order mark and comments are allowed; a repeated key and very deep nesting are not.
class JsonDocument {
 public:
  static constexpr std::size_t max_nesting = 32;
  static constexpr std::size_t max_file_bytes = std::size_t{1} << 20;

  /// `place` begins each error: a file's name, with the line if the text is one line of it. Throws InputError.
  JsonDocument(std::string_view text, std::string place);
  explicit JsonDocument(const std::filesystem::path& file);
  /// These give the document in the format's present version, or throw NewerFormat.
  JsonDocument(std::string_view text, std::string place, const Format& format);
  JsonDocument(const std::filesystem::path& file, const Format& format);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument();

  JsonField root() const& { return {*value_, place_, ""}; }
  JsonField root() const&& = delete;

 private:
  std::string place_;
  std::unique_ptr<nlohmann::json> value_;
};

}  // namespace baize
