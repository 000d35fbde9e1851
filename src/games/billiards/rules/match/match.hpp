#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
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
  RefereeOptions options;
  int race_to = 1;                    ///< racks, frames or games: any number
  std::array<int, 2> target{10, 10};  ///< points, by side, so that a handicap is two targets
  NextBreak next_break = NextBreak::alternate;
  bool doubles = false;          ///< partners take their side's visits to the table in turn
  bool one_on_the_spot = false;  ///< nine-ball: the 1 is racked on the foot spot, rather than the 9
  bool tight_rack = false;       ///< as from a template
  bool lag = false;              ///< for the first break. It takes exactly two sides
  int sides = 2;                 ///< more only in a game played for lives
  int lives = 3;                 ///< each, in such a game
  /// A handicap between two sides: how many racks fewer than `race_to` each needs. For one of them it is none.
  std::array<int, 2> racks_spared{};

  /// The racks that this side needs.
  int race_of(Side side) const { return sides == 2 ? race_to - racks_spared.at(side) : race_to; }
  bool is_level_race() const { return racks_spared[0] == racks_spared[1]; }
  bool operator==(const MatchRules&) const = default;
};

/// A preset's options and racks, and the game's usual target.
MatchRules rules_of(const Discipline& game, Preset preset);

/// A race in which each of two sides has its own number, such as 5 to 3.
MatchRules with_race(MatchRules rules, std::array<int, 2> racks);
/// For players who have changed sides, and take their handicaps with them.
MatchRules with_sides_changed(MatchRules rules);

/// Why a lag cannot win (WPA 1.2).
enum class BadLag {
  lost,     ///< it was pocketed, left the table, or stopped inside a pocket's mouth
  crossed,  ///< the long string, or met the other ball
  side_cushion,
  foot_cushion,  ///< which it has to meet exactly once
};
constexpr std::array<std::string_view, 4> bad_lag_names{"lost", "crossed", "side-cushion", "foot-cushion"};

struct LagStroke {
  double distance = 0;  ///< from the head cushion to the ball at rest, m
  std::optional<BadLag> bad;
};

/// Each side in turn sends a ball to the foot cushion and back, and the nearer to the head cushion chooses who breaks.
/// Each strikes `shooters_ball`. Where both have the same one, the first side's is left on the table as ball 1.
struct Lag {
  std::array<std::optional<LagStroke>, 2> strokes;  ///< by side, once played
  bool again = false;                               ///< the last was tied, or both were bad
};

/// How things stood before a foul and a miss.
struct Replacement {
  std::vector<physics::Ball> balls;
  bool is_break = false;
  std::optional<InHand> in_hand;
  Frame frame;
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

  std::optional<Replacement> to_replace;  ///< snooker: what `Choice::replace` would bring back
  std::optional<Lag> lag;                 ///< until its winner has chosen. Meanwhile it is no break, and no ball is on

  std::optional<Groups> groups;  ///< none while the table is open
  std::array<int, 2> fouls{};    ///< in a row, where they are counted
  bool may_push = false;         ///< while there are choices, whether `pass_back` brings a push-out
  bool free_shot = false;        ///< blackball
  BySide score{0, 0};            ///< points or lives, as the game's Scoring says
  Frame frame;
  std::vector<Side> out;  ///< those with no life left, in the order that they went out

  BySide racks_won{0, 0};
  bool conceded = false;  ///< the rack ended so, and not by a shot
  std::optional<Outcome> rack_outcome;
  std::optional<Outcome> outcome;  ///< of the match. It is drawn only when a race to one is

  /// Who is to shoot or choose: their side, or in doubles 0 to 3, where 0 and 2 are side 0.
  int player() const { return rules.doubles ? turn + 2 * partner.at(turn) : turn; }
  int sides() const { return rules.sides; }
  bool awaits_stroke() const { return !rack_outcome && choices.empty(); }
};

/// The first rack, with side 0 to break; or the lag for it. The table has pockets if the game has.
Match begin_match(const physics::Table& table, const MatchRules& rules, std::uint64_t seed);

/// The ball that the side to shoot must strike.
physics::BallId shooters_ball(const Match& match);
/// The balls that it may hit first, in order of id.
std::vector<physics::BallId> balls_on(const Match& match);
/// Carom games: the side that opened has reached its target, and the other has this one inning to draw.
bool is_equalising_inning(const Match& match);

/// That side needs one more rack, in a race that is not over.
bool is_on_the_hill(const Match& match, Side side);

