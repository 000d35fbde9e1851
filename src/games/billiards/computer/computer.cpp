#include "games/billiards/computer/computer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/billiards/computer/candidates.hpp"
#include "games/billiards/computer/search_threads.hpp"

namespace baize::games::billiards {
namespace {

using namespace computer;
using physics::Table;
using Field = std::vector<Candidate>;

struct Trial {
  Slip slip;
  double weight;
};

/// Slips in opposite pairs. The aim's are spread evenly to three deviations, however many are used, and weighted by
/// how likely they are: a few trials then tell a sure pot from one that is nearly sure.
std::vector<Trial> spread_trials(std::size_t count, Dice& dice) {
  std::vector<Trial> trials;
  for (std::size_t pair = 1; trials.size() < count; ++pair) {
    Slip slip = any_slip(dice);
    slip.aim = 0;
    double step = 1.5;
    for (std::size_t digits = pair; digits > 0; digits /= 2, step /= 2) slip.aim += digits % 2 == 1 ? step : 0;
    const double weight = std::exp(-slip.aim * slip.aim / 2);
    trials.insert(trials.end(), {{slip, weight}, {-slip, weight}});
  }
  return trials;
}

const physics::Shot& play_with_slip(const SearchState& state, const Candidate& candidate, const Slip& slip) {
  return state.play(candidate.from, slipped(candidate.strike, state.skill().hand, slip));
}

Field best_of(Field field, std::size_t count) {
  std::ranges::stable_sort(field, std::greater(), &Candidate::value);
  field.resize(std::min(field.size(), count));
  return field;
}

Field joined(Field field, const Field& more) {
  field.insert(field.end(), more.begin(), more.end());
  return field;
}

Field those_that(Field field, bool score) {
  std::erase_if(field, [&](const Candidate& one) { return one.scores != score; });
  return field;
}

/// The worth of the best next pot that a few tries can find.
double best_sequel(const SearchState& state, std::size_t tries, Dice dice) {
  const std::vector<Pot> pots = open_pots(state);
  double best = 0.4;
  for (std::size_t count = 0; count < tries && !pots.empty(); ++count) {
    best = std::max(best, some_pot(state, pots, dice).value);
  }
  return best;
}

/// Finds the best shot in a state. Every random number is tied to its job and not to a thread, so a seed repeats.
class Search {
 public:
  /// The state must outlive it. `budget` is about how many simulations it may spend.
  Search(const SearchState& state, int budget, std::uint64_t seed, SearchThreads threads)
      : state_(state), budget_(budget), dice_(seed), threads_(std::move(threads)) {}

  /// Meaningless if it was stopped.
  Candidate best() {
    Field field;
    if (!state_.has_pockets()) {
      field = best_caroms();
    } else {
      field = state_.match().is_break && state_.on() != 0 ? best_breaks() : best_in_pool();
    }
    return field.empty() ? some_shot(state_, dice_) : best_of(field, 1).front();
  }

  /// The share of fresh trials in which it scores or, if it is not meant to, is fair.
  double chance_of(const Candidate& candidate) {
    std::vector<int> made(std::clamp<std::size_t>(part(0.02), 20, 200));
    const std::uint64_t seed = dice_.bits();
    threads_.share(made.size(), [&](std::size_t index) {
      Dice dice(seed, index);
      const Verdict verdict = state_.judge(play_with_slip(state_, candidate, any_slip(dice)), candidate.call);
      made[index] = (candidate.scores ? verdict.scored : verdict.fair) ? 1 : 0;
    });
    return std::accumulate(made.begin(), made.end(), 0.0) / static_cast<double>(made.size());
  }

 private:
  std::size_t part(double share) const { return static_cast<std::size_t>(std::ceil(share * budget_)); }

  template <typename Draw>
  Field gather(std::size_t count, const Draw& draw) {
    Field field(count);
    const std::uint64_t seed = dice_.bits();
    threads_.share(count, [&](std::size_t index) {
      Dice dice(seed, index);
      field[index] = draw(dice);
    });
    std::erase_if(field, [](const Candidate& candidate) { return candidate.value < 0; });
    return field;
  }

