#pragma once

#include "games/castles/record.hpp"
#include "games/kit/shot_replay.hpp"

namespace baize::games::castles {

/// The gun, the burst, and each piece that comes down, of a shot that is fired at that time.
std::vector<sound::Knock> sounds_of(const Shot& shot, double fired_at);

/// A ShotReplayMaker.
std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry);

}  // namespace baize::games::castles
