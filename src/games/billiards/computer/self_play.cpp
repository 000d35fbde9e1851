#include "games/billiards/computer/self_play.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "core/clock.hpp"
#include "games/chance/dice.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

/// Far more actions than the worst player needs for one point, or one rack.
constexpr int most_actions_without_a_point = 5000;

void check(const physics::Table& table, const Match& match) {
  for (const physics::Ball& ball : match.balls) {
    if (!physics::can_place(table, match.balls, physics::flat(ball.pos), ball.id)) {
      throw std::logic_error("ball " + std::string(match.rules.game->name_of(ball.id)) + " lies where no ball can");
    }
  }
  if (!match.awaits_stroke()) return;
  const auto is_there = [&](physics::BallId id) {
    return std::ranges::find(match.balls, id, &physics::Ball::id) != match.balls.end();
  };
  const std::vector<physics::BallId> on = balls_on(match);
  if (!is_there(shooters_ball(match)) || on.empty() || !std::ranges::all_of(on, is_there)) {
    throw std::logic_error("a ball that the next shot needs is not on the table");
  }
}

}  // namespace

GameSummary play_out(const physics::Table& table, const Pairing& pairing, const StrokeWatcher& watcher) {
  games::Dice mind(pairing.seed, 0);
  games::Dice hand(pairing.seed, 1);
  Match match = begin_match(table, pairing.rules, games::Dice(pairing.seed, 2).bits());
  match.breaker = pairing.breaker;
  match = restart_rack(table, match);

  GameSummary summary;
  std::optional<Side> at_the_table;
  bool has_left = false;
  for (int barren = 0; !match.rack_outcome; ++barren) {
    if (barren > most_actions_without_a_point) throw std::logic_error("the game does not end");
    const Side side = match.turn;
    const int level = pairing.levels.at(side);
    has_left |= side != pairing.breaker;
    const double start = monotonic_seconds();
    const Plan plan = think(table, match, {level, mind.bits(), pairing.threads}).value();
    const double seconds = monotonic_seconds() - start;
    summary.think_seconds += seconds;
    summary.think_seconds_max = std::max(summary.think_seconds_max, seconds);
    if (plan.choice) {
      match = choose(table, match, *plan.choice);
    } else {
      match = with_ball_placed(table, match, plan);
      check(table, match);
      const Played played = play(table, match, as_played(plan.strike, level, hand.bits()), plan.call);
      if (watcher) watcher(match, plan, played);
      ++summary.shots;
      if (at_the_table != side) ++summary.innings.at(side);
      if (played.ruling.fault) ++summary.fouls.at(side);
      if (played.next.score != match.score) barren = 0;
      at_the_table = played.next.turn == side ? std::optional(side) : std::nullopt;
      match = played.next;
    }
    check(table, match);
  }
  summary.outcome = *match.rack_outcome;
  summary.score = match.rules.game->scores_points() ? match.score : match.racks_won;
  summary.run_out = summary.outcome.winner == pairing.breaker && !has_left;
  return summary;
}

}  // namespace baize::games::billiards
