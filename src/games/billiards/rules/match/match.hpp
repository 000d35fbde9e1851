#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "games/billiards/rules/referee/referee.hpp"
#include "physics/timeline.hpp"

namespace baize::games::billiards {

/// Who breaks each rack after the first. After a draw the break alternates.
enum class NextBreak { alternate, winner, loser };
constexpr std::array<std::string_view, 3> next_break_names{"alternate", "winner", "loser"};

struct MatchRules {
  const Discipline* game = &eight_ball;
  RefereeOptions options;             ///< see `options_of` for the presets
  int race_to = 1;                    ///< racks; in the carom games, games to the target
  std::array<int, 2> target{10, 10};  ///< carom games: points, by side, so that a handicap is two targets
  NextBreak next_break = NextBreak::alternate;
  bool doubles = false;          ///< partners take their side's visits to the table in turn
  bool one_on_the_spot = false;  ///< nine-ball: the 1 is racked on the foot spot, rather than the 9

  bool operator==(const MatchRules&) const = default;
};

/// A match between shots. It is a value, from which each action gives the next, so to take back is to keep the old one.
///
/// It waits for the first of these that applies: nothing, with an `outcome`; `next_rack`, with a `rack_outcome`;
/// `choose`, with `choices`; otherwise `play`, and meanwhile `place_cue_ball` if it is `in_hand`.
struct Match {
  MatchRules rules;
  std::uint64_t seed = 0;  ///< of the present rack
  /// Those on the table, in order of id. A lost cue ball is absent while there are choices, and once the rack is over.
  std::vector<physics::Ball> balls;

  Side turn = 0;                 ///< shoots, or chooses
  std::array<int, 2> partner{};  ///< doubles: which of each pair, 0 or 1, is at the table or comes to it next
  Side breaker = 0;              ///< whose break this rack was
  bool is_break = true;
  std::optional<InHand> in_hand;
  std::vector<Choice> choices;
  std::vector<physics::BallId> to_respot;  ///< three-cushion: the balls that `Choice::respot` would move

  std::optional<Groups> groups;  ///< none while the table is open
  std::array<int, 2> fouls{};    ///< nine-ball: in a row
  bool may_push = false;         ///< nine-ball; while there are choices, whether `pass_back` brings a push-out
  bool free_shot = false;        ///< blackball
  std::array<int, 2> score{};    ///< carom games

  std::array<int, 2> racks_won{};
  std::optional<Outcome> rack_outcome;
  std::optional<Outcome> outcome;  ///< of the match. It is drawn only when a race to one is

  /// Who is to shoot or choose: 0 or 1, or in doubles 0 to 3, where 0 and 2 are side 0.
  int player() const { return turn + 2 * partner.at(turn); }
  bool awaits_stroke() const { return !rack_outcome && choices.empty(); }
};

/// The first rack, with side 0 to break. The table has pockets if the game has.
Match begin_match(const physics::Table& table, const MatchRules& rules, std::uint64_t seed);

/// The ball that the side to shoot must strike.
physics::BallId shooters_ball(const Match& match);
/// The balls that it may hit first, in order of id.
std::vector<physics::BallId> balls_on(const Match& match);
/// Carom games: the side that opened has reached its target, and the other has this one inning to draw.
bool is_equalising_inning(const Match& match);

/// A rectangle of the cloth, m.
struct Area {
  physics::Vec2 least;
  physics::Vec2 most;
};

/// The cloth to light while the cue ball is in hand: from the cushions' noses to the line that its centre stays behind.
std::optional<Area> in_hand_area(const physics::Table& table, const Match& match);
/// With the cue ball at the legal place nearest to `wanted`. No other ball moves. Unchanged unless it is in hand,
/// but for a break in the carom games, where the shooter's ball goes to that side of the head spot.
Match place_cue_ball(const physics::Table& table, Match match, physics::Vec2 wanted);

/// What has to be called on this shot: nothing, a pocket for the 8, or any ball and its pocket.
enum class CallNeeded { none, eight, any };
CallNeeded call_needed(const Match& match);
/// The ball and pocket that this aim plainly means, whatever its speed. None if it is unclear, or no call is needed.
std::optional<Call> obvious_call(const physics::Table& table, const Match& match, const physics::Strike& strike);
/// Whether this aim could be meant for that pot, in whatever way: by a bank, a kick, a carom or a combination.
bool may_be_meant(const physics::Table& table, const Match& match, physics::Strike strike, const Call& pot);
/// The first ball on the line of this aim, if a call may name it.
std::optional<physics::BallId> ball_aimed_at(const physics::Table& table, const Match& match,
                                             const physics::Strike& strike);
/// The balls that a call may name, in order of id.
std::vector<physics::BallId> callable_balls(const Match& match);
bool may_call_safety(const Match& match);
bool may_push_out(const Match& match);

/// As much of what the referee is told as needs no geometry and no shot.
Situation standing_of(const Match& match);
/// The whole situation of a shot played from `match`.
Situation report_of(const physics::Table& table, const Match& match, const Call& call, const physics::Shot& shot,
                    const physics::Timeline& timeline);

struct Played {
  physics::Shot shot;
  Ruling ruling;
  Match next;  ///< with the balls spotted, or racked again, and a cue ball in hand on a legal place
};

/// Plays and judges a stroke, when the match `awaits_stroke`. In pool the cue ball is struck whatever `strike.ball`
/// says; in the carom games that must be `shooters_ball`, or it is a foul.
Played play(const physics::Table& table, const Match& match, const physics::Strike& strike, const Call& call = {});

/// After one of `match.choices`. Any other leaves it unchanged.
Match choose(const physics::Table& table, Match match, Choice choice);

/// The next rack, when one is over and the match is not. Otherwise unchanged.
Match next_rack(const physics::Table& table, Match match);

/// A stalemate: the same rack from its start, with the same breaker. Unchanged once the rack is over.
Match restart_rack(const physics::Table& table, Match match);

}  // namespace baize::games::billiards
