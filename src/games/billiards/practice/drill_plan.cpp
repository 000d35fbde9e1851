#include "games/billiards/practice/drill_plan.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "games/billiards/computer/search_threads.hpp"
#include "games/billiards/computer/skill.hpp"

namespace baize::games::billiards {
namespace {

using physics::Strike;

// The search tries strikes at random, a round at a time, until it has enough that score.
constexpr std::size_t strikes_a_round = 1500;
constexpr std::size_t most_rounds = 16;
constexpr std::size_t enough_scoring = 40;
constexpr std::size_t rounds_without_side = 6;  // side is harder to play, so it is tried only when the rest has failed
// Each is then played with an amateur's slips; and the best again, for a chance that its luck has not flattered.
constexpr int sifting_trials = 40;
constexpr int final_trials = 200;

/// From the cue ball to the ball that it has to meet first, if the goal tells.
std::optional<physics::Vec2> way_to_first_ball(const Drill& drill) {
  const Goal& goal = drill.goal.value();
  std::optional<physics::BallId> first = goal.hit.empty() ? goal.pot : goal.hit.front();
  if (!first && goal.rest && goal.rest->ball != physics::cue_ball) first = goal.rest->ball;
  if (!first) return std::nullopt;
  return physics::flat(physics::ball_of(drill.balls, *first).pos - drill.balls.front().pos);
}

class DrillSearch {
 public:
  DrillSearch(const Drill& drill, const physics::Table& table) : drill_(drill), table_(table) {
    if (const auto way = way_to_first_ball(drill))
      spread_ = std::asin(std::min(1.0, 2 * table.ball_radius() / glm::length(*way)));
  }

  bool scores(const Strike& strike) const {
    return !miss_of(drill_, table_, physics::simulate(table_, drill_.balls, strike));
  }

  Strike any_strike(std::uint64_t number, bool with_side) const {
    constexpr std::array tips{0.0, 0.0, 0.2, -0.2, 0.4, -0.4};  // ball radii
    constexpr std::array sides{0.0, 0.28, -0.28};               // which keep the tip within its limit
    Dice dice(0, number);
    const bool direct = dice.below(4) > 0;
    return {.speed = dice.in_ratio(0.4, 6),
            .azimuth = direct ? azimuth_ + dice.between(-spread_, spread_) : dice.angle(),
            .side = with_side ? sides.at(dice.below(sides.size())) : 0,
            .height = tips.at(dice.below(tips.size()))};
  }

  /// Its chance; and its aim and speed, moved to the middle of those slips that scored.
  Plan tried(const Strike& strike, int trials, std::uint64_t seed) const {
    const computer::Hand hand = computer::amateur(computer_levels).hand;
    Dice dice(seed);
    Plan plan{.strike = strike};
    int made = 0;
    for (int trial = 0; trial < trials; ++trial) {
      const Strike played = computer::slipped(strike, hand, computer::any_slip(dice));
      if (!scores(played)) continue;
      const double share = 1.0 / (++made + 1);
      plan.strike.azimuth = std::lerp(plan.strike.azimuth, played.azimuth, share);
      plan.strike.speed = std::lerp(plan.strike.speed, played.speed, share);
    }
    plan.chance = 1.0 * made / trials;
    if (plan.strike.speed > computer::most_speed || !scores(plan.strike)) plan.strike = strike;
    return plan;
  }

 private:
  const Drill& drill_;
  const physics::Table& table_;
  double azimuth_ = opening_azimuth(drill_);
  double spread_ = 5 * computer::degree;  ///< to either side: as far as the first ball is still hit
};

}  // namespace

double opening_azimuth(const Drill& drill) {
  const Goal& goal = drill.goal.value();
  const physics::Vec2 from = physics::flat(drill.balls.front().pos);
  physics::Vec2 way{from.x > 0 ? -1 : 1, 0};
  if (goal.rest && goal.cushions == 0) way = goal.rest->centre - from;
  way = way_to_first_ball(drill).value_or(way);
  return physics::angle_of(way);
}

std::optional<Plan> plan_for(const Drill& drill, const physics::Table& table, int threads,
                             const std::stop_token& stop) {
  const DrillSearch search(drill, table);
  const computer::SearchThreads hands{threads, stop};
  std::vector<Plan> plans;
  for (std::size_t round = 0; round < most_rounds && plans.size() < enough_scoring; ++round) {
    std::vector<std::optional<Strike>> scoring(strikes_a_round);
    hands.share(strikes_a_round, [&](std::size_t index) {
      const Strike strike =
          search.any_strike(round * strikes_a_round + index, round >= rounds_without_side && plans.empty());
      if (search.scores(strike)) scoring[index] = strike;
    });
    for (const std::optional<Strike>& strike : scoring) {
      if (strike && plans.size() < 2 * enough_scoring) plans.push_back({.strike = *strike});
    }
  }
  for (const std::uint64_t pass : {1, 2}) {
    hands.share(plans.size(),
                [&](std::size_t index) { plans[index] = search.tried(plans[index].strike, sifting_trials, pass); });
  }
  if (plans.empty() || stop.stop_requested()) return std::nullopt;

  // Of two that are about as likely, the gentler and plainer is the better to learn.
  const auto worth = [](const Plan& plan) {
    return plan.chance * (1 - 0.03 * plan.strike.speed - 0.1 * std::hypot(plan.strike.side, plan.strike.height));
  };
  Plan best = std::ranges::max(plans, {}, worth);
  best.chance = search.tried(best.strike, final_trials, 3).chance;
  return best;
}

}  // namespace baize::games::billiards