  /// Successive halving: all get the same noisy trials, the worse half drop out, and the rest get twice as many.
  Field race(Field field, double share, std::size_t places) {
    constexpr std::size_t most_trials = 256;
    const std::size_t rounds = std::max<std::size_t>(1, std::bit_width(part(share) / (16 * places)));
    const std::size_t per_round = part(share) / rounds;
    field = best_of(std::move(field), std::max(per_round / 4, places));
    const std::vector<Trial> trials = spread_trials(std::min(most_trials, part(share) + 4), dice_);

    std::size_t done = 0;
    double weight_done = 0;
    while (!field.empty()) {
      const std::size_t pairs = std::max<std::size_t>(2, per_round / field.size() / 2);
      const auto batch = std::span(trials).subspan(done, std::min(2 * pairs, trials.size() - done));
      double weight = weight_done;
      for (const Trial& trial : batch) weight += trial.weight;
      threads_.share(field.size(), [&](std::size_t index) {
        Candidate& candidate = field[index];
        double sum = candidate.value * weight_done;
        for (const Trial& trial : batch) {
          sum += trial.weight * state_.judge(play_with_slip(state_, candidate, trial.slip), candidate.call).value;
        }
        candidate.value = sum / weight;
      });
      done += batch.size();
      weight_done = weight;
      const std::size_t half = field.size() / 2;
      if (half <= places) break;
      field = best_of(std::move(field), half);
    }
    return best_of(std::move(field), places);
  }

  /// Races the field against variations of itself.
  Field improve(Field field, double share, double reach, std::size_t places) {
    if (field.empty()) return field;
    const Field children = gather(
        part(share / 16), [&](Dice& dice) { return varied(state_, field[dice.below(field.size())], reach, dice); });
    for (Candidate& parent : field) parent.value = 2;  // sure of a place at the start
    return race(joined(std::move(field), children), 0.85 * share, places);
  }

  /// Corrects each value by what a search finds in the positions that the shot leaves, where a glance had to do.
  Field look_ahead(Field field, double share) {
    constexpr std::size_t leaves = 14;
    if (field.size() < 2) return field;
    const std::vector<Trial> trials = spread_trials(leaves, dice_);
    const std::size_t tries = part(share) / (2 * leaves * field.size());
    const std::uint64_t seed = dice_.bits();
    std::vector<double> corrections(field.size() * leaves);
    threads_.share(corrections.size(), [&](std::size_t index) {
      const Candidate& candidate = field[index / leaves];
      const Trial& trial = trials[index % leaves];
      const physics::Shot& shot = play_with_slip(state_, candidate, trial.slip);
      const Verdict verdict = state_.judge(shot, candidate.call);
      if (!verdict.goes_on) return;
      const double sequel = best_sequel(state_.after(shot, verdict), tries, Dice(seed, index % leaves));
      corrections[index] = trial.weight * (sequel - verdict.value);
    });
    double weight = 0;
    for (const Trial& trial : trials) weight += trial.weight;
    // The best of a few perfect strokes flatters a position, so it is only partly believed.
    constexpr double trust = 0.6;
    for (std::size_t index = 0; index < corrections.size(); ++index) {
      field[index / leaves].value += trust * corrections[index] / weight;
    }
    return field;
  }

  Field best_pots() {
    const std::vector<Pot> pots = open_pots(state_);
    if (pots.empty()) return {};
    const Field field = gather(part(0.08), [&](Dice& dice) { return some_pot(state_, pots, dice); });
    return improve(race(field, 0.25, 10), 0.25, 1, 8);
  }

  Field best_of_the_rest(double value_to_beat) {
    const Field field = gather(part(0.35), [&](Dice& dice) { return some_shot(state_, dice); });
    Field best = improve(race(those_that(field, true), 0.12, 4), 0.12, 1, 2);
    if (!state_.skill().plays_safe && (value_to_beat > 0 || !best.empty())) return best;
    best = joined(best, improve(race(those_that(field, false), 0.12, 4), 0.1, 1, 2));
    if (!may_push_out(state_.match())) return best;
    return joined(best, race(gather(part(0.02), [&](Dice& dice) { return some_push_out(state_, dice); }), 0.04, 1));
  }

  Field best_in_pool() {
    Field field = best_pots();
    const double value = field.empty() ? 0 : field.front().value;
    if (value < state_.skill().good_enough) field = race(joined(field, best_of_the_rest(value)), 0.1, 8);
    return state_.skill().looks_ahead ? look_ahead(field, 0.35) : field;
  }

