#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "games/billiards/computer/computer.hpp"

namespace baize::games::billiards {

/// One rack, or one carom game, of the computer against itself.
struct Pairing {
  MatchRules rules;
  std::array<int, 2> levels{computer_levels, computer_levels};  ///< by side
  Side breaker = 0;
  std::uint64_t seed = 0;
  int threads = 1;
};

struct GameSummary {
  Outcome outcome;
  int shots = 0;
  std::array<int, 2> innings{};  ///< visits to the table
  std::array<int, 2> score{};    ///< points; in pool, 1 for the winner
  std::array<int, 2> fouls{};
  bool run_out = false;  ///< the breaker won without leaving the table
  double think_seconds = 0;
  double think_seconds_max = 0;
};

/// Told of each stroke: the match with the ball placed, what was meant, and what came of it.
using StrokeWatcher = std::function<void(const Match&, const Plan&, const Played&)>;

/// Plays it to its end, through the same actions as a person. Throws std::logic_error if the balls are ever left in an
/// impossible place, or the game will not end.
GameSummary play_out(const physics::Table& table, const Pairing& pairing, const StrokeWatcher& watcher = {});

}  // namespace baize::games::billiards
