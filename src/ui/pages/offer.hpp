#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace baize::ui {

/// Which value of each option was chosen, by the option's key.
using Chosen = std::map<std::string, std::size_t, std::less<>>;

/// Something to choose before a game. A tap moves on to its next value.
struct GameOption {
  std::string key;
  std::vector<std::string> labels;
  std::size_t usual = 0;
  std::vector<int> seats;  ///< if it decides how many play: their number, for each value, rising

  std::size_t value(const Chosen& chosen) const {
    const auto given = chosen.find(key);
    return given == chosen.end() ? usual : given->second;
  }
};

struct GameOffer {
  std::string name;
  std::string title;
  std::vector<GameOption> options;  ///< a game with none starts at once
  bool aside = false;               ///< it is under *More games*
  int seats = 2;                    ///< unless an option decides
  bool in_sides = true;             ///< two sides play, rather than each against all
  int seats_by_flag = 0;            ///< another number that `--players` may name, though the lobby does not offer it
  std::string_view bests;           ///< the phrase that lists a player's bests, if it keeps any

  /// The option that decides how many play, or null.
  const GameOption* seating() const {
    for (const GameOption& each : options) {
      if (!each.seats.empty()) return &each;
    }
    return nullptr;
  }
};

}  // namespace baize::ui
