#pragma once

#include "games/api/family.hpp"

namespace baize::games::rally {

extern const Family all_games;

}  // namespace baize::games::rally
