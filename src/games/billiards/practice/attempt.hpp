#pragma once

#include <utility>
#include <vector>

#include "games/billiards/screens/table_state.hpp"
#include "physics/timeline.hpp"

namespace baize::games::billiards {

/// A shot at balls that will be set up again: those that it leaves on the table, with none put back, and its turn.
inline std::pair<Position, Turn> attempt(const TableState& state, const physics::Strike& strike) {
  const Position& before = state.record.position;
  Turn turn{before, strike, physics::simulate(state.table, before.balls(), strike)};
  const physics::Timeline timeline(state.table, turn.shot);
  Practice left{physics::those_on_table(timeline.balls_at_rest(timeline.spin_end()))};
  return {Position{std::move(left), before.shots + 1, before.run}, std::move(turn)};
}

}  // namespace baize::games::billiards
