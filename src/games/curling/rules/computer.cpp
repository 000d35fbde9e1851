#include "games/curling/rules/computer.hpp"

#include <algorithm>
#include <functional>

#include "games/chance/dice.hpp"
#include "games/curling/rules/evaluation.hpp"
#include "games/curling/rules/shots.hpp"

namespace baize::games::curling {
namespace {

// A draw then ends within 3 cm of where the table's own steps would put it, for a tenth of the work.
constexpr double search_step_seconds = 0.1;

struct Candidate {
  Plan plan;
  double total = 0;  ///< of the outlooks after its trials
};

Plan as_judged(Plan plan, int level, Dice& dice) {
  plan.misjudged = skill_at(level).sweepers_error * dice.normal();
  return plan;
}

/// The evaluation after one throw of a plan, with the errors of that level.
double trial(const Match& match, const Plan& meant, int level, Dice dice) {
  const Plan plan = as_judged(meant, level, dice);
  Slide slide(match.sheet, match.stones, {.number = match.thrown, .team = match.turn()},
              as_thrown(plan, level, dice.bits()), search_step_seconds);
  while (!slide.over()) slide.step(sweeping_for(match, plan, slide, level));
  return evaluation(judge(match, slide).next, match.turn());
}

}  // namespace

// Each round keeps the best third of the shots and tries them twice as often. All meet the same errors, so that luck
// favours none of them.
Plan think(const Match& match, int level, std::uint64_t seed, const std::stop_token& stop) {
  std::vector<Candidate> candidates;
  for (const Plan& plan : shots(match, skill_at(level))) candidates.push_back({plan});

  for (auto trials = std::uint64_t(skill_at(level).trials); candidates.size() > 1; trials *= 2) {
    for (Candidate& candidate : candidates) {
      for (std::uint64_t stream = trials; stream < 2 * trials && !stop.stop_requested(); ++stream) {
        candidate.total += trial(match, candidate.plan, level, Dice(seed, stream));
      }
    }
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::total);
    candidates.resize((candidates.size() + 2) / 3);
  }
  Dice dice(seed, 0);
  return as_judged(candidates.front().plan, level, dice);
}

Delivery as_thrown(const Plan& plan, int level, std::uint64_t seed) {
  const Skill& skill = skill_at(level);
  Dice dice(seed);
  Delivery delivery = plan.delivery;
  delivery.speed *= 1 + skill.speed_error * dice.normal();
  delivery.azimuth += skill.azimuth_error * dice.normal();
  return delivery;
}

}  // namespace baize::games::curling
