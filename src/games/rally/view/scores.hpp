#pragma once

#include "games/kit/result_card.hpp"
#include "games/rally/record.hpp"

// A race as the kit's scoreboard and result show it.
namespace baize::games::rally {

/// The cars keep their order on it, whatever their places. One or two have their laps for a score, and more their
/// places.
Score score_of(const Record& record);
/// The same for a rail of one row, with nothing that would spill on to the road.
Score brief_score_of(const Record& record);
/// The cars in the order that they finished, with no detail or buttons yet.
Result result_of(const Record& record);

}  // namespace baize::games::rally
