#include "games/billiards/rules/match/sight.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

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

/// How far a ball runs from `from` along the unit vector `direction` before it meets this one, if it does.
std::optional<double> run_to(const Table& table, const Ball& ball, Vec2 from, Vec2 direction) {
  const Vec2 apart = flat(ball.pos) - from;
  const double along = glm::dot(apart, direction);
  const double room = square(2 * table.ball_radius()) - square(glm::dot(apart, physics::left_of(direction)));
  if (along <= 0 || room <= 0) return std::nullopt;
  return along - std::sqrt(room);
}

/// How far a path of this length gets before one of `obstacles` is in its way, and which; if any is.
std::optional<std::pair<double, physics::BallId>> first_obstacle(const Table& table, std::span<const Ball> balls,
                                                                 BallSet obstacles, Vec2 from, double azimuth,
                                                                 double length) {
  const Vec2 direction = physics::towards(azimuth);
  std::optional<std::pair<double, physics::BallId>> first;
  for (const Ball& ball : balls) {
    const std::optional<double> distance = obstacles[ball.id] ? run_to(table, ball, from, direction) : std::nullopt;
    if (distance && *distance < (first ? first->first : length)) first = {*distance, ball.id};
  }
  return first;
}

}  // namespace

std::optional<Sighting> first_in_line(const Table& table, std::span<const Ball> balls, const Ball& mover,
                                      Vec2 direction) {
  std::optional<Sighting> first;
  double least = std::numeric_limits<double>::infinity();
  for (const Ball& ball : balls) {
    const std::optional<double> distance = run_to(table, ball, flat(mover.pos), direction);
    if (ball.id == mover.id || !distance || *distance >= least) continue;
    least = *distance;
    first = {ball, flat(mover.pos) + least * direction};
  }
  return first && physics::can_place(table, {}, first->contact) ? first : std::nullopt;
}

bool is_snookered(const Table& table, std::span<const Ball> balls, const Ball& mover, BallSet on) {
  const auto is_open = [&](double azimuth) {
    const auto seen = first_in_line(table, balls, mover, physics::towards(azimuth));
    return seen && on[seen->ball.id];
  };
  // What is seen changes only at a ball's edge, so it is enough to look at each ball and just beside its edges.
  return std::ranges::none_of(balls, [&](const Ball& ball) {
    if (ball.id == mover.id) return false;
    const Vec2 apart = flat(ball.pos - mover.pos);
    const double middle = physics::angle_of(apart);
    const double edge = std::asin(std::min(1.0, 2 * table.ball_radius() / glm::length(apart)));
    return std::ranges::any_of(std::array{0.0, edge - hair, edge + hair, -edge + hair, -edge - hair},
                               [&](double turn) { return is_open(middle + turn); });
  });
}

bool sees_full_ball(const Table& table, std::span<const Ball> balls, const Ball& mover, BallSet on) {
  return std::ranges::any_of(balls, [&](const Ball& ball) {
    if (!on[ball.id]) return false;
    const Vec2 apart = flat(ball.pos - mover.pos);
    const double length = glm::length(apart) - 2 * table.ball_radius();
    return !first_obstacle(table, balls, ~on & ~only(mover.id), flat(mover.pos), physics::angle_of(apart), length) &&
           first_in_line(table, balls, mover, glm::normalize(apart));
  });
}

BallSet snookering_balls(const Table& table, std::span<const Ball> balls, Vec2 from, BallSet on) {
  const BallSet obstacles = ~on & ~only(physics::cue_ball);
  BallSet found;
  for (const Ball& ball : balls) {
    if (!on[ball.id]) continue;
    const Vec2 apart = flat(ball.pos) - from;
    const double middle = physics::angle_of(apart);
    const double edge = std::asin(std::min(1.0, 2 * table.ball_radius() / glm::length(apart)));
    const double length = glm::length(apart) * std::cos(edge);
    const auto left = first_obstacle(table, balls, obstacles, from, middle + edge, length);
    const auto right = first_obstacle(table, balls, obstacles, from, middle - edge, length);
    if (!left && !right) return {};
    found.set(left && right ? std::min(*left, *right).second : (left ? left : right)->second);
  }
  return found;
}

}  // namespace baize::games::billiards
