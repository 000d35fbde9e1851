#include "games/billiards/rules/match/sight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::flat;
using physics::square;
using physics::Table;
using physics::Vec2;

/// How far to either side of a ball's edge to look, rad: a hundredth of a millimetre at a metre.
constexpr double hair = 1e-5;

}  // namespace

std::optional<Sighting> first_in_line(const Table& table, std::span<const Ball> balls, const Ball& mover,
                                      Vec2 direction) {
  std::optional<Sighting> first;
  double least = std::numeric_limits<double>::infinity();
  for (const Ball& ball : balls) {
    const Vec2 apart = flat(ball.pos - mover.pos);
    const double along = glm::dot(apart, direction);
    const double room = square(2 * table.ball_radius()) - square(glm::dot(apart, physics::left_of(direction)));
    if (ball.id == mover.id || along <= 0 || room <= 0) continue;
    const double distance = along - std::sqrt(room);
    if (distance >= least) continue;
    least = distance;
    first = {ball, flat(mover.pos) + distance * direction};
  }
  return first && physics::can_place(table, {}, first->contact) ? first : std::nullopt;
}

bool is_snookered(const Table& table, std::span<const Ball> balls, const Ball& mover, BallSet on) {
  const auto is_open = [&](double azimuth) {
    const auto seen = first_in_line(table, balls, mover, {std::cos(azimuth), std::sin(azimuth)});
    return seen && on[seen->ball.id];
  };
  // What is seen changes only at a ball's edge, so it is enough to look at each ball and just beside its edges.
  return std::ranges::none_of(balls, [&](const Ball& ball) {
    if (ball.id == mover.id) return false;
    const Vec2 apart = flat(ball.pos - mover.pos);
    const double middle = std::atan2(apart.y, apart.x);
    const double edge = std::asin(std::min(1.0, 2 * table.ball_radius() / glm::length(apart)));
    return std::ranges::any_of(std::array{0.0, edge - hair, edge + hair, -edge + hair, -edge - hair},
                               [&](double turn) { return is_open(middle + turn); });
  });
}

}  // namespace baize::games::billiards
