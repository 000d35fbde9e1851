#include "club/stored_fields.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/player.hpp"

namespace baize::club {

bool can_be_entered(std::string_view name) {
  constexpr std::size_t longest_bytes = 256;
  return !name.empty() && name.size() <= longest_bytes && !Player::parse(0, name).is_computer();
}

std::string entered_name_in(const JsonField& field) {
  if (!can_be_entered(field.text())) field.refuse("cannot be a person's name; change it");
  return field.text();
}

std::string short_text_in(const JsonField& field, std::size_t most_bytes) {
  const std::string& text = field.text();
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  if (text.size() > most_bytes || std::ranges::any_of(text, is_control))
    field.refuse(fmt::format("is not one line of at most {} bytes; shorten it", most_bytes));
  return text;
}

std::int64_t unix_time_in(const JsonField& field) {
  constexpr double beyond_the_year_30000 = 1e12;
  return static_cast<std::int64_t>(field.number(0, beyond_the_year_30000));
}

GameOptions game_options_in(const JsonField& field) {
  constexpr std::size_t most_options = 64;
  GameOptions options;
  for (const JsonField& option : field.items(0, most_options)) {
    option.allow_only({"key", "value"});
    options[short_text_in(option["key"])] = option["value"].integer(0, largest_stored);
  }
  return options;
}

nlohmann::ordered_json written_options(const GameOptions& options) {
  auto all = nlohmann::ordered_json::array();
  for (const auto& [key, value] : options) all.push_back({{"key", key}, {"value", value}});
  return all;
}

}  // namespace baize::club
