#pragma once

#include "games/castles/record.hpp"
#include "games/kit/announcer.hpp"
#include "games/kit/result_card.hpp"
#include "games/kit/standing.hpp"

// A duel of castles as the kit's scoreboard, announcer and result show it.
namespace baize::games::castles {

/// With `in_flight`, as it stood before its last shot.
Standing standing_of(const Record& record, bool in_flight);
/// With a bar for each stack of each castle.
Score score_of(const Record& record, bool in_flight);
/// Of the last shot, if it hit a castle that still stands.
std::optional<Announcement> announcement_of(const Record& record);
std::vector<Figure> figures_of(const Duel& duel);

}  // namespace baize::games::castles
