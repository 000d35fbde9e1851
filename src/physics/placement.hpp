#pragma once

#include <span>

#include "physics/ball.hpp"
#include "physics/table.hpp"

namespace baize::physics {

/// Things that overlap by no more than this, m, merely touch: it allows for positions rounded to a micrometre.
constexpr double touch_tolerance = 2e-6;

double distance_to(const Segment& segment, Vec2 point);

/// What is under a point: the bed, the top of a cushion or of the wood behind it, a pocket's hole, or the room's floor.
enum class Footing { bed, rail, pocket, floor };

Footing footing_at(const Table& table, Vec2 point);

/// An index into Table::cushions(): the one whose nose or jaw is nearest.
int nearest_cushion(const Table& table, Vec2 point);

/// What keeps a ball from a place on the table, other balls aside.
enum class Obstacle { none, cushion, pocket, outside };

/// `centre` may be in the air, even above a rail. A z below the radius means on the cloth.
Obstacle obstacle_at(const Table& table, const Vec3& centre);

/// The first ball on the table, other than `ignored`, that a ball at `centre` would overlap; or `no_ball`.
BallId ball_in_the_way(const Table& table, std::span<const Ball> balls, const Vec3& centre, BallId ignored = no_ball);

/// Whether a ball may be put down at `point`: on the cloth, and clear of cushions, pockets and all balls but `ignored`.
bool can_place(const Table& table, std::span<const Ball> balls, Vec2 point, BallId ignored = no_ball);

}  // namespace baize::physics
