#pragma once

#include "games/api/game.hpp"
#include "games/rally/record.hpp"

namespace baize::games::rally {

ui::GameOffer offer();
/// As its options were chosen, before the start.
Record new_race(const Setup& setup);

}  // namespace baize::games::rally
