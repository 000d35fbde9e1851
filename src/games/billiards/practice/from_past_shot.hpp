#pragma once

#include <memory>

#include "games/api/game.hpp"
#include "games/billiards/record.hpp"

namespace baize::games::billiards {

/// Practice on that game's table, with the balls as they lay before its last shot, which it has to have.
std::unique_ptr<Game> practise_from(const Record& record, const Setup& setup);

}  // namespace baize::games::billiards
