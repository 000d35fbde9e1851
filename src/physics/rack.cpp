#include "physics/rack.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <numbers>
#include <random>

#include <glm/gtc/quaternion.hpp>

#include "physics/placement.hpp"

namespace baize::physics {
namespace {

/// Each ball lies within `looseness` of its place in a lattice, so a gap is the mean give or take twice that.
struct Spacing {
  double mean_gap;   ///< m
  double looseness;  ///< m
};
constexpr Spacing in_a_frame{.mean_gap = 0.2e-3, .looseness = 0.09e-3};
constexpr Spacing on_a_template{.mean_gap = 0.01e-3, .looseness = 0.0045e-3};

/// From a ball on the foot spot to the apex behind it, m: in either fit, too far for a referee to call them touching.
constexpr double gap_behind_spot = 0.3e-3;

using Rows = std::array<int, 5>;

Rows rows_of(RackShape shape) {
  if (shape == RackShape::diamond) return {1, 2, 3, 2, 1};
  return {shape == RackShape::without_apex ? 0 : 1, 2, 3, 4, 5};
}

double apex_x(const Table& table, RackShape shape, double row_pitch) {
  const double spot = table.foot_spot().x;
  if (shape == RackShape::diamond) return spot - 2 * row_pitch;
  return shape == RackShape::behind_spot ? spot + 2 * table.ball_radius() + gap_behind_spot : spot;
}

/// From -1 to 1. The standard fixes the generator's bits, but not those of its distributions.
double draw(std::mt19937_64& random) { return static_cast<double>(random() >> 11) * 0x1p-52 - 1; }

}  // namespace

std::vector<Ball> rack(const Table& table, std::span<const BallId> ids, std::uint64_t seed, RackShape shape,
                       RackFit fit) {
  const auto [mean_gap, looseness] = fit == RackFit::tight ? on_a_template : in_a_frame;
  const double pitch = 2 * table.ball_radius() + mean_gap;
  const double row_pitch = pitch * std::numbers::sqrt3 / 2;
  std::mt19937_64 random(seed);

  std::vector<Ball> balls;
  balls.reserve(ids.size());
  double x = apex_x(table, shape, row_pitch);
  for (const int in_row : rows_of(shape)) {
    for (int i = 0; i < in_row && balls.size() < ids.size(); ++i) {
      const Vec2 place{x, (i - (in_row - 1) / 2.0) * pitch};
      const Vec2 shift = looseness / std::numbers::sqrt2 * Vec2{draw(random), draw(random)};
      const Quat turned = glm::normalize(Quat{draw(random), draw(random), draw(random), draw(random)});
      balls.push_back({.id = ids[balls.size()], .pos = {place + shift, table.ball_radius()}, .orientation = turned});
    }
    x += row_pitch;
  }
  assert(balls.size() == ids.size() && "more balls than the rack holds");
  return balls;
}

// The outline's sides touch the outer balls of a frame's rack, give or take their looseness. Its left half will do.
bool is_in_the_rack(const Table& table, Vec2 point) {
  const double radius = table.ball_radius();
  const double pitch = 2 * radius + in_a_frame.mean_gap;
  const double half_base = 2 * pitch + std::numbers::sqrt3 * radius;
  const Vec2 apex = table.foot_spot() - Vec2{2 * radius, 0};
  const Vec2 corner = apex + half_base * Vec2{std::numbers::sqrt3, 1};
  const Vec2 ball{point.x, std::abs(point.y)};

  const auto overlaps = [&](Vec2 from, Vec2 to) {
    return distance_to({from, to}, ball) < radius + in_a_frame.looseness;
  };
  const bool inside = ball.x <= corner.x && std::numbers::sqrt3 * ball.y <= ball.x - apex.x;
  return inside || overlaps(apex, corner) || overlaps(corner, {corner.x, 0});
}

}  // namespace baize::physics
