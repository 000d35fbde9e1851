#include "physics/placement.hpp"

#include <algorithm>
#include <cmath>

#include "physics/engine/course.hpp"

namespace baize::physics {
namespace {

Vec3 on_or_above_cloth(const Table& table, const Vec3& centre) {
  return {flat(centre), std::max(centre.z, table.ball_radius())};
}

bool is_behind(const Segment& segment, Vec2 point) {
  return glm::dot(point - segment.from, left_of(segment.to - segment.from)) < 0;
}

/// A rounded jaw bulges out of the segment between its ends.
double distance_to_jaw(const Cushion& cushion, std::size_t end, Vec2 point) {
  const Segment& jaw = cushion.jaws[end];
  if (cushion.jaw_circles.empty()) return distance_to(jaw, point);
  const auto& [centre, radius] = cushion.jaw_circles[end];
  if (is_behind({jaw.from, centre}, point) || is_behind({centre, jaw.to}, point)) {
    return std::min(glm::distance(point, jaw.from), glm::distance(point, jaw.to));
  }
  return std::abs(glm::distance(point, centre) - radius);
}

double distance_to(const Cushion& cushion, Vec2 point) {
  double distance = distance_to(cushion.nose, point);
  for (std::size_t end = 0; end < cushion.jaws.size(); ++end) {
    distance = std::min(distance, distance_to_jaw(cushion, end, point));
  }
  return distance;
}

bool is_in_rubber(const Cushion& cushion, Vec2 point) {
  const auto holds = [&](const Circle& circle) { return glm::distance(point, circle.centre) < circle.radius; };
  return is_behind(cushion.nose, point) &&
         (std::ranges::all_of(cushion.jaws, [&](const Segment& jaw) { return is_behind(jaw, point); }) ||
          std::ranges::any_of(cushion.jaw_circles, holds));
}

/// How far a point is outside the lines of the noses.
double beyond_noses(const Table& table, Vec2 point) {
  return std::max(std::abs(point.x) - table.length() / 2, std::abs(point.y) - table.width() / 2);
}

}  // namespace

double distance_to(const Segment& segment, Vec2 point) {
  const Vec2 along = segment.to - segment.from;
  const double share = std::clamp(glm::dot(point - segment.from, along) / glm::dot(along, along), 0.0, 1.0);
  return glm::distance(point, segment.from + share * along);
}

Footing footing_at(const Table& table, Vec2 point) {
  for (const Pocket& pocket : table.pockets()) {
    if (glm::distance(point, pocket.centre) < pocket.radius - touch_tolerance) return Footing::pocket;
  }
  const double beyond = beyond_noses(table, point);
  if (beyond > Table::rail_width) return Footing::floor;
  const auto holds = [&](const Cushion& cushion) { return is_in_rubber(cushion, point); };
  const bool on_rail = beyond > Table::cushion_width || (beyond > 0 && std::ranges::any_of(table.cushions(), holds));
  return on_rail ? Footing::rail : Footing::bed;
}

int nearest_cushion(const Table& table, Vec2 point) {
  const auto distance = [&](const Cushion& cushion) { return distance_to(cushion, point); };
  return static_cast<int>(std::ranges::min_element(table.cushions(), {}, distance) - table.cushions().begin());
}

Obstacle obstacle_at(const Table& table, const Vec3& centre) {
  const Vec2 point = flat(centre);
  const double radius = table.ball_radius();
  const double above = std::max(centre.z - rail_height(table.parameters()), 0.0);
  const Footing footing = footing_at(table, point);
  if (footing == Footing::pocket) return Obstacle::pocket;
  if (footing == Footing::rail && centre.z >= riding_height(table.parameters())) return Obstacle::none;
  if (footing != Footing::bed) return Obstacle::outside;
  if (beyond_noses(table, point) <= -radius) return Obstacle::none;
  const auto too_near = [&](const Cushion& cushion) {
    return square(distance_to(cushion, point)) + square(above) < square(radius - touch_tolerance);
  };
  return std::ranges::any_of(table.cushions(), too_near) ? Obstacle::cushion : Obstacle::none;
}

BallId ball_in_the_way(const Table& table, std::span<const Ball> balls, const Vec3& centre, BallId ignored) {
  for (const Ball& ball : balls) {
    if (ball.id == ignored || ball.state != BallState::on_table) continue;
    const double apart = glm::distance(on_or_above_cloth(table, ball.pos), on_or_above_cloth(table, centre));
    if (apart < 2 * table.ball_radius() - touch_tolerance) return ball.id;
  }
  return no_ball;
}

bool can_place(const Table& table, std::span<const Ball> balls, Vec2 point, BallId ignored) {
  const Vec3 centre{point, table.ball_radius()};
  return obstacle_at(table, centre) == Obstacle::none && ball_in_the_way(table, balls, centre, ignored) == no_ball;
}

}  // namespace baize::physics
