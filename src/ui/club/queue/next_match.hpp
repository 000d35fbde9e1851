#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "club/queue/queue.hpp"
#include "ui/pages/page.hpp"

// How the queue leads from one match to the next.
namespace baize::ui {

/// Null unless one is open, for a game that this baize has.
const club::Queue* open_queue(const MenuView& view);

/// The stored options, or the usual ones if the game lacks any of them: a file may be of another release, or edited by
/// hand.
Chosen options_on_offer(const GameOffer& game, const Chosen& stored);

/// Between the first two in line, with the challenger to start. Once begun, it keeps what was agreed.
std::optional<StartGame> next_match(const MenuView& view, const club::Queue& queue);

/// For the result of a game with that occasion. None unless it is the queue's last match.
std::vector<Button> queue_ways_on(const MenuView& view, std::string_view occasion, Send send);

/// Puts the loser of the last match at the end of the line.
Button rejoin_button(const club::Queue& queue, Send send);

/// Such as "3 wins in a row".
std::string streak_in_words(int wins);

}  // namespace baize::ui
