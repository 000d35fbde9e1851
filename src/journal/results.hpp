#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "journal/entry.hpp"

namespace baize::journal {

/// What version 0.1.0 counted for someone, without saying in which games.
struct Totals {
  std::string name;
  int played = 0;
  int won = 0;
  std::map<std::string, int> best_runs;  ///< by game

  bool operator==(const Totals&) const = default;
};

/// By the id of each game in which someone has been forgotten: for each seat a number that stands for that person in
/// all their games, or 0.
using ForgottenSeats = std::map<int, std::vector<std::size_t>>;

/// All that has been played at a table.
struct Results {
  std::vector<Listed> games;    ///< each once, by its last file, which may have been deleted; the oldest first
  std::vector<Totals> earlier;  ///< beyond what `games` holds. A name may come more than once
  std::vector<std::int64_t> season_starts;  ///< the Unix times at which the owner started one, rising
  bool counting = false;                    ///< some games, or their figures, have yet to be read
  ForgottenSeats forgotten = {};

  bool operator==(const Results&) const = default;
};

}  // namespace baize::journal
