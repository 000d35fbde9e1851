#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "club/ratings/standings.hpp"
#include "ui/pages/page.hpp"

// What every page that shows a rating shows alike.
namespace baize::ui {

/// Gold, silver and bronze for the first three, and a plain number for the rest.
Widget rank_medal(int rank, double size_mm = 14);
/// "612", or "612?" while it is provisional.
std::string rating_in_figures(const club::Standing& line);
/// A lettered disc for each W, L or D, oldest first, at the right of room for `most`.
Widget form_marks(std::string_view form, std::size_t most = club::Standing::form_games);

/// Of the games that have standings, those that this baize plays, the most played first.
std::vector<const GameOffer*> games_with_standings(const MenuView& view);
/// For a game that has standings: as many of its leaders as fit that width, on two lines. They are this season's, or
/// all time's until the season has some.
Widget leaders_strip(const MenuView& view, const GameOffer& game, double width_mm);

}  // namespace baize::ui
