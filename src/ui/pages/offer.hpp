#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace baize::ui {

/// Something to choose before a game. A tap moves on to its next value.
struct GameOption {
  std::string key;
  std::vector<std::string> labels;
  std::size_t usual = 0;
  std::vector<int> seats;  ///< if it decides how many play: their number, for each value
};

struct GameOffer {
  std::string name;
  std::string title;
  std::vector<GameOption> options;  ///< a game with none starts at once
  bool aside = false;               ///< it is under *More games*
  int seats = 2;                    ///< unless an option decides

  /// Null if it has no such option.
  const GameOption* option(std::string_view key) const {
    for (const GameOption& each : options) {
      if (each.key == key) return &each;
    }
    return nullptr;
  }
};

}  // namespace baize::ui
