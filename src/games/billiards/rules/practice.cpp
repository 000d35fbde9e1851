#include "games/billiards/rules/practice.hpp"

#include <array>
#include <utility>

#include "physics/placement.hpp"
#include "physics/rack.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::Table;
using physics::Vec2;

// Row by row from the apex: the 8 in the middle, and a solid and a stripe in the back corners.
constexpr std::array<physics::BallId, 15> rack_order{1, 9, 2, 3, 8, 10, 11, 4, 12, 5, 6, 13, 7, 14, 15};

Ball cue_ball_at(const Table& table, Vec2 point) { return {.pos = {point, table.ball_radius()}}; }

/// The head spot, or the nearest free place beside it. Fifteen balls can block a whole string, but not two.
Vec2 free_place_near_head_spot(const Table& table, std::span<const Ball> balls) {
  const double step = table.ball_radius() / 2;
  for (Vec2 middle = table.head_spot();; middle.x -= 4 * table.ball_radius()) {
    for (int steps = 0; steps * step < table.width() / 2; ++steps) {
      for (const double way : {1.0, -1.0}) {
        const Vec2 point = middle + Vec2{0, way * steps * step};
        if (physics::can_place(table, balls, point)) return point;
      }
    }
  }
}

}  // namespace

Practice racked(const Table& table, std::uint64_t seed) {
  Practice practice{.balls = physics::rack(table, rack_order, seed), .seed = seed};
  practice.balls.insert(practice.balls.begin(), cue_ball_at(table, table.head_spot()));
  return practice;
}

Practice racked_again(const Table& table, const Practice& practice) { return racked(table, practice.seed + 1); }

Practice after_shot(const Table& table, const Practice& practice, std::vector<Ball> balls) {
  balls = physics::those_on_table(std::move(balls));
  if (balls.empty() || balls.front().id != physics::cue_ball) {
    balls.insert(balls.begin(), cue_ball_at(table, free_place_near_head_spot(table, balls)));
  }
  if (balls.size() == 1 && practice.balls.size() > 1) return racked_again(table, practice);
  return {.balls = std::move(balls), .seed = practice.seed};
}

std::optional<Practice> with_cue_ball_at(const Table& table, Practice practice, Vec2 point) {
  if (!physics::can_place(table, {}, point)) return std::nullopt;
  std::erase_if(practice.balls,
                [&](const Ball& ball) { return !physics::can_place(table, {&ball, 1}, point, physics::cue_ball); });
  practice.balls.front().pos = {point, table.ball_radius()};
  return practice;
}

}  // namespace baize::games::billiards
