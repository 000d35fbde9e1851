#pragma once

#include "games/api/family.hpp"

namespace baize::games::billiards {

/// One rack, or one carom game.
FixtureResult play_itself(const Fixture& fixture);

}  // namespace baize::games::billiards
