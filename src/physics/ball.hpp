#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <vector>

#include "physics/vectors.hpp"

namespace baize::physics {

/// Names a ball within a shot: from 0 to `max_balls - 1`, each used once.
using BallId = int;

constexpr std::size_t max_balls = 64;
constexpr BallId cue_ball = 0;
constexpr BallId no_ball = -1;

enum class BallState { on_table, pocketed, off_table };

struct Ball {
  BallId id = cue_ball;
  Vec3 pos{0};   ///< of the centre; a z below the radius, such as 0, means on the cloth
  Vec3 vel{0};   ///< m/s
  Vec3 spin{0};  ///< rad/s
  BallState state = BallState::on_table;
  Quat orientation{1, 0, 0, 0};  ///< turns the ball's own frame into the table's; only a Timeline changes it
};

/// It has to be among them.
auto& ball_of(auto& balls, BallId id) {
  const auto found = std::ranges::find(balls, id, &Ball::id);
  assert(found != balls.end() && "no such ball");
  return *found;
}

inline std::vector<Ball> those_on_table(std::vector<Ball> balls) {
  std::erase_if(balls, [](const Ball& ball) { return ball.state != BallState::on_table; });
  return balls;
}

/// Where a ball is and how it moves, at one instant.
struct Motion {
  Vec3 pos;
  Vec3 vel;
  Vec3 spin;

  bool operator==(const Motion&) const = default;
};

}  // namespace baize::physics