  Field best_breaks() {
    const Field field = gather(part(0.04), [&](Dice& dice) { return some_break(state_, dice); });
    // A break costs a dozen other shots, so it gets fewer trials.
    Field best = improve(race(field, 0.14, 4), 0.06, 0.3, 1);
    for (Candidate& candidate : best) candidate.scores = true;
    return best;
  }

  Field best_caroms() {
    const Field field = gather(part(0.45), [&](Dice& dice) { return some_shot(state_, dice); });
    const Field points = those_that(field, true);
    if (points.empty()) return race(field, 0.1, 1);
    return improve(improve(race(points, 0.15, 12), 0.2, 1.5, 4), 0.2, 0.7, 1);
  }

  const SearchState& state_;
  int budget_;
  Dice dice_;
  SearchThreads threads_;
};

/// About the chance of winning a rack that one is to break.
constexpr double value_of_the_break = 0.6;

std::optional<Plan> plan_shot(const SearchState& state, std::uint64_t seed, const SearchThreads& threads) {
  Search search(state, state.skill().budget, seed, threads);
  const Candidate best = search.best();
  Plan plan{.strike = best.strike, .chance = search.chance_of(best), .safe = !best.scores};
  if (threads.stop.stop_requested()) return std::nullopt;

  plan.strike.azimuth = std::remainder(plan.strike.azimuth, 2 * std::numbers::pi);
  if (state.may_place()) plan.place = best.from;
  const bool is_safety = plan.safe && may_call_safety(state.match());
  plan.call = state.spoken(is_safety ? Call{Call::Kind::safety} : best.call);
  return plan;
}

/// Tries each choice, and searches the shot that it leads to.
std::optional<Plan> plan_choice(const Table& table, const Match& match, const Skill& skill, std::uint64_t seed,
                                const SearchThreads& threads) {
  const Evaluation evaluation(table, skill.hand);
  Plan plan;
  double most = -1;
  for (const Choice choice : match.choices) {
    const Match next = choose(table, match, choice);
    double value = value_of_the_break;
    if (!next.is_break) {
      const SearchState state(table, evaluation, skill, next, true);
      value = Search(state, skill.budget / 3, seed, threads).best().value;
    }
    if (next.turn != match.turn) value = 1 - value;
    if (value <= most) continue;
    most = value;
    plan.choice = choice;
  }
  if (threads.stop.stop_requested()) return std::nullopt;
  return plan;
}

}  // namespace

std::optional<Plan> think(const Table& table, const Match& match, const Thinking& thinking, std::stop_token stop) {
  if (match.rack_outcome) return std::nullopt;
  const Skill skill = skill_at(thinking.level);
  const SearchThreads threads{thinking.threads, std::move(stop)};
  if (!match.choices.empty()) return plan_choice(table, match, skill, thinking.seed, threads);
  const Evaluation evaluation(table, skill.hand);
  return plan_shot(SearchState(table, evaluation, skill, match, true), thinking.seed, threads);
}

std::optional<Plan> hint(const Table& table, const Match& match, const Thinking& thinking, std::stop_token stop) {
  if (!match.awaits_stroke()) return std::nullopt;
  const Skill skill = amateur(thinking.level);
  const Evaluation evaluation(table, skill.hand);
  return plan_shot(SearchState(table, evaluation, skill, match, false), thinking.seed,
                   {thinking.threads, std::move(stop)});
}

std::optional<Plan> hint(const Table& table, const Practice& practice, const Thinking& thinking, std::stop_token stop) {
  if (practice.balls.size() < 2) return std::nullopt;
  const Skill skill = amateur(thinking.level);
  const Evaluation evaluation(table, skill.hand);
  std::optional<Plan> plan =
      plan_shot(SearchState(table, evaluation, skill, practice), thinking.seed, {thinking.threads, std::move(stop)});
  if (plan && plan->safe) plan->call = {};
  return plan;
}

physics::Strike as_played(const physics::Strike& intended, int level, std::uint64_t seed) {
  // A stream that no search draws from, should it be given the same seed.
  Dice dice(seed, ~std::uint64_t{0});
  return slipped(intended, skill_at(level).hand, any_slip(dice));
}

Match with_ball_placed(const Table& table, const Match& match, const Plan& plan) {
  return plan.place ? place_cue_ball(table, match, *plan.place) : match;
}

}  // namespace baize::games::billiards
