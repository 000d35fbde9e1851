#pragma once

#include "games/kit/shot_replay.hpp"

namespace baize::games::curling {

/// A ShotReplayMaker. The eye follows the stone from the middle of the sheet.
std::unique_ptr<ShotReplay> throw_replay(const journal::Entry& entry);

}  // namespace baize::games::curling
