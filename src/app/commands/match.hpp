#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "core/player.hpp"

namespace baize::app {

struct MatchOptions {
  std::string game;
  int games = 1;
  std::array<int, 2> levels{computer_levels, computer_levels};
  std::string table;  ///< empty for the game's usual one
  std::string rules;
  std::optional<int> target;
  std::uint64_t seed = 1;
  std::optional<int> threads;  ///< otherwise one for each core
};

/// `baize match`: the computer plays itself, and prints a line for each game. Throws std::invalid_argument for options
/// that do not suit the game.
void match(const MatchOptions& options);

}  // namespace baize::app