/// Who comes to the table after that side.
Side side_after(const Match& match, Side side);
/// The balls that touch the one to be struck, in order of id.
std::vector<physics::BallId> touching_balls(const physics::Table& table, const Match& match);

/// A rectangle of the cloth, m, or the part of it that is inside a circle.
struct Area {
  physics::Vec2 least;
  physics::Vec2 most;
  std::optional<physics::Circle> within;  ///< the D's, whose centre is on the rectangle's edge at `most.x`

  bool contains(physics::Vec2 point) const;
};

/// The cloth to light while the cue ball is in hand: from the cushions' noses to the line that its centre stays behind.
std::optional<Area> in_hand_area(const physics::Table& table, const Match& match);
/// With the cue ball at the legal place nearest to `wanted`. No other ball moves. Unchanged unless it is in hand,
/// but for a break in the carom games, where the shooter's ball goes to that side of the head spot.
Match place_cue_ball(const physics::Table& table, Match match, physics::Vec2 wanted);

/// In hand in the kitchen with every ball on there too, he may have this one spotted: the nearest to the head string
/// (WPA 1.6).
std::optional<physics::BallId> ball_to_spot(const physics::Table& table, const Match& match);
/// With that ball spotted. Unchanged if there is none.
Match spot_from_kitchen(const physics::Table& table, Match match);

/// What has to be called on this shot: nothing, a pocket for the game's last ball, or any ball and its pocket.
enum class CallNeeded { none, last_ball, any };
CallNeeded call_needed(const Match& match);
/// The ball and pocket that this aim plainly means, whatever its speed. None if it is unclear, or no call is needed.
/// Where a ball may be nominated, it is the nomination that the aim means.
std::optional<Call> obvious_call(const physics::Table& table, const Match& match, const physics::Strike& strike);
/// Whether this aim could be meant for that pot, in whatever way: by a bank, a kick, a carom or a combination.
bool may_be_meant(const physics::Table& table, const Match& match, physics::Strike strike, const Call& pot);
/// The first ball on the line of this aim, if a call may name it.
std::optional<physics::BallId> ball_aimed_at(const physics::Table& table, const Match& match,
                                             const physics::Strike& strike);
/// The balls that a call may name, in order of id.
std::vector<physics::BallId> callable_balls(const Match& match);
/// The balls that may be nominated, in order of id: the colours after a red, or with a free ball those that are not on.
/// If he names none, the first of them that he hits is taken as named.
std::vector<physics::BallId> nominable_balls(const Match& match);
bool may_call_safety(const Match& match);
bool may_push_out(const Match& match);

/// As much of what the referee is told as needs no geometry and no shot.
Situation situation_in(const Match& match);
/// As much as is settled before the stroke: also which balls touch, which are in the kitchen, and what can be seen.
Situation situation_before(const physics::Table& table, const Match& match);
/// The situation of a shot played from `match`, less what the game's `survey` adds.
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

/// The match once a shot has left the balls so, and been ruled on. Not for a lag.
Match after_ruling(const physics::Table& table, Match match, std::vector<physics::Ball> balls, const Ruling& ruling);

/// After one of `match.choices`. Any other leaves it unchanged.
Match choose(const physics::Table& table, Match match, Choice choice);

/// The next rack, when one is over and the match is not. Otherwise unchanged.
Match next_rack(const physics::Table& table, Match match);

bool may_agree_stalemate(const Match& match);
/// A stalemate: the same rack from its start, with the same breaker. In a game to a target the scores stand, and if
/// it began with a lag there is another (WPA 7.12). Unchanged once the rack is over.
Match restart_rack(const physics::Table& table, Match match);

/// A frame is under way, and the side to shoot or choose is behind.
bool may_concede(const Match& match);
/// That side gives the rack up. Unchanged once it is over.
Match concede(Match match);

/// The most that this side could still score in a frame without a foul by the other; 0 in other games.
int points_remaining(const Match& match, Side side);
/// How many fouls by the other side it needs to draw level; 0 if it needs none, and in other games.
int snookers_required(const Match& match, Side side);
/// One more miss from this position loses the frame.
bool is_warned(const Match& match);

/// Whether the balls that a stroke needs are on the table.
bool has_balls_for_a_stroke(const Match& match);
/// What is wrong with a state that play should never reach, in English. None if it is sound.
std::optional<std::string> flaw_in(const physics::Table& table, const Match& match);

}  // namespace baize::games::billiards
