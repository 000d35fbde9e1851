#pragma once

#include "physics/shot.hpp"
#include "sound/knock.hpp"

namespace baize::games {

/// What that sounds like on the table. Null if it makes no sound.
const sound::Timbre* timbre_of(physics::EventKind kind);

}  // namespace baize::games
