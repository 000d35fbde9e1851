#pragma once

#include <string>
#include <vector>

#include "games/billiards/record.hpp"
#include "games/kit/announcer.hpp"

// What is worth saying aloud about a match.
namespace baize::games::billiards {

/// What has led to this position, in the order in which to say it. An ordinary shot has nothing.
std::vector<Announcement> announcements_of(const Record& record);
/// The way in which the rack that is over was won, if it has a name, such as "Run-out!".
std::string feat_of(const Record& record);
/// How the rack that is over was won or lost, in a sentence.
std::string how_it_ended(const Record& record);

}  // namespace baize::games::billiards
