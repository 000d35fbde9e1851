#pragma once

#include <string>

#include "games/rally/record.hpp"

namespace baize::games::rally {

/// Such as "12.34 s".
std::string time_in_words(int ms);
/// "1st" for 0.
std::string place_in_words(int place);
/// The lap that a car is on; or its time, or that it has none.
std::string progress_of(const Record& record, int car);
std::string course_title(std::size_t course);
/// Who has won, or else who leads.
std::string headline_of(const Record& record);

}  // namespace baize::games::rally
