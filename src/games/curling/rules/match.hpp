#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "games/curling/rules/slide.hpp"

namespace baize::games::curling {

struct Rules {
  int stones = 5;  ///< for each team, each end
  int ends = 1;    ///< extra ones follow while the scores are level
  bool free_guard_zone = true;

  bool operator==(const Rules&) const = default;
};

/// A game between throws.
struct Match {
  Sheet sheet;
  Rules rules;
  std::vector<std::array<int, 2>> ends;  ///< the points of each finished end, by team
  int hammer = 1;                        ///< the team that throws last in the end on the ice
  int thrown = 0;                        ///< in that end
  std::vector<Stone> stones;             ///< in play. Those of a finished end lie there until `next_end`
  IceOfTheDay ice;

  /// What the stones really run on.
  Sheet true_sheet() const { return ice.laid_on(sheet); }
  int turn() const { return thrown % 2 == 0 ? 1 - hammer : hammer; }
  bool end_is_over() const { return thrown == 2 * rules.stones; }
  int stones_left(int team) const;
  std::array<int, 2> score() const;
  /// Once the last end is over and the scores differ, or an end is over and the loser cannot catch up.
  std::optional<int> winner() const;

  bool operator==(const Match&) const = default;
};

/// It is keen or slow enough to move a draw by 0.8 to 2.3 m, and curls up to a quarter more or less.
IceOfTheDay ice_of_the_day(std::uint64_t seed);

/// What the umpire has to say of a throw.
enum class Call { none, hogged, through, side_line, guard_zone };

struct Played {
  Match next;  ///< with the end's points in `ends`, if that was its last stone
  Call call = Call::none;
  int taken_out = 0;  ///< of the opponents' stones
};

/// Starts the throw of the team whose turn it is.
Slide deliver(const Match& match, const Delivery& delivery);
/// Rules on a throw that is over.
Played judge(const Match& before, const Slide& slide);
/// Clears the ice after an end, and passes the hammer.
Match next_end(Match match);

/// Short of the tee line, and clear of the house.
bool in_guard_zone(const Sheet& sheet, const Stone& stone);

/// One line of the board.
struct Measure {
  Stone stone;
  double distance = 0;  ///< of its centre from the tee
  bool in_house = false;
  bool counts = false;  ///< it would score, were the end over
};

/// Every stone, the nearest first.
std::vector<Measure> measure(const Sheet& sheet, std::span<const Stone> stones);

}  // namespace baize::games::curling
