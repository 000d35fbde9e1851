#include "games/billiards/computer/computer.hpp"

#include <utility>

#include "games/billiards/computer/search.hpp"

namespace baize::games::billiards {
namespace {

using computer::Candidate;
using computer::Evaluation;
using computer::Search;
using computer::SearchState;
using computer::SearchThreads;
using computer::Skill;
using physics::Table;

/// About the chance of winning a rack that one is to break.
constexpr double value_of_the_break = 0.6;

std::optional<Plan> plan_shot(const SearchState& state, std::uint64_t seed, const SearchThreads& crew) {
  Search search(state, state.skill().budget, seed, crew);
  const Candidate best = search.best();
  Plan plan{.strike = best.strike, .chance = search.chance_of(best), .safe = !best.scores};
  if (crew.stop.stop_requested()) return std::nullopt;

  plan.strike.azimuth = std::remainder(plan.strike.azimuth, 2 * std::numbers::pi);
  if (state.may_place()) plan.place = best.from;
  const bool is_safety = plan.safe && may_call_safety(state.match());
  plan.call = state.spoken(is_safety ? Call{Call::Kind::safety} : best.call);
  return plan;
}

/// Tries each choice, and searches the shot that it leads to.
std::optional<Plan> plan_choice(const Table& table, const Match& match, const Skill& skill, std::uint64_t seed,
                                const SearchThreads& crew) {
  const Evaluation evaluation(table, skill.hand);
  Plan plan;
  double most = -1;
  for (const Choice choice : match.choices) {
    const Match next = choose(table, match, choice);
    double value = value_of_the_break;
    if (!next.is_break) {
      const SearchState state(table, evaluation, skill, next, true);
      value = Search(state, skill.budget / 3, seed, crew).best().value;
    }
    if (next.turn != match.turn) value = 1 - value;
    if (value <= most) continue;
    most = value;
    plan.choice = choice;
  }
  if (crew.stop.stop_requested()) return std::nullopt;
  return plan;
}

}  // namespace

std::optional<Plan> think(const Table& table, const Match& match, const Thinking& thinking, std::stop_token stop) {
  if (match.rack_outcome) return std::nullopt;
  const Skill skill = computer::skill_at(thinking.level);
  const SearchThreads crew{thinking.threads, std::move(stop)};
  if (!match.choices.empty()) return plan_choice(table, match, skill, thinking.seed, crew);
  const Evaluation evaluation(table, skill.hand);
  return plan_shot(SearchState(table, evaluation, skill, match, true), thinking.seed, crew);
}

std::optional<Plan> hint(const Table& table, const Match& match, const Thinking& thinking, std::stop_token stop) {
  if (!match.awaits_stroke()) return std::nullopt;
  const Skill skill = computer::amateur(thinking.level);
  const Evaluation evaluation(table, skill.hand);
  return plan_shot(SearchState(table, evaluation, skill, match, false), thinking.seed,
                   {thinking.threads, std::move(stop)});
}

std::optional<Plan> hint(const Table& table, const Practice& practice, const Thinking& thinking, std::stop_token stop) {
  if (practice.balls.size() < 2) return std::nullopt;
  const Skill skill = computer::amateur(thinking.level);
  const Evaluation evaluation(table, skill.hand);
  std::optional<Plan> plan =
      plan_shot(SearchState(table, evaluation, skill, practice), thinking.seed, {thinking.threads, std::move(stop)});
  if (plan && plan->safe) plan->call = {};
  return plan;
}

physics::Strike as_played(const physics::Strike& intended, int level, std::uint64_t seed) {
  // A stream that no search draws from, should it be given the same seed.
  Dice dice(seed, ~std::uint64_t{0});
  return computer::slipped(intended, computer::skill_at(level).hand, computer::any_slip(dice));
}

Match with_ball_placed(const Table& table, const Match& match, const Plan& plan) {
  return plan.place ? place_cue_ball(table, match, *plan.place) : match;
}

}  // namespace baize::games::billiards
