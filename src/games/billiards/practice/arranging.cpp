#include "games/billiards/practice/arranging.hpp"

#include <algorithm>

#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::BallId;

constexpr double least_grab_mm = 16;

/// The first after that one, going round.
std::optional<BallId> next_missing(std::span<const Ball> balls, BallId after, BallId last_ball) {
  for (BallId step = 0; step < last_ball; ++step) {
    const BallId id = 1 + (after + step) % last_ball;
    if (std::ranges::count(balls, id, &Ball::id) == 0) return id;
  }
  return std::nullopt;
}

BallId ball_under(GlassPoint point, std::span<const Ball> balls, const TableView& view) {
  const auto gap_mm = [&](const Ball& ball) { return distance(point, view.ball_disc(ball.pos).centre); };
  const Ball& nearest = *std::ranges::min_element(balls, {}, gap_mm);
  return gap_mm(nearest) <= std::max(least_grab_mm, view.ball_disc(nearest.pos).radius_mm) ? nearest.id
                                                                                           : physics::no_ball;
}

}  // namespace

bool Arranging::touch(const touch::Gesture& gesture, bool free, std::vector<Ball>& balls, const TableView& view) {
  const physics::Table& table = view.table();
  using Kind = touch::Gesture::Kind;
  if (!grip_.follows(gesture, free && view.on_cloth(gesture.start))) return false;
  if (gesture.kind == Kind::press) held_ = ball_under(gesture.at, balls, view);
  const auto held = std::ranges::find(balls, held_, &Ball::id);
  const physics::Vec2 place = view.to_table(gesture.at);
  const bool fits = physics::can_place(table, balls, place, held_);
  const std::optional<BallId> missing = next_missing(balls, std::max(held_, physics::cue_ball), last_ball_);

  if (held == balls.end()) {
    if (gesture.kind == Kind::tap && fits && missing)
      balls.push_back({.id = *missing, .pos = {place, table.ball_radius()}});
  } else if (gesture.kind == Kind::drag) {
    if (fits) held->pos = {place, table.ball_radius()};
  } else if (held_ != physics::cue_ball) {
    if (gesture.kind == Kind::tap) held->id = missing.value_or(held_);
    if (gesture.kind == Kind::release && !view.on_cloth(gesture.at)) balls.erase(held);
  }
  std::ranges::sort(balls, {}, &Ball::id);
  return gesture.ends();
}

}  // namespace baize::games::billiards
