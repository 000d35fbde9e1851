#pragma once

#include "games/kit/shot_replay.hpp"

namespace baize::games::castles {

/// A ShotReplayMaker.
std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry, Showing showing);

}  // namespace baize::games::castles
