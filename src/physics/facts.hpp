#pragma once

#include <vector>

#include "physics/timeline.hpp"

namespace baize::physics {

// What a referee needs to know of a shot that its events do not say.

/// Each time a ball's centre crosses the line across the table at `x`, in order.
std::vector<double> crossings(const Timeline& timeline, BallId ball, double x);

struct Jump {
  double t;  ///< when the two are nearest, seen from above
  BallId over;
};

/// Each time a ball flies past over any part of another, in order.
std::vector<Jump> jumps(const Table& table, const Timeline& timeline, BallId ball);

/// Whether the ball of a `cushion` event lay against that cushion's nose before the shot and has not left it since.
bool is_frozen(const Table& table, const Timeline& timeline, const Event& event);

}  // namespace baize::physics
