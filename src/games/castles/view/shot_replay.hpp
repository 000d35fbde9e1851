#pragma once

#include "games/castles/record.hpp"
#include "games/kit/shot_replay.hpp"

namespace baize::games::castles {

/// The gun, the burst, and each piece that comes down.
std::vector<sound::Knock> sounds_of(const Shot& shot, Showing showing);

/// A ShotReplayMaker.
std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry, Showing showing);

}  // namespace baize::games::castles
