#include "club/ratings/handicap.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <ranges>

namespace baize::club {
namespace {

// Further from even than this, a game is made longer. It leaves room for ratings that are a little out.
constexpr double fair_margin = 0.06;
// A rack more than was asked for has to bring the chances this much nearer to even.
constexpr double unfairness_worth_a_rack = 0.03;
// Twice the average wins about 92 % of short games, such as 15 points at carom's 0.5 against 1. The fit and the
// proposals share this figure, so where it is wrong for a pair, their ratings move until their targets are fair.
constexpr double burden_of_twice_the_target = 350;
// With fewer, an average is mostly luck.
constexpr int innings_for_an_average = 30;

/// Of `wins` successes before `losses` failures, where each try succeeds with that chance.
double first_to(int wins, int losses, double chance) {
  chance = std::clamp(chance, 1e-12, 1 - 1e-12);
  // In logarithms, since the first terms of a long race underflow.
  double log_term = wins * std::log(chance);
  double sum = 0;
  for (int lost = 0; lost < losses; ++lost) {
    sum += std::exp(log_term);
    log_term += std::log((1 - chance) * (wins + lost) / (lost + 1));
  }
  return std::min(sum, 1.0);
}

double average_of(const Scorer& scorer) { return std::max(1.0 * scorer.points, 0.5) / scorer.innings; }

/// The chances that someone needs 1, 2, 3 and more innings. Each shot scores with the chance that gives their average.
class InningsNeeded {
 public:
  InningsNeeded(double average, int target)
      : miss_(1 / (1 + average)), target_(target), log_chance_(target * std::log1p(-miss_)) {}

  double next() {
    const double chance = std::exp(log_chance_);
    log_chance_ += std::log(miss_ * (target_ + misses_) / (misses_ + 1));
    ++misses_;
    return chance;
  }

 private:
  double miss_;
  int target_;
  double log_chance_;
  int misses_ = 0;
};

/// Whoever needs fewer innings wins. If both need as many it is whoever began, which is as likely either.
double chance_by_averages(std::array<double, 2> averages, std::array<int, 2> targets) {
  // Over so many innings the logarithm of their number is as good as normal, and summing them would be slow.
  constexpr double most_innings_summed = 150;
  const std::array<double, 2> innings{targets[0] / averages[0], targets[1] / averages[1]};
  if (std::min(innings[0], innings[1]) > most_innings_summed && std::min(targets[0], targets[1]) >= 10) {
    const double variance = (1 + averages[0]) / targets[0] + (1 + averages[1]) / targets[1];
    return 0.5 * std::erfc(std::log(innings[0] / innings[1]) / std::sqrt(2 * variance));
  }
  InningsNeeded first(averages[0], targets[0]);
  InningsNeeded second(averages[1], targets[1]);
  double chance = 0;
  std::array<double, 2> unfinished{1, 1};
  for (int inning = 0; inning < 20 * most_innings_summed && unfinished[0] * unfinished[1] > 1e-6; ++inning) {
    const std::array<double, 2> now{first.next(), second.next()};
    chance += now[0] * (unfinished[1] - now[1] / 2);
    unfinished = {unfinished[0] - now[0], unfinished[1] - now[1]};
  }
  return std::clamp(chance + unfinished[0] * unfinished[1] / 2, 0.0, 1.0);
}

using Chances = std::function<double(std::array<int, 2>)>;

double unfairness(const Handicap& handicap) { return std::abs(handicap.chance - 0.5); }

/// The fairest in which the `stronger` needs `length`.
Handicap fairest_at(int length, std::size_t stronger, const Chances& chance_of) {
  const auto giving = [&](int weaker_needs) {
    std::array needs{weaker_needs, weaker_needs};
    needs.at(stronger) = length;
    return Handicap{needs, chance_of(needs)};
  };
  const auto favours_the_weaker = [&](int weaker_needs) {
    return (giving(weaker_needs).chance < 0.5) == (stronger == 0);
  };
  if (!favours_the_weaker(1)) return giving(1);
  const int turn = *std::ranges::partition_point(std::views::iota(1, length), favours_the_weaker);
  const Handicap above = giving(turn);
  const Handicap below = giving(std::max(turn - 1, 1));
  return unfairness(below) < unfairness(above) ? below : above;
}

std::size_t stronger_of(const Chances& chance_of, int length) { return chance_of({length, length}) >= 0.5 ? 0 : 1; }

}  // namespace

double rack_chance(std::array<double, 2> ratings) {
  return 1 / (1 + std::exp2((ratings[1] - ratings[0]) / points_a_doubling));
}

double race_chance(std::array<double, 2> ratings, std::array<int, 2> race) {
  // The shorter of the two sums.
  const double chance = rack_chance(ratings);
  return race[1] <= race[0] ? first_to(race[0], race[1], chance) : 1 - first_to(race[1], race[0], 1 - chance);
}

Handicap even_race(std::array<double, 2> ratings, int wanted, int longest) {
  const Chances chance_of = [&](std::array<int, 2> race) { return race_chance(ratings, race); };
  const std::size_t stronger = ratings[0] >= ratings[1] ? 0 : 1;
  wanted = std::max(wanted, 1);
  const auto cost = [&](const Handicap& race) {
    if (unfairness(race) > fair_margin) return std::max(longest, wanted) + unfairness(race);
    return unfairness(race) + unfairness_worth_a_rack * std::abs(race.needs.at(stronger) - wanted);
  };
  Handicap best = fairest_at(wanted, stronger, chance_of);
  for (int length = std::max(1, wanted - 1); length <= longest; ++length) {
    if (unfairness_worth_a_rack * (length - wanted) > cost(best)) break;
    if (const Handicap race = fairest_at(length, stronger, chance_of); cost(race) < cost(best)) best = race;
  }
  return best;
}

bool by_averages(const std::array<Scorer, 2>& scorers) {
  return std::ranges::all_of(scorers, [](const Scorer& each) { return each.innings >= innings_for_an_average; });
}

double burden_of(std::array<int, 2> targets) {
  return burden_of_twice_the_target * (std::log2(targets[0]) - std::log2(targets[1]));
}

double targets_chance(const std::array<Scorer, 2>& scorers, std::array<int, 2> targets) {
  if (by_averages(scorers)) return chance_by_averages({average_of(scorers[0]), average_of(scorers[1])}, targets);
  return rack_chance({scorers[0].rating - burden_of(targets), scorers[1].rating});
}

Handicap even_targets(const std::array<Scorer, 2>& scorers, int wanted, int longest) {
  const Chances chance_of = [&](std::array<int, 2> targets) { return targets_chance(scorers, targets); };
  wanted = std::clamp(wanted, 1, std::max(longest, 1));
  const std::size_t stronger = stronger_of(chance_of, wanted);
  Handicap best = fairest_at(wanted, stronger, chance_of);
  for (int length = wanted; length < longest && unfairness(best) > fair_margin;) {
    length = std::min(longest, length + 1 + length / 10);
    if (const Handicap game = fairest_at(length, stronger, chance_of); unfairness(game) < unfairness(best)) best = game;
  }
  return best;
}

}  // namespace baize::club
