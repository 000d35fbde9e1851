#include "games/billiards/computer/search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace baize::games::billiards::computer {
namespace {

using Field = std::vector<Candidate>;

struct Trial {
  Slip slip;
  std::size_t guess;  ///< at the table and the rack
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
    trials.insert(trials.end(), {{slip, trials.size(), weight}, {-slip, trials.size() + 1, weight}});
  }
  return trials;
}

const physics::Shot& play_trial(const SearchState& state, const Candidate& candidate, const Trial& trial) {
  return state.play(candidate.from, slipped(candidate.strike, state.skill().hand, trial.slip), trial.guess);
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

/// None that fouls with a perfect hand, unless all do.
Field those_that(Field field, bool score) {
  const bool can_be_fair = std::ranges::any_of(field, &Candidate::is_fair);
  std::erase_if(field, [&](const Candidate& one) { return one.scores != score || one.is_fair != can_be_fair; });
  return field;
}

/// The worth of the best next pot that a few tries can find, or else of a safety from a position that looked as good as
/// `at_a_glance`.
double best_sequel(const SearchState& state, double at_a_glance, std::size_t tries, Dice dice) {
  const std::vector<Pot> pots = open_pots(state);
  double best = std::lerp(0.45, at_a_glance, 0.3);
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

  Candidate best() {
    Field field;
    if (!state_.has_pockets()) {
      field = best_caroms();
    } else if (state_.match().is_break && state_.on() != 0) {
      field = state_.breaks_safely() ? best_safe_breaks() : best_breaks();
    } else {
      field = best_with_pockets();
    }
    return field.empty() ? some_shot(state_, dice_) : best_of(field, 1).front();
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
    std::erase_if(field, [](const Candidate& candidate) { return candidate.value == worthless; });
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
          sum += trial.weight * state_.judge(play_trial(state_, candidate, trial), candidate.call).value;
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
    for (Candidate& parent : field) parent.value = -worthless;  // sure of a place at the start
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
      const physics::Shot& shot = play_trial(state_, candidate, trial);
      const Verdict verdict = state_.judge(shot, candidate.call);
      if (!verdict.goes_on) return;
      const double sequel =
          best_sequel(state_.after(shot, candidate.call), verdict.value, tries, Dice(seed, index % leaves));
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

  /// A snooker may have few ways out, so it looks on until it has one.
  Field some_shots() {
    constexpr int most_looks = 6;
    Field field;
    for (int look = 0; look < most_looks && std::ranges::none_of(field, &Candidate::is_fair); ++look) {
      field = joined(std::move(field), gather(part(0.35), [&](Dice& dice) { return some_shot(state_, dice); }));
    }
    return field;
  }

  Field best_of_the_rest(bool has_a_pot) {
    const Field field = some_shots();
    Field best = improve(race(those_that(field, true), 0.12, 4), 0.12, 1, 2);
    if (!state_.skill().plays_safe && has_a_pot) return best;
    best = joined(best, improve(race(those_that(field, false), 0.12, 4), 0.1, 1, 2));
    if (!may_push_out(state_.match())) return best;
    return joined(best, race(gather(part(0.02), [&](Dice& dice) { return some_push_out(state_, dice); }), 0.04, 1));
  }

  Field best_with_pockets() {
    Field field = best_pots();
    if (field.empty() || field.front().value < state_.skill().good_enough || state_.needs_snookers()) {
      field = race(joined(field, best_of_the_rest(!field.empty())), 0.1, 8);
    }
    return state_.skill().looks_ahead ? look_ahead(field, 0.35) : field;
  }

  Field best_safe_breaks() {
    const Field field = gather(part(0.15), [&](Dice& dice) { return some_safe_break(state_, dice); });
    return improve(race(those_that(field, false), 0.2, 4), 0.2, 0.7, 1);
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
    if (points.empty()) return race(those_that(field, false), 0.1, 1);
    return improve(improve(race(points, 0.15, 12), 0.2, 1.5, 4), 0.2, 0.7, 1);
  }

  const SearchState& state_;
  int budget_;
  Dice dice_;
  SearchThreads threads_;
};

/// The mean of a measure of the shot, over fresh trials.
template <typename Measure>
double mean_over(std::size_t trials, const SearchState& state, const Candidate& candidate, std::uint64_t seed,
                 const SearchThreads& threads, const Measure& measure) {
  std::vector<double> measures(trials);
  threads.share(trials, [&](std::size_t index) {
    Dice dice(seed, index);
    measures[index] = measure(play_trial(state, candidate, {any_slip(dice), index, 1}));
  });
  return std::accumulate(measures.begin(), measures.end(), 0.0) / static_cast<double>(trials);
}

std::size_t fresh_trials(const SearchState& state) { return std::clamp(state.skill().budget / 50, 20, 200); }

}  // namespace

Candidate best_shot(const SearchState& state, int budget, std::uint64_t seed, const SearchThreads& threads) {
  return Search(state, budget, seed, threads).best();
}

Plan plan_of(const SearchState& state, const Candidate& candidate) {
  const bool is_safety = !candidate.scores && may_call_safety(state.match());
  return {.place = state.may_place() ? std::optional(candidate.from) : std::nullopt,
          .strike = candidate.strike,
          .call = state.spoken(is_safety ? Call{Call::Kind::safety} : candidate.call),
          .safe = !candidate.scores};
}

double chance_of(const SearchState& state, const Candidate& candidate, std::uint64_t seed,
                 const SearchThreads& threads) {
  return mean_over(fresh_trials(state), state, candidate, seed, threads, [&](const physics::Shot& shot) {
    const Verdict verdict = state.judge(shot, candidate.call);
    return (candidate.scores ? verdict.scored : verdict.fair) ? 1.0 : 0.0;
  });
}

double value_to(const Strategy& strategy, const SearchState& state, const Candidate& candidate, std::uint64_t seed,
                const SearchThreads& threads) {
  return mean_over(fresh_trials(state), state, candidate, seed, threads,
                   [&](const physics::Shot& shot) { return strategy.value(state.outcome(shot, candidate.call)); });
}

}  // namespace baize::games::billiards::computer
