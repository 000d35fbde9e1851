#include "core/json_reader.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <set>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/files.hpp"
#include "core/text.hpp"

namespace baize {
namespace {

using nlohmann::json;

std::string member_path(std::string_view parent, std::string_view key) {
  const bool plain = !key.empty() && key.size() < 40 &&
                     std::ranges::all_of(key, [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
  return fmt::format("{}{}{}", parent, parent.empty() ? "" : ".", plain ? std::string(key) : quote(key));
}

/// A first pass over the text, for what the parser lets through (depth, repeated keys) or reports without a field.
class SyntaxCheck final : public json::json_sax_t {
 public:
  SyntaxCheck(std::string_view text, std::string_view place) : text_(text), place_(place) {}

  bool null() override { return value_read(); }
  bool boolean(bool /*value*/) override { return value_read(); }
  bool number_integer(number_integer_t /*value*/) override { return value_read(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return value_read(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return value_read(); }
  bool string(string_t& /*value*/) override { return value_read(); }
  bool binary(binary_t& /*value*/) override { return value_read(); }
  bool start_object(std::size_t /*size*/) override { return enter(false); }
  bool start_array(std::size_t /*size*/) override { return enter(true); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool key(string_t& name) override {
    Level& level = levels_.back();
    level.key = name;
    std::ranges::transform(name, name.begin(), [](unsigned char c) { return static_cast<char>(std::tolower(c)); });
    if (!level.keys.insert(name).second) throw InputError("{}: {} is given twice; keep one", place_, path());
    return true;
  }

  bool parse_error(std::size_t position, const std::string& token, const json::exception& error) override {
    constexpr int number_overflow = 406;
    const std::string field = path();
    if (error.id == number_overflow) {
      throw InputError("{}: {} is {}; give a finite number", place_, field.empty() ? tr("the value") : field,
                       quote(token));
    }
    const std::string_view before = text_.substr(0, std::max<std::size_t>(position, 1) - 1);
    const std::size_t line_start = before.rfind('\n') + 1;
    const bool one_line = text_.find('\n') == std::string_view::npos;
    const std::string line = one_line ? "" : tr("line {}", std::ranges::count(before, '\n') + 1);
    // Only this line counts, since a comment elsewhere may be in any encoding.
    if (!is_utf8_text(text_.substr(line_start, text_.find('\n', line_start) - line_start))) {
      throw InputError("{}: not UTF-8; save it as UTF-8 text",
                       one_line ? std::string(place_) : fmt::format("{}, {}", place_, line));
    }
    throw InputError("{}: not JSON at {}column {}{}; {}", place_, one_line ? "" : line + ", ",
                     before.size() - line_start + 1, field.empty() ? "" : tr(", in {}", field), remedy(position));
  }

 private:
  struct Level {
    bool is_list = false;
    std::size_t index = 0;
    std::optional<std::string> key;
    std::set<std::string> keys;
  };

  std::string remedy(std::size_t position) const {
    if (position > text_.size()) return tr("it ends too soon: complete it, or make the file again");
    if (text_[position - 1] == '`') return tr("take out the lines of ``` that were copied with it");
    const std::size_t previous = text_.find_last_not_of(" \t\r\n", position - 2);
    const bool closes = text_[position - 1] == '}' || text_[position - 1] == ']';
    if (closes && previous < position - 1 && text_[previous] == ',')
      return tr("take out the comma before that bracket");
    return tr("check the quotes, commas and brackets there, and that numbers are finite");
  }

  bool value_read() {
    if (levels_.empty()) return true;
    ++levels_.back().index;
    levels_.back().key.reset();
    return true;
  }

  bool enter(bool is_list) {
    if (levels_.size() == JsonDocument::max_nesting) {
      throw InputError("{}: nested deeper than the limit of {}; check the brackets", place_, JsonDocument::max_nesting);
    }
    levels_.push_back({.is_list = is_list});
    return true;
  }

  bool leave() {
    levels_.pop_back();
    return value_read();
  }

  std::string path() const {
    std::string result;
    for (const Level& level : levels_) {
      if (level.is_list) result += fmt::format("[{}]", level.index);
      if (level.key) result = member_path(result, *level.key);
    }
    return result;
  }

  std::string_view text_;
  std::string_view place_;
  std::vector<Level> levels_;
};

}  // namespace

JsonDocument::JsonDocument(std::string_view text, std::string place) : place_(std::move(place)) {
  constexpr bool ignore_comments = true;
  SyntaxCheck check(text, place_);
  json::sax_parse(text, &check, json::input_format_t::json, /*strict=*/true, ignore_comments);
  value_ = std::make_unique<json>(json::parse(text, nullptr, /*allow_exceptions=*/true, ignore_comments));
}

JsonDocument::JsonDocument(const std::filesystem::path& file)
    : JsonDocument(read_file(file, max_file_bytes), file.string()) {}

JsonDocument::JsonDocument(std::string_view text, std::string place, const Format& format)
    : JsonDocument(text, std::move(place)) {
  constexpr int highest = 1'000'000'000;
  const int version = format.version_required || root().find("version") ? root()["version"].integer(1, highest) : 1;
  if (version > format.version()) throw NewerFormat("{}: a newer baize wrote this file; upgrade baize", place_);
  for (const Format::Migration migrate : std::span(format.migrations).subspan(version - 1)) migrate(*value_);
}

JsonDocument::JsonDocument(const std::filesystem::path& file, const Format& format)
    : JsonDocument(read_file(file, max_file_bytes), file.string(), format) {}

JsonDocument::~JsonDocument() = default;

JsonField::JsonField(const json& value, std::string_view place, std::string path)
    : value_(&value), place_(place), path_(std::move(path)) {}

JsonField JsonField::member(std::string_view key, const json& value) const {
  return {value, place_, member_path(path_, key)};
}

JsonField JsonField::operator[](std::string_view key) const {
  if (std::optional<JsonField> found = find(key)) return *std::move(found);
  member(key, *value_).refuse(tr("is missing; add it"));
}

std::optional<JsonField> JsonField::find(std::string_view key) const {
  expect_object();
  for (const auto& [name, value] : value_->get_ref<const json::object_t&>()) {
    if (same_word(name, key)) return member(name, value);
  }
  return std::nullopt;
}

void JsonField::allow_only(std::span<const std::string_view> keys) const {
  expect_object();
  for (const auto& entry : value_->get_ref<const json::object_t&>()) {
    if (std::ranges::none_of(keys, [&](std::string_view key) { return same_word(entry.first, key); })) {
      member(entry.first, entry.second).refuse(tr("is not a known key; use {}", fmt::to_string(fmt::join(keys, ", "))));
    }
  }
}

std::vector<JsonField> JsonField::items(std::size_t least, std::size_t most) const {
  if (!value_->is_array()) refuse_value(tr("a list in [ ]"));
  if (value_->size() < least || value_->size() > most) {
    const std::string wanted = least == most ? std::to_string(least) : tr("{} to {}", least, most);
    refuse(counted(static_cast<long>(value_->size()), phrase("has {} item; give {}"), phrase("has {} items; give {}"),
                   wanted));
  }
  std::vector<JsonField> result;
  result.reserve(value_->size());
  for (const json& item : *value_) result.push_back({item, place_, fmt::format("{}[{}]", path_, result.size())});
  return result;
}

double JsonField::number(double least, double most) const {
  if (!value_->is_number() || value_->get<double>() < least || value_->get<double>() > most) {
    refuse_value(tr("a number from {:g} to {:g}", least, most));
  }
  return value_->get<double>();
}

int JsonField::integer(int least, int most) const {
  const double given = value_->is_number() ? value_->get<double>() : NAN;
  if (given != std::floor(given) || given < least || given > most) {
    refuse_value(tr("a whole number from {} to {}", least, most));
  }
  return static_cast<int>(given);
}

bool JsonField::boolean() const {
  if (!value_->is_boolean()) refuse_value(tr("true or false"));
  return value_->get<bool>();
}

const std::string& JsonField::text() const {
  if (!is_text()) refuse_value(tr("text in double quotes"));
  return value_->get_ref<const std::string&>();
}

std::size_t JsonField::choice(std::span<const std::string_view> words) const {
  const auto found = std::ranges::find_if(words, [&](auto word) { return is_text() && same_word(text(), word); });
  if (found == words.end()) refuse_value(tr("one of {}", fmt::to_string(fmt::join(words, ", "))));
  return static_cast<std::size_t>(found - words.begin());
}

bool JsonField::is_text() const { return value_->is_string(); }

bool JsonField::is_null() const { return value_->is_null(); }

void JsonField::refuse(std::string_view complaint) const {
  throw InputError("{}: {} {}", place_, path_.empty() ? tr("the top level") : path_, complaint);
}

void JsonField::expect_object() const {
  if (!value_->is_object()) refuse_value(tr("an object in {{ }}"));
}

void JsonField::refuse_value(std::string_view wanted) const {
  std::string given = value_->is_array() ? tr("a list") : tr("an object");
  if (value_->is_primitive()) given = is_text() ? quote(value_->get_ref<const std::string&>()) : value_->dump();
  refuse(tr("is {}; give {}", given, wanted));
}

}  // namespace baize
