#include "games/billiards/match/figures.hpp"

#include <algorithm>

#include "games/billiards/match/ending.hpp"
#include "games/billiards/rules/match/escape.hpp"
#include "games/billiards/rules/match/sight.hpp"

namespace baize::games::billiards {
namespace {

/// A ball was played for a pocket if it gets within this share of its distance from it, which allows a line that is 20
/// degrees out. Lower it and a beginner's misses pass for safeties; raise it and safeties pass for misses.
constexpr double near_miss_share = 0.35;

/// Only as far as the second thing that it meets, which allows for a graze of the cushion, or one bank.
bool runs_at_a_pocket(const physics::Table& table, const physics::Shot& shot, physics::BallId ball) {
  const physics::Vec2 start = physics::flat(physics::ball_of(shot.start, ball).pos);
  int meetings_left = 3;  // of which the first is with the cue ball
  for (const physics::Event& event : shot.events) {
    if (event.ball != ball && event.other != ball) continue;
    const physics::Vec2 place = physics::flat(event.after.at(event.ball == ball ? 0 : 1).pos);
    const auto is_near = [&](const physics::Pocket& pocket) {
      return glm::distance(place, pocket.centre) <
             near_miss_share * glm::distance(start, pocket.centre) + pocket.radius;
    };
    if (std::ranges::any_of(table.pockets(), is_near)) return true;
    const bool meets = event.kind == physics::EventKind::ball || event.kind == physics::EventKind::cushion;
    if (meets && --meetings_left == 0) break;
  }
  return false;
}

/// Of a shot that made nothing: whether it was played to. A safety is known by its call where one can be made, and
/// otherwise by where the ball went.
bool is_a_missed_pot(const physics::Table& table, const Turn& turn) {
  const Match& before = *turn.before.match();
  const Discipline& game = *before.rules.game;
  if (turn.call.kind == Call::Kind::pot || game.scoring == Scoring::lives) return true;
  const BallSet on = game.balls_on(situation_in(before)) | set_of(nominable_balls(before));
  if (is_snookered(table, before.balls, before.balls.front(), on)) return false;
  if (game.calls_safeties || turn.fault) return true;
  const std::optional<physics::BallId> first = first_ball_hit(turn.shot);
  return first && runs_at_a_pocket(table, turn.shot, *first);
}

bool may_be_an_attempt(const Turn& turn) {
  const Match& before = *turn.before.match();
  return before.rules.game->has_pockets() && !before.is_break && !turn.timed_out &&
         turn.call.kind != Call::Kind::safety && turn.call.kind != Call::Kind::push_out;
}

}  // namespace

void mark_scorecard(Position& after, const physics::Table& table, const Turn& turn) {
  const Match& before = *turn.before.match();
  const Match& next = *after.match();
  if (!after.scorecard || before.lag) return;
  const Scoring scoring = before.rules.game->scoring;
  journal::Figures& figures = after.scorecard->players.at(before.player());
  const int made = made_in(before, turn.shot, turn.fault.has_value(), next);

  if (turn.fault) ++figures.fouls;
  if (may_be_an_attempt(turn) && (made > 0 || is_a_missed_pot(table, turn))) {
    ++figures.attempts;
    if (made > 0) ++figures.pots;
  }
  if (scoring == Scoring::to_target) {
    figures.points += made;
    if (turn.before.run == 0) ++figures.innings;  // nobody stays at the table without scoring
  }
  if (scoring != Scoring::none) return;

  bool& breaker_is_in = after.scorecard->breaker_is_in;
  if (before.is_break) ++figures.breaks;
  // The last ball from the break or by an early combination wins the rack, but does not run it.
  const bool clears = turn.ending == Ending::last_ball && !before.is_break && is_on_the_last_ball(before, before.turn);
  if (breaker_is_in && clears) ++figures.break_and_runs;
  breaker_is_in = (before.is_break || breaker_is_in) && made > 0 && !next.rack_outcome;
}

}  // namespace baize::games::billiards
