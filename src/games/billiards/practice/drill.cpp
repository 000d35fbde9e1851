#include "games/billiards/practice/drill.hpp"

#include <algorithm>
#include <cmath>

#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

using physics::BallId;
using physics::Event;
using physics::EventKind;

/// A pocket's jaws are no bank, nor is the rail beside them.
bool is_bank(const Event& event, const physics::Table& table) {
  constexpr double near_pocket = 0.17;  // m from its centre
  return event.kind == EventKind::cushion && std::ranges::none_of(table.pockets(), [&](const physics::Pocket& pocket) {
           return glm::distance(pocket.centre, physics::flat(event.after[0].pos)) < near_pocket;
         });
}

std::optional<std::string> miss_of_pot(const Drill& drill, const physics::Table& table, const physics::Shot& shot) {
  const Goal& goal = *drill.goal;
  int banks = 0;
  for (const Event& event : shot.events) {
    if (event.ball != goal.pot) continue;
    banks += is_bank(event, table) ? 1 : 0;
    if (event.kind != EventKind::pocket) continue;
    if (goal.pocket && event.place != *goal.pocket) return tr("That was another pocket.");
    return banks < goal.banks ? std::optional(tr("It had to come off a cushion.")) : std::nullopt;
  }
  return tr("You had to pocket {}.", ball_in_words(drill.style(), *goal.pot));
}

std::optional<std::string> miss_of_route(const Drill& drill, const physics::Shot& shot) {
  const Goal& goal = *drill.goal;
  std::size_t hits = 0;
  int cushions = 0;
  for (const Event& event : shot.events) {
    if (hits > 0 && hits == goal.hit.size()) break;
    if (event.kind == EventKind::cushion && event.ball == physics::cue_ball) ++cushions;
    const bool with_cue_ball = event.kind == EventKind::ball && std::min(event.ball, event.other) == physics::cue_ball;
    if (!with_cue_ball || goal.hit.empty()) continue;
    const BallId other = std::max(event.ball, event.other);
    if (other == goal.hit[hits]) {
      ++hits;
    } else if (hits == 0) {
      return tr("You had to hit {} first.", ball_in_words(drill.style(), goal.hit[0]));
    }
  }
  if (hits < goal.hit.size()) return tr("You had to hit {}.", ball_in_words(drill.style(), goal.hit[hits]));
  return cushions < goal.cushions ? std::optional(tr("Cushions: {} of {}.", cushions, goal.cushions)) : std::nullopt;
}

}  // namespace

BallStyle Drill::style() const {
  const Discipline* its_game = game != nullptr ? game : usual_game_on(table);
  return {its_game, its_game->own_balls};
}

const Discipline* usual_game_on(physics::TableKind table) {
  return *std::ranges::find_if(disciplines, [&](const Discipline* game) { return game->plays_on(table); });
}

const std::string& in_our_language(const Drill::Words& words) { return words.at(static_cast<std::size_t>(language())); }

std::optional<std::string> miss_of(const Drill& drill, const physics::Table& table, const physics::Shot& shot) {
  const Goal& goal = drill.goal.value();
  const auto ball = [&](BallId id) { return physics::ball_of(shot.balls, id); };
  if (ball(physics::cue_ball).state != physics::BallState::on_table)
    return tr("The cue ball has to stay on the table.");
  if (auto miss = miss_of_route(drill, shot)) return miss;
  if (auto miss = goal.pot ? miss_of_pot(drill, table, shot) : std::nullopt) return miss;
  if (!goal.rest) return std::nullopt;
  const double beyond = glm::distance(physics::flat(ball(goal.rest->ball).pos), goal.rest->centre) - goal.rest->radius;
  if (beyond <= 0 && ball(goal.rest->ball).state == physics::BallState::on_table) return std::nullopt;
  return tr("{} cm outside the ring.", std::max(1L, std::lround(100 * beyond)));
}

}  // namespace baize::games::billiards
