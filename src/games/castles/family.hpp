#pragma once

#include "games/api/family.hpp"

namespace baize::games::castles {

extern const Family all_games;

}  // namespace baize::games::castles
