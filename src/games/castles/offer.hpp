#pragma once

#include "games/api/game.hpp"

namespace baize::games::castles {

ui::GameOffer offer();
/// The side that was chosen to fire first.
int first_to_fire(const Setup& setup);

}  // namespace baize::games::castles
