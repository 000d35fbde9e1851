#pragma once

#include <optional>
#include <string>

#include "games/billiards/screens/table_state.hpp"
#include "games/kit/scoreboard.hpp"

// What a table shows of how the game stands, and nobody touches.
namespace baize::games::billiards {

/// Rings the place of the last foul, and ticks the balls that are on.
void draw_rulings(render::Layer& on_cloth, const TableState& state);
/// For both long sides, in the halves of their rails that the controls leave free.
void draw_score_and_notice(render::Scene& scene, const TableState& state, const std::optional<Score>& score,
                           const std::string& notice);

}  // namespace baize::games::billiards
