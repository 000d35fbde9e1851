#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <optional>
#include <string_view>
#include <vector>

#include "physics/ball.hpp"

namespace baize::games::billiards {

// The words of the rule books. Each list of names is in the order of its enum, and is how files spell it.

/// 0 or 1: a player, or in doubles a pair.
using Side = int;
constexpr Side other_side(Side side) { return 1 - side; }

// In pool a ball's id is its number, and the cue ball is 0. Blackball's reds are 1 to 7, its black is 8 and its yellows
// are 9 to 15. In the carom games each side's ball has that side's number.
constexpr physics::BallId black_ball = 8;  ///< also the 8 of eight-ball
constexpr physics::BallId white_ball = 0;
constexpr physics::BallId yellow_ball = 1;
constexpr physics::BallId red_ball = 2;

/// Indexed by id.
using BallSet = std::bitset<physics::max_balls>;

constexpr BallSet only(physics::BallId ball) { return {1ULL << ball}; }

/// In rising order.
inline std::vector<physics::BallId> ids_in(BallSet balls) {
  std::vector<physics::BallId> ids;
  for (auto rest = balls.to_ullong(); rest != 0; rest &= rest - 1) ids.push_back(std::countr_zero(rest));
  return ids;
}

/// Balls 1 to 7, the solids or the reds; and 9 to 15, the stripes or the yellows.
enum class Group { low, high };
using Groups = std::array<Group, 2>;  ///< by side

constexpr std::optional<Group> group_of(physics::BallId ball) {
  if (ball == physics::cue_ball || ball == black_ball) return std::nullopt;
  return ball < black_ball ? Group::low : Group::high;
}

/// Where the cue ball may be put down.
enum class InHand { anywhere, kitchen, baulk };
constexpr std::array<std::string_view, 3> in_hand_names{"anywhere", "kitchen", "baulk"};

/// In order of precedence: a shot is given the first that applies.
enum class Foul {
  wrong_cue_ball,
  scratch,
  off_table,
  bad_opening,
  no_contact,
  kitchen,
  touching_ball,
  jump,
  wrong_ball,
  weak_break,
  no_rail,
  opponents_ball,
  early_black,
  wrong_pocket,
};
constexpr std::array<std::string_view, 14> foul_names{
    "wrong-cue-ball", "scratch",    "off-table",  "bad-opening", "no-contact",     "kitchen",     "touching-ball",
    "jump",           "wrong-ball", "weak-break", "no-rail",     "opponents-ball", "early-black", "wrong-pocket"};

/// In alphabetical order, as a ruling lists them.
enum class Choice {
  accept,        ///< play the balls as they lie
  baulk,         ///< take the cue ball in hand there
  kitchen,       ///< likewise
  pass_back,     ///< the other side shoots
  play_away,     ///< three-cushion: leave the balls in contact
  rebreak,       ///< a new rack, which the chooser breaks
  respot,        ///< three-cushion: spot the balls in contact
  return_break,  ///< a new rack, which the other side breaks
};
constexpr std::array<std::string_view, 8> choice_names{"accept",    "baulk",   "kitchen", "pass-back",
                                                       "play-away", "rebreak", "respot",  "return-break"};

/// What the shooter says before a stroke. `Call{}` is no call.
struct Call {
  enum class Kind { none, pot, safety, push_out };

  Kind kind = Kind::none;
  physics::BallId ball = physics::no_ball;  ///< of a pot
  int pocket = -1;                          ///< of a pot: an index into Table::pockets()

  bool operator==(const Call&) const = default;
};

/// Which balls are called.
enum class Calls { all, eight, none };
constexpr std::array<std::string_view, 3> calls_names{"all", "eight", "none"};

/// The house options. The defaults are the rule books'.
struct RefereeOptions {
  Calls calls = Calls::all;             ///< eight-ball
  bool eight_on_break_wins = false;     ///< eight-ball; with a foul it then loses
  bool scratch_on_eight_loses = false;  ///< eight-ball
  bool kitchen_after_scratch = false;   ///< eight-ball
  bool rail_rule = true;                ///< pool; false waives `no_rail` and `weak_break`
  bool three_fouls = true;              ///< nine-ball: the third in a row loses
  bool three_ball_break = false;        ///< nine-ball: three balls must drop or cross the head string
  bool equalising_inning = true;        ///< carom games

  bool operator==(const RefereeOptions&) const = default;
};

enum class Preset { league, bar, family };
constexpr std::array<std::string_view, 3> preset_names{"league", "bar", "family"};

constexpr RefereeOptions options_of(Preset preset) {
  if (preset == Preset::bar) {
    return {.calls = Calls::eight,
            .eight_on_break_wins = true,
            .scratch_on_eight_loses = true,
            .kitchen_after_scratch = true};
  }
  if (preset == Preset::family) {
    return {.calls = Calls::none, .rail_rule = false, .three_fouls = false, .equalising_inning = false};
  }
  return {};
}

/// How a rack or a match ended.
struct Outcome {
  std::optional<Side> winner;  ///< nobody after a draw

  bool operator==(const Outcome&) const = default;
};

}  // namespace baize::games::billiards
