#pragma once

#include <optional>

#include "games/billiards/record.hpp"
#include "games/kit/result_card.hpp"

// A match as the scoreboard and the result's card show it.
namespace baize::games::billiards {

render::Colour colour_of_side(Side side);

/// `seconds_left` are those on the shot clock, if it is running.
Score scoreboard_of(const Record& record, std::optional<int> seconds_left = {});
/// The same for a rail that has room only for names and figures. The rest lies on the cloth, so there is less of it.
Score brief_scoreboard_of(const Record& record, std::optional<int> seconds_left = {});
/// Of the match, or else of the rack that has just ended. It has no buttons.
Result result_of(const Record& record);

}  // namespace baize::games::billiards
