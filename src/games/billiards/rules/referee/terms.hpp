#pragma once

#include <array>
#include <bit>
#include <bitset>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "physics/ball.hpp"

namespace baize::games::billiards {

// The words of the rule books. Each list of names is in the order of its enum, and is how files spell it.

/// A player, or in doubles a pair: 0 or 1, but in a game played for lives 0 to `most_sides - 1`.
using Side = int;
constexpr int most_sides = 12;
/// Of two.
constexpr Side other_side(Side side) { return 1 - side; }

/// One number for each side.
using BySide = std::vector<int>;

/// The next side in turn that has a life left.
inline Side next_alive(const BySide& lives, Side side) {
  for (std::size_t tried = 0; tried < lives.size(); ++tried) {
    side = (side + 1) % static_cast<int>(lives.size());
    if (lives.at(side) > 0) break;
  }
  return side;
}

// In pool a ball's id is its number, and the cue ball is 0. Blackball's reds are 1 to 7, its black is 8 and its yellows
// are 9 to 15. In the carom games each side's ball has that side's number. Snooker's are in snooker.hpp.
constexpr physics::BallId black_ball = 8;  ///< also the 8 of eight-ball
constexpr physics::BallId white_ball = 0;
constexpr physics::BallId yellow_ball = 1;
constexpr physics::BallId red_ball = 2;

/// Indexed by id.
using BallSet = std::bitset<physics::max_balls>;

constexpr BallSet only(physics::BallId ball) { return {1ULL << ball}; }

constexpr BallSet fifteen_balls{0xfffeULL};  ///< 1 to 15

/// In rising order.
inline std::vector<physics::BallId> ids_in(BallSet balls) {
  std::vector<physics::BallId> ids;
  for (auto rest = balls.to_ullong(); rest != 0; rest &= rest - 1) ids.push_back(std::countr_zero(rest));
  return ids;
}

inline BallSet set_of(std::span<const physics::BallId> ids) {
  BallSet balls;
  for (const physics::BallId id : ids) balls.set(id);
  return balls;
}

/// Balls 1 to 7, the solids or the reds; and 9 to 15, the stripes or the yellows.
enum class Group { low, high };
using Groups = std::array<Group, 2>;  ///< by side

constexpr std::optional<Group> group_of(physics::BallId ball) {
  if (ball == physics::cue_ball || ball == black_ball) return std::nullopt;
  return ball < black_ball ? Group::low : Group::high;
}

/// Where the cue ball may be put down.
enum class InHand { anywhere, kitchen, baulk, d };
constexpr std::array<std::string_view, 4> in_hand_names{"anywhere", "kitchen", "baulk", "d"};

/// In order of precedence: a shot is given the first that applies, and in snooker the first of those that cost most.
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
  simultaneous,       ///< snooker: two balls are hit at once that may not be
  wrong_pot,          ///< snooker: a ball that is not on drops
  free_ball_snooker,  ///< the opponent is left snookered by the free ball
  no_nomination,      ///< snooker: snookered on every colour, he named none
  bad_lag,
};
constexpr std::array<std::string_view, 19> foul_names{
    "wrong-cue-ball", "scratch",           "off-table",     "bad-opening",  "no-contact",
    "kitchen",        "touching-ball",     "jump",          "wrong-ball",   "weak-break",
    "no-rail",        "opponents-ball",    "early-black",   "wrong-pocket", "simultaneous",
    "wrong-pot",      "free-ball-snooker", "no-nomination", "bad-lag"};

/// In alphabetical order, as a ruling lists them.
enum class Choice {
  accept,        ///< play the balls as they lie
  baulk,         ///< take the cue ball in hand there
  kitchen,       ///< likewise
  pass_back,     ///< the other side shoots
  play_away,     ///< three-cushion: leave the balls in contact
  play_first,    ///< having won the lag, or the lots for a re-spotted black: start
  play_second,   ///< likewise: make the other side start
  rebreak,       ///< a new rack, which the chooser breaks
  replace,       ///< snooker, after a miss: all balls go back, and the other side shoots again
  respot,        ///< three-cushion: spot the balls in contact
  return_break,  ///< a new rack, which the other side breaks
};
constexpr std::array<std::string_view, 11> choice_names{"accept",    "baulk",      "kitchen",     "pass-back",
                                                        "play-away", "play-first", "play-second", "rebreak",
                                                        "replace",   "respot",     "return-break"};

/// What the shooter says before a stroke. `Call{}` is no call.
struct Call {
  enum class Kind { none, pot, safety, push_out, nominate };

  Kind kind = Kind::none;
  physics::BallId ball = physics::no_ball;  ///< of a pot, or the colour or free ball that is nominated
  int pocket = -1;                          ///< of a pot: an index into Table::pockets()

  bool operator==(const Call&) const = default;
};

/// In the order of Call::Kind.
constexpr std::array<std::string_view, 5> call_kind_names{"none", "pot", "safety", "push-out", "nominate"};

/// Which balls are called. Outside eight-ball, `eight` is the same as `all`.
enum class Calls { all, eight, none };
constexpr std::array<std::string_view, 3> calls_names{"all", "eight", "none"};

/// The house options. The defaults are the rule books', but for `three_ball_break`, which League adds.
struct RefereeOptions {
  Calls calls = Calls::all;             ///< eight-ball, ten-ball and straight pool
  bool eight_on_break_wins = false;     ///< eight-ball; with a foul it then loses
  bool scratch_on_eight_loses = false;  ///< eight-ball
  bool kitchen_after_scratch = false;   ///< eight-ball
  bool rail_rule = true;                ///< pool; false waives `no_rail` and `weak_break`
  bool three_fouls = true;              ///< the third in a row loses the rack, or in straight pool 15 points
  bool three_ball_break = false;        ///< nine-ball: three balls must drop or cross the head string
  bool equalising_inning = true;        ///< carom games
  bool early_ten_wins = false;          ///< ten-ball: made as called, it need not be the last ball
  bool miss_rule = true;                ///< snooker: a foul may also be a miss
  bool free_break = false;  ///< killer: a fair break that pots nothing costs no life, and earns another shot

  bool operator==(const RefereeOptions&) const = default;
};

enum class Preset { league, bar, family };
constexpr std::array<std::string_view, 3> preset_names{"league", "bar", "family"};

constexpr RefereeOptions options_of(Preset preset) {
  if (preset == Preset::bar) {
    return {.calls = Calls::eight,
            .eight_on_break_wins = true,
            .scratch_on_eight_loses = true,
            .kitchen_after_scratch = true,
            .early_ten_wins = true,
            .free_break = true};
  }
  if (preset == Preset::family) {
    return {.calls = Calls::none,
            .rail_rule = false,
            .three_fouls = false,
            .equalising_inning = false,
            .miss_rule = false,
            .free_break = true};
  }
  return {.three_ball_break = true};
}

/// What a frame of snooker keeps from one stroke to the next, besides the balls and the score.
struct Frame {
  bool on_colour = false;  ///< a red has just been potted, so any colour may be nominated
  bool free_ball = false;  ///< he is snookered after a foul, and may nominate a ball that is not on
  int run = 0;             ///< the points of the break that is under way
  int misses = 0;          ///< in a row from this position, each with a full ball to hit
  bool respotted_black = false;

  bool operator==(const Frame&) const = default;
};

/// How a rack or a match ended.
struct Outcome {
  std::optional<Side> winner;  ///< nobody after a draw

  bool operator==(const Outcome&) const = default;
};

}  // namespace baize::games::billiards
