#pragma once

#include "games/kit/shot_replay.hpp"

namespace baize::games::billiards {

/// A ShotReplayMaker. The eye follows the balls in the room.
std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry, Showing showing);

}  // namespace baize::games::billiards
