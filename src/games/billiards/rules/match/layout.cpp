#include "games/billiards/rules/match/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::BallId;
using physics::square;
using physics::Table;
using physics::Vec2;

/// From the head spot to the shooter's ball in the opening position, m (UMB 23).
constexpr double carom_opening_offset = 0.1825;

/// The first free place on the long string from the foot spot: towards the foot rail if `way` is 1, else the head.
Vec2 free_on_long_string(const Table& table, std::span<const Ball> balls, double way) {
  const double reach = 2 * table.ball_radius() + placing_gap;
  Vec2 point = table.foot_spot();
  for (std::size_t pass = 0; pass < balls.size(); ++pass) {  // each ball pushes it on once at most
    for (const Ball& ball : balls) {
      const double room = square(reach) - square(ball.pos.y);
      if (room > square(point.x - ball.pos.x)) point.x = ball.pos.x + way * std::sqrt(room);
    }
  }
  return point;
}

}  // namespace

Vec2 pool_spot(const Table& table, const Match& match, BallId /*id*/) {
  const Vec2 behind = free_on_long_string(table, match.balls, 1);
  return behind.x <= table.length() / 2 - table.ball_radius() ? behind : free_on_long_string(table, match.balls, -1);
}

// std::shuffle would differ from one library to the next.
std::vector<BallId> shuffled(std::size_t count, std::uint64_t seed, BallId in_the_middle) {
  std::vector<BallId> order(count);
  std::iota(order.begin(), order.end(), 1);
  std::mt19937_64 random(seed);
  for (std::size_t i = count; i > 1; --i) std::swap(order[i - 1], order[random() % i]);
  std::swap(*std::ranges::find(order, in_the_middle), order[rack_middle]);
  return order;
}

std::vector<Ball> with_on_foot_spot(const Table& table, std::vector<Ball> rack, std::size_t place) {
  const double shift = table.foot_spot().x - rack[place].pos.x;
  for (Ball& ball : rack) ball.pos.x += shift;
  return rack;
}

Vec2 carom_opening_spot(const Table& table, bool on_the_left) {
  return table.head_spot() + Vec2{0, on_the_left ? carom_opening_offset : -carom_opening_offset};
}

void put_ball(const Table& table, std::vector<Ball>& balls, BallId id, Vec2 point) {
  auto ball = std::ranges::lower_bound(balls, id, {}, &Ball::id);
  if (ball == balls.end() || ball->id != id) ball = balls.insert(ball, Ball{.id = id});
  ball->pos = {point, table.ball_radius()};
}

void spot_balls(const Table& table, Match& match, std::span<const BallId> ids) {
  std::erase_if(match.balls, [&](const Ball& ball) { return std::ranges::find(ids, ball.id) != ids.end(); });
  for (const BallId id : ids) put_ball(table, match.balls, id, match.rules.game->spot(table, match, id));
}

}  // namespace baize::games::billiards
