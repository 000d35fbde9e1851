#pragma once

#include "games/api/family.hpp"

namespace baize::games::billiards {

extern const Family all_games;

std::unique_ptr<Game> start_exhibition(const Setup& setup);

}  // namespace baize::games::billiards
