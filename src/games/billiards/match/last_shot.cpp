#include "games/billiards/match/last_shot.hpp"

#include <algorithm>

#include "games/billiards/rules/referee/pool.hpp"

namespace baize::games::billiards {

Pots pots_of(const Record& record) {
  const Match& before = *record.last->before.match();
  const Match& after = *record.match();
  if (record.last->fault || after.rack_outcome || !after.rules.game->has_pockets()) return {};
  const BallSet down = standing_of(before).on_table & ~standing_of(after).on_table;
  const BallSet theirs = after.groups ? balls_of(after.groups->at(other_side(before.turn))) : BallSet{};
  return {static_cast<int>((down & ~theirs).count()), static_cast<int>((down & theirs).count())};
}

std::optional<physics::BallId> uncalled_pot(const Record& record) {
  const Match& before = *record.last->before.match();
  const Match& after = *record.match();
  if (call_needed(before) == CallNeeded::none || after.turn == before.turn || after.rack_outcome || record.last->fault)
    return std::nullopt;
  const std::vector<physics::BallId> callable = callable_balls(before);
  for (const physics::Ball& ball : record.last->shot.balls) {
    if (ball.state == physics::BallState::pocketed && std::ranges::count(callable, ball.id) > 0) return ball.id;
  }
  return std::nullopt;
}

std::optional<int> balls_to_go(const Record& record) {
  const Match& match = *record.match();
  BallSet left = standing_of(match).on_table;
  if (match.groups) {
    left &= balls_of(match.groups->at(record.last->before.match()->turn));
  } else if (match.rules.game->groups) {
    return std::nullopt;
  }
  return static_cast<int>(left.count());
}

}  // namespace baize::games::billiards
