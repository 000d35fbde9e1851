#pragma once

#include "games/billiards/rules/discipline.hpp"
#include "ui/pages/offer.hpp"

namespace baize::games::billiards {

/// Gives a game's offer its tagline, the picture of its tile, and the steps of *How to play*.
void show_off(ui::GameOffer& offer, const Discipline& game);

}  // namespace baize::games::billiards
