#include "games/billiards/controls/nominating.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// The ball that the stroke would meet before any cushion, curve and all.
std::optional<physics::BallId> ball_played_at(const physics::Table& table, const Match& match,
                                              const physics::Strike& aim) {
  for (const physics::Event& event : physics::simulate(table, match.balls, aim).events) {
    if (event.kind == physics::EventKind::cushion) break;
    if (event.kind == physics::EventKind::ball) return event.ball == aim.ball ? event.other : event.ball;
  }
  return std::nullopt;
}

bool is_among(const std::vector<physics::BallId>& balls, physics::BallId ball) {
  return std::ranges::binary_search(balls, ball);
}

}  // namespace

void Nominating::tap(GlassPoint point, const TableView& view, const Match& match) {
  const std::vector<physics::BallId> nominable = nominable_balls(match);
  if (nominable.empty()) return;
  const auto away_mm = [&](const physics::Ball& ball) { return distance(point, view.ball_disc(ball.pos).centre); };
  const physics::Ball nearest = std::ranges::min(match.balls, {}, away_mm);
  // On the longest table a ball is far smaller than a finger.
  if (away_mm(nearest) > std::max(1.2 * view.ball_disc({}).radius_mm, ui::least_target_mm / 2)) return;
  const GlassPoint way = point - view.ball_disc(match.balls.front().pos).centre;
  if (is_among(nominable, nearest.id)) {
    name(nearest.id, std::atan2(way.y, way.x));
  } else if (is_among(balls_on(match), nearest.id)) {
    ball_.reset();
  }
}

void Nominating::name(std::optional<physics::BallId> ball, double azimuth) {
  ball_ = ball;
  azimuth_ = azimuth;
  lapsed_ = false;
}

void Nominating::follow(const physics::Table& table, const Match& match, const physics::Strike& aim) {
  lapsed_ = false;
  if (!ball_ || physics::angle_apart(aim.azimuth, azimuth_) < radians(0.001)) return;
  if (is_among(touching_balls(table, match), *ball_)) return;  // he has to play away from it, at whatever he likes
  const std::optional<physics::BallId> met = ball_played_at(table, match, aim);
  lapsed_ = met && met != ball_ && (is_among(nominable_balls(match), *met) || is_among(balls_on(match), *met));
}

std::optional<Call> Nominating::call() const {
  return ball_ && !lapsed_ ? std::optional(Call{Call::Kind::nominate, *ball_}) : std::nullopt;
}

}  // namespace baize::games::billiards
