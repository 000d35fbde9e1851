#pragma once

#include "games/curling/record.hpp"
#include "games/kit/announcer.hpp"
#include "games/kit/result_card.hpp"
#include "games/kit/standing.hpp"

// A game of curling as the kit's scoreboard, announcer and result show it.
namespace baize::games::curling {

/// From above, in a square. The second team's has a bar, as its stones do. One that is `gone` leaves only its place.
ui::Painter flat_stone(int team, const Colours& colours, bool gone = false);

Standing standing_of(const Record& record);
/// With the end, the hammer and the stones that are left.
Score score_of(const Record& record);
/// Of the last throw, if it is worth one.
std::optional<Announcement> announcement_of(const Record& record);
/// Of the end that is over, in a game that is not.
Result result_of_end(const Record& record, ui::Action go_on);

std::vector<Figure> figures_of(const Match& match);

}  // namespace baize::games::curling
