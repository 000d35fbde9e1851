#include "games/billiards/rules/match/layout.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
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

/// Balls that were put in contact may be this much too close, m.
constexpr double contact_rounding = 1e-9;

}  // namespace

bool is_free(const Table& table, std::span<const Ball> balls, Vec2 point) {
  return std::ranges::none_of(balls, [&](const Ball& ball) {
    return glm::distance(physics::flat(ball.pos), point) <= 2 * table.ball_radius() + touching_gap;
  });
}

Vec2 first_room(const Table& table, std::span<const Ball> balls, Vec2 start, double way, double gap) {
  Vec2 point = start;
  for (std::size_t pass = 0; pass < balls.size(); ++pass) {  // each ball pushes it on once at most
    for (const Ball& ball : balls) {
      const double reach = 2 * table.ball_radius() + (ball.id == physics::cue_ball ? placing_gap : gap);
      if (glm::distance(physics::flat(ball.pos), point) >= reach - contact_rounding) continue;
      point.x = ball.pos.x + way * std::sqrt(square(reach) - square(ball.pos.y - point.y));
    }
  }
  return point;
}

Vec2 pool_spot(const Table& table, const Match& match, BallId /*id*/, BallSet /*to_follow*/) {
  const Vec2 behind = first_room(table, match.balls, table.foot_spot(), 1, 0);
  if (behind.x <= table.length() / 2 - table.ball_radius()) return behind;
  return first_room(table, match.balls, table.foot_spot(), -1, 0);
}

std::vector<BallId> shuffled(std::size_t count, std::uint64_t seed, BallId in_the_middle) {
  std::vector<BallId> order(count);
  std::iota(order.begin(), order.end(), 1);
  shuffle(order, seed);
  std::swap(*std::ranges::find(order, in_the_middle), order[rack_middle]);
  return order;
}

physics::RackFit fit_of(const MatchRules& rules) {
  return rules.tight_rack ? physics::RackFit::tight : physics::RackFit::loose;
}

std::vector<Ball> random_rack(const Table& table, const MatchRules& rules, BallSet balls, std::uint64_t seed,
                              physics::RackShape shape) {
  std::vector<BallId> order = ids_in(balls);
  shuffle(order, seed);
  return physics::rack(table, order, seed, shape, fit_of(rules));
}

std::vector<Ball> rack_of_fifteen(const Table& table, const MatchRules& rules, Side /*breaker*/, std::uint64_t seed) {
  return random_rack(table, rules, fifteen_balls, seed);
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
  BallSet to_follow = set_of(ids);
  for (const BallId id : ids)
    put_ball(table, match.balls, id, match.rules.game->spot(table, match, id, to_follow.reset(id)));
}

}  // namespace baize::games::billiards
