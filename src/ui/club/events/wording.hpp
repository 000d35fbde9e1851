#pragma once

#include <string>

#include "club/events/running_event.hpp"
#include "ui/pages/page.hpp"

// What an event and its parts are called, in the table's language.
namespace baize::ui {

std::string format_title(club::EventFormat format);
/// Its name, or else its game's.
std::string event_title(const MenuView& view, const club::EventTerms& terms);
/// The name, or what stands for someone who has been forgotten.
std::string entrant_label(const std::string& name);
/// Such as "Round 2", "Semi-finals" or "Losers' final": of the round that this match is in.
std::string round_title(const club::RunningEvent& event, const club::Match& match);
/// Who is on that side, or such as "Winner of 5".
std::string side_label(const club::RunningEvent& event, const club::Match& match, std::size_t side);
/// Such as "Ann v Bo".
std::string pairing_words(const club::RunningEvent& event, const club::Match& match);

}  // namespace baize::ui
