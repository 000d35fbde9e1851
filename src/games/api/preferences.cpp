#include "games/api/preferences.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/json_reader.hpp"
#include "core/text.hpp"

namespace baize::games {
namespace {

const Format preferences_format;

}  // namespace

Preferences::Preferences(const GameFiles& files) {
  const auto file = files.by_name.find(file_name);
  if (file == files.by_name.end()) return;
  const JsonDocument document(file->second.text, file->second.place, preferences_format);
  const JsonField root = document.root();
  root.allow_only({"version", "players"});
  for (const JsonField& player : root["players"].items(0, most_players)) {
    player.allow_only({"name", "spin_from_cue"});
    set_spin_from_cue(player["name"].text(), player["spin_from_cue"].boolean());
  }
}

void Preferences::keep(GameFiles& files) const {
  nlohmann::ordered_json file{{"version", preferences_format.version()}, {"players", nlohmann::ordered_json::array()}};
  for (const Choice& player : players_) {
    file["players"].push_back({{"name", player.name}, {"spin_from_cue", player.spin_from_cue}});
  }
  files.put(file_name, file.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n');
}

bool Preferences::spin_from_cue(std::string_view name) const {
  return std::ranges::any_of(
      players_, [&](const Choice& player) { return player.spin_from_cue && same_word(player.name, name); });
}

void Preferences::set_spin_from_cue(std::string_view name, bool wanted) {
  forget(name);
  if (players_.size() == most_players) players_.erase(players_.begin());
  players_.push_back({std::string(name), wanted});
}

void Preferences::forget(std::string_view name) {
  std::erase_if(players_, [&](const Choice& player) { return same_word(player.name, name); });
}

}  // namespace baize::games
