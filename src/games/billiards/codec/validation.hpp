#pragma once

#include "games/billiards/record.hpp"

namespace baize::games::billiards {

/// Throws std::out_of_range, naming the part, unless the screens, the rules and the physics can all rely on a record.
/// A checksum shows only that a line is as it was written, and not that this baize wrote it.
void check_record(const Record& record);

}  // namespace baize::games::billiards
