#pragma once

#include <optional>
#include <span>

#include "games/billiards/rules/referee/terms.hpp"
#include "physics/table.hpp"

namespace baize::games::billiards {

// What can be seen along straight lines, with no regard to speed or spin.

struct Sighting {
  physics::Ball ball;     ///< the first in the way
  physics::Vec2 contact;  ///< where the moving ball's centre is as they meet
};

/// What `mover` would meet if it ran along the unit vector `direction`, unless a cushion comes first.
std::optional<Sighting> first_in_line(const physics::Table& table, std::span<const physics::Ball> balls,
                                      const physics::Ball& mover, physics::Vec2 direction);

/// Whether `mover` has no straight path to any part of a ball that is `on`.
bool is_snookered(const physics::Table& table, std::span<const physics::Ball> balls, const physics::Ball& mover,
                  BallSet on);

}  // namespace baize::games::billiards
