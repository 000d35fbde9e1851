#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "games/api/game_files.hpp"

namespace baize::games {

/// What each player has chosen for every game that they play, by name in any letter case.
class Preferences {
 public:
  static constexpr const char* file_name = "settings/players.json";
  static constexpr std::size_t most_players = 1000;

  Preferences() = default;
  /// Throws InputError, and then none must be kept, or what is in the file would be lost.
  explicit Preferences(const GameFiles& files);
  void keep(GameFiles& files) const;

  bool spin_from_cue(std::string_view name) const;
  /// When there are too many players, the one who chose longest ago is forgotten.
  void set_spin_from_cue(std::string_view name, bool wanted);
  void forget(std::string_view name);

 private:
  struct Choice {
    std::string name;
    bool spin_from_cue = false;
  };

  std::vector<Choice> players_;  ///< in the order in which they chose
};

}  // namespace baize::games
