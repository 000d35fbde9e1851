#pragma once

#include <span>
#include <string>

#include "games/curling/record.hpp"

// What the table says of a game of curling, in its present language.
namespace baize::games::curling {

/// The team that would score, were the end over.
std::optional<int> leader_of(std::span<const Measure> measures);

/// Its points, its stones and the hammer.
std::string standing_of(const Match& match, int team);
/// What came of the last throw, if that is worth saying.
std::string ruling_in_words(const Record& record);
/// The points of the end that has just finished.
std::string end_in_words(const Record& record);
/// The board's title.
std::string lie_in_words(const Record& record);
std::string label_of(Handle handle);
std::string metres_in_words(double metres);

}  // namespace baize::games::curling
