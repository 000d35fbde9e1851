#pragma once

#include <functional>
#include <string>

#include "ui/pages/page.hpp"

// Choosing the game that a series of matches between two is played at, and its options.
namespace baize::ui {

/// In the table's language; or the catalogue's name, for a game that this baize lacks.
std::string title_of_game(const MenuView& view, const std::string& game);

/// A tile for each game that is `for_two`.
Card games_for_two(const MenuView& view, std::string title, const std::function<Action(const GameOffer&)>& choose,
                   Send send);
/// A panel of its options, less the one that decides how many play. They are kept apart from a casual game's.
Widget series_options(const MenuView& view, const GameOffer& game, double width_mm, Send send);
/// What that panel has, with a value for every option.
Chosen chosen_for_series(const MenuView& view, const GameOffer& game);
/// Whether the game has all those values. A game trusts its options, so any from a file have to pass.
bool are_offered(const GameOffer& game, const Chosen& options);
/// Puts these in that panel.
void choose_for_series(const GameOffer& game, const Chosen& options, Send send);

}  // namespace baize::ui
