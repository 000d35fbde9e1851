#include "games/billiards/computer/computer.hpp"

#include <algorithm>
#include <utility>

#include "games/billiards/computer/lagging.hpp"
#include "games/billiards/computer/search.hpp"

namespace baize::games::billiards {
namespace {

using namespace computer;
using physics::Table;

// The streams of a thought's seed.
enum Stream : std::uint64_t { for_guesses, for_the_search, for_fresh_trials };

std::uint64_t seed_of(const Thinking& thinking, Stream stream) { return Dice(thinking.seed, stream).bits(); }

/// It plays on for as many snookers as this, or as there are balls left if that is fewer.
constexpr int most_snookers = 4;

bool gives_up(const Match& match) {
  if (match.rules.doubles) return false;  // the frame is its partner's too
  const auto balls = static_cast<int>(situation_in(match).on_table.count());
  const bool is_in_a_break = match.frame.run > 0;
  return may_concede(match) && !is_in_a_break && snookers_required(match, match.turn) > std::min(most_snookers, balls);
}

Plan plan_shot(const SearchState& state, const Thinking& thinking, const SearchThreads& threads) {
  const Candidate best = best_shot(state, state.skill().budget, seed_of(thinking, for_the_search), threads);
  Plan plan = plan_of(state, best);
  plan.strike.azimuth = std::remainder(plan.strike.azimuth, 2 * std::numbers::pi);
  plan.chance = chance_of(state, best, seed_of(thinking, for_fresh_trials), threads);
  return plan;
}

/// Tries each choice, and searches the shot that it leads to, whoever has to play that.
Plan plan_choice(const Mind& mind, const Match& match, const Thinking& thinking, const SearchThreads& threads) {
  const Table& table = mind.table.likeliest();
  const std::unique_ptr<Strategy> strategy = strategy_for(table, mind.evaluation, match);
  const auto value_of_choice = [&](Choice choice) {
    const Match next = spot_from_kitchen(table, choose(table, match, choice));
    if (next.is_break) return strategy->value(next);
    const SearchState state(mind, next, true);
    const Candidate best = best_shot(state, mind.skill.budget / 3, seed_of(thinking, for_the_search), threads);
    return value_to(*strategy, state, best, seed_of(thinking, for_fresh_trials), threads);
  };
  Plan plan;
  double most = worthless;
  for (const Choice choice : match.choices) {
    const double value = value_of_choice(choice);
    if (value <= most) continue;
    most = value;
    plan.choice = choice;
  }
  return plan;
}

Plan plan_action(const Table& table, const Match& match, const Thinking& thinking, const SearchThreads& threads) {
  if (gives_up(match)) return {.concedes = true};
  const Mind mind(table, skill_at(thinking.level), seed_of(thinking, for_guesses));
  if (!match.choices.empty()) return plan_choice(mind, match, thinking, threads);
  if (match.lag) return plan_lag(mind, match);
  Plan plan = plan_shot(SearchState(mind, spot_from_kitchen(table, match), true), thinking, threads);
  plan.spots_ball = ball_to_spot(table, match).has_value();
  return plan;
}

std::optional<Plan> unless_stopped(const Plan& plan, const SearchThreads& threads) {
  return threads.stop.stop_requested() ? std::nullopt : std::optional(plan);
}

}  // namespace

std::optional<Plan> think(const Table& table, const Match& match, const Thinking& thinking, std::stop_token stop) {
  if (match.rack_outcome) return std::nullopt;
  const SearchThreads threads{thinking.threads, std::move(stop)};
  return unless_stopped(plan_action(table, match, thinking, threads), threads);
}

std::optional<Plan> hint(const Table& table, const Match& match, const Thinking& thinking, std::stop_token stop) {
  if (!match.awaits_stroke()) return std::nullopt;
  const SearchThreads threads{thinking.threads, std::move(stop)};
  const Mind mind(table, amateur(thinking.level), seed_of(thinking, for_guesses));
  return unless_stopped(
      match.lag ? plan_lag(mind, match) : plan_shot(SearchState(mind, match, false), thinking, threads), threads);
}

std::optional<Plan> hint(const Table& table, const Practice& practice, const Thinking& thinking, std::stop_token stop) {
  if (practice.balls.size() < 2) return std::nullopt;
  const SearchThreads threads{thinking.threads, std::move(stop)};
  const Mind mind(table, amateur(thinking.level), seed_of(thinking, for_guesses));
  Plan plan = plan_shot(SearchState(mind, practice), thinking, threads);
  if (plan.safe) plan.call = {};
  return unless_stopped(plan, threads);
}

physics::Strike as_played(const Table& table, const physics::Strike& intended, int level, std::uint64_t seed) {
  // A stream that no search draws from, should it be given the same seed.
  Dice dice(seed, ~std::uint64_t{0});
  return slipped(intended, suited_to(table, skill_at(level)).hand, any_slip(dice));
}

Match with_ball_placed(const Table& table, const Match& match, const Plan& plan) {
  const Match spotted = plan.spots_ball ? spot_from_kitchen(table, match) : match;
  return plan.place ? place_cue_ball(table, spotted, *plan.place) : spotted;
}

}  // namespace baize::games::billiards
