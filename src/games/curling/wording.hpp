#pragma once

#include <span>
#include <string>

#include "games/curling/record.hpp"

// What the table says of a game of curling, in its present language.
namespace baize::games::curling {

/// The team that would score, were the end over.
std::optional<int> leader_of(std::span<const Measure> measures);

/// Its points, its stones and the hammer.
std::string team_in_words(const Match& match, int team);
/// Of the end on the ice, such as "End 2 of 4".
std::string which_end_in_words(const Match& match);
/// For one stone or more.
std::string takeouts_in_words(int stones);
/// What came of the last throw, if that is worth saying.
std::string ruling_in_words(const Record& record);
/// The points of the end that has just finished.
std::string end_in_words(const Record& record);
/// Such as "lies 2", for after the leader's name.
std::string lying_in_words(std::span<const Measure> measures);
/// The same as a whole sentence.
std::string lie_in_words(const Record& record);
std::string label_of(Handle handle);
/// The kind of shot that so much of the slider makes.
std::string weight_in_words(double power);
std::string metres_in_words(double metres);

}  // namespace baize::games::curling
