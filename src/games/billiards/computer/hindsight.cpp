#include "games/billiards/computer/hindsight.hpp"

#include <utility>

#include "games/billiards/computer/search.hpp"

namespace baize::games::billiards {
namespace {

/// An amateur's hand, with a good player's head: it minds what it leaves, and will play safe.
computer::Skill wise_amateur(int level) {
  computer::Skill skill = computer::amateur(level);
  skill.foresight = 1;
  skill.plays_safe = true;
  return skill;
}

Stake stake_by(const computer::Strategy& strategy, const Match& match, Side side) {
  return {strategy.chance(match, side), strategy.value(match)};
}

Stake mean_stake(const computer::Strategy& strategy, const computer::SearchState& state,
                 const computer::Candidate& shot, Dice dice) {
  constexpr std::size_t trials = 64;
  Stake sum;
  for (std::size_t trial = 0; trial < trials; ++trial) {
    const physics::Strike strike = slipped(shot.strike, state.skill().hand, computer::any_slip(dice));
    const Match left = state.outcome(state.play(shot.from, strike, trial), shot.call);
    const Stake stake = stake_by(strategy, left, state.match().turn);
    sum = {sum.chance + stake.chance, sum.value + stake.value};
  }
  return {sum.chance / trials, sum.value / trials};
}

/// The search knows neither the gaps in a rack nor all that the referee sees.
bool works_as_planned(const physics::Table& table, const computer::SearchState& state, const Match& match,
                      const Plan& plan) {
  const Played played = play(table, with_ball_placed(table, match, plan), plan.strike, plan.call);
  return !played.ruling.fault && state.judge(played.shot, plan.call).scored != plan.safe;
}

}  // namespace

Stake lost_at_a_glance(const physics::Table& table, const Match& before, const Match& after) {
  const computer::Evaluation evaluation(table, suited_to(table, wise_amateur(1)).hand);
  const auto strategy = strategy_for(table, evaluation, before);
  return stake_by(*strategy, before, before.turn) - stake_by(*strategy, after, before.turn);
}

std::optional<Hindsight> hindsight(const physics::Table& table, const Match& before, const Match& after,
                                   const Thinking& thinking, std::stop_token stop) {
  constexpr int most_searches = 3;
  const computer::SearchThreads threads{thinking.threads, std::move(stop)};
  Dice seeds(thinking.seed);
  const computer::Mind mind(table, wise_amateur(thinking.level), seeds.bits());
  const computer::SearchState state(mind, before, true);
  const auto strategy = strategy_for(table, mind.evaluation, before);
  for (int search = 0; search < most_searches; ++search) {
    const computer::Candidate best = best_shot(state, mind.skill.budget, seeds.bits(), threads);
    if (threads.stop.stop_requested()) break;
    const Plan plan = plan_of(state, best);
    if (!works_as_planned(table, state, before, plan)) continue;
    return Hindsight{plan, mean_stake(*strategy, state, best, Dice(seeds.bits())),
                     stake_by(*strategy, after, before.turn)};
  }
  return std::nullopt;
}

}  // namespace baize::games::billiards
