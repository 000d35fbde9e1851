#pragma once

#include <array>
#include <optional>
#include <string>

#include "club/people/preferences.hpp"
#include "ui/pages/page.hpp"

// The terms of one match: each side's number, each player's guide, and whether it will count for the ratings.
namespace baize::ui {

enum class Playing { level, with_handicap };

/// A game that is `for_two`, between these people. The handicap is the one that the table proposes, if it has one.
/// Nobody gets the full guide just because they keep it, since the match would then not be rated.
StartGame match_between(const MenuView& view, const GameOffer& game, const std::array<std::string, 2>& names,
                        Chosen options, Playing playing);

/// What each side needs of that length.
std::array<int, 2> needs_of(const GameOption& length, const Chosen& options);
Chosen with_needs(const GameOption& length, Chosen options, std::array<int, 2> needs);
/// Without any side's own number.
Chosen levelled(const GameOffer& game, Chosen options);
bool has_handicap(const GameOffer& game, const Chosen& options);
/// Such as "Race to 3", "Ann to 5, Bo to 3" or "To 25". Empty for a game that has no such length.
std::string length_in_words(const GameOffer& game, const StartGame& start);

/// The guide with which that seat would start, in a game that has guides.
club::Guide guide_of(const MenuView& view, const GameOffer& game, const StartGame& start, std::size_t seat);
/// Two different people play, and both have given their names.
bool are_two_people(const std::vector<Player>& players);
/// Why it will not count for the ratings, such as "Not rated: Ann has the full guide." None if it will.
std::optional<std::string> why_unrated(const MenuView& view, const GameOffer& game, const StartGame& start);

}  // namespace baize::ui
