#include "games/billiards/screens/show_stroke.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"

namespace baize::games::billiards {
namespace {

constexpr double shown_elevation = radians(5);

/// Balls that are on and go down, less any others, summed over a few errors of aim and speed.
int worth_shown(const TableState& state, const std::vector<physics::BallId>& wanted, const physics::Strike& strike) {
  constexpr int lost_ball_worth = -3;
  int worth = 0;
  physics::Shot shot;
  for (const double error : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
    physics::Strike played = strike;
    played.azimuth += error * radians(0.25);
    played.speed *= 1 + 0.04 * error;
    physics::simulate(state.table, state.record.position.balls(), played, shot);
    for (std::size_t index = 0; index < shot.balls.size(); ++index) {
      const physics::Ball& ball = shot.balls[index];
      if (ball.state == shot.start[index].state) continue;
      const bool made = ball.state == physics::BallState::pocketed && std::ranges::count(wanted, ball.id) > 0;
      worth += made ? 1 : lost_ball_worth;
    }
  }
  return worth;
}

std::vector<physics::BallId> balls_to_show(const TableState& state) {
  if (const Match* match = state.record.match()) return balls_on(*match);
  std::vector<physics::BallId> ids;
  for (const physics::Ball& ball : state.record.position.balls()) {
    if (ball.id != state.own_ball_id()) ids.push_back(ball.id);
  }
  return ids;
}

/// Whether the others all lie close together, as in a rack.
bool looks_racked(const TableState& state) {
  const std::vector<physics::Ball>& balls = state.record.position.balls();
  return balls.size() > 3 && std::ranges::all_of(balls, [&](const physics::Ball& ball) {
           return ball.id == state.own_ball_id() ||
                  glm::distance(ball.pos, balls.back().pos) < 9 * state.table.ball_radius();
         });
}

}  // namespace

std::optional<vision::Stroke> stroke_to_show(const TableState& state) {
  constexpr double break_speed = 7.5;
  constexpr double firm_speed = 3.5;
  const std::vector<physics::BallId> wanted = balls_to_show(state);
  if (wanted.empty()) return std::nullopt;
  const physics::Vec2 from = state.place_of(state.own_ball_id());
  const auto way_to = [&](physics::BallId id) { return state.place_of(id) - from; };
  const physics::BallId nearest = std::ranges::min(wanted, {}, [&](auto id) { return glm::length(way_to(id)); });
  const bool breaks = looks_racked(state);
  vision::Stroke best{.speed = breaks ? break_speed : firm_speed,
                      .azimuth = physics::angle_of(way_to(nearest)),
                      .elevation = shown_elevation};
  if (breaks) return best;

  int best_worth = 0;
  for (const physics::BallId id : wanted) {
    for (const physics::Pocket& pocket : state.table.pockets()) {
      const physics::Vec2 to_pocket = glm::normalize(pocket.centre - state.place_of(id));
      const physics::Vec2 to_ghost = way_to(id) - to_pocket * (2 * state.table.ball_radius());
      if (glm::dot(to_ghost, to_pocket) <= 0) continue;
      // Throw takes a ball off the ghost ball's line, so the aim is tried to each side of that too.
      for (const double off_deg : {0.0, -0.3, 0.3}) {
        for (const double speed : {2.0, 2.8}) {
          const double azimuth = physics::angle_of(to_ghost) + radians(off_deg);
          const int worth = worth_shown(state, wanted, {state.own_ball_id(), speed, azimuth, shown_elevation});
          if (worth <= best_worth) continue;
          best_worth = worth;
          best = {.speed = speed, .azimuth = azimuth, .elevation = shown_elevation};
        }
      }
    }
  }
  return best;
}

}  // namespace baize::games::billiards
