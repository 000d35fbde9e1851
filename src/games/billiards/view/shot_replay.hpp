#pragma once

#include "games/billiards/record.hpp"
#include "games/kit/shot_replay.hpp"

namespace baize::games::billiards {

/// Of the record's last shot, or none if it has none. The eye follows the balls in the room.
std::unique_ptr<ShotReplay> replay_of(Record record);
/// The same as a ShotReplayMaker.
std::unique_ptr<ShotReplay> shot_replay(const journal::Entry& entry);

}  // namespace baize::games::billiards
