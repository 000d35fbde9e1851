#pragma once

#include "games/api/family.hpp"

namespace baize::games::curling {

extern const Family all_games;

}  // namespace baize::games::curling
