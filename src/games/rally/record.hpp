#pragma once

#include <string_view>
#include <vector>

#include "core/player.hpp"
#include "games/rally/rules/splits.hpp"

namespace baize::games::rally {

constexpr std::string_view game_name = "rally";

/// A race as it stands, less where anything is. Car i is player i's.
struct Record {
  std::vector<Player> players;
  int laps = 3;
  std::vector<Splits> splits;
  bool over = false;
  std::size_t course = 0;  ///< among `course_names`

  int cars() const { return static_cast<int>(players.size()); }
  std::optional<int> winner() const { return winner_of(splits, laps); }
};

}  // namespace baize::games::rally
