#pragma once

#include <algorithm>
#include <limits>

#include "physics/vectors.hpp"

namespace baize::physics {

/// The time of what does not happen.
constexpr double never = std::numeric_limits<double>::infinity();

/// A rectangle along the axes, seen from above. What lies in two boxes that do not meet needs no solving.
struct Box {
  Vec2 low;
  Vec2 high;

  static Box spanning(Vec2 a, Vec2 b) {
    return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
  }

  Box with(Vec2 point) const { return {spanning(low, point).low, spanning(high, point).high}; }
  Box grown(double margin) const { return {low - margin, high + margin}; }

  bool meets(const Box& other) const {
    const Vec2 ahead = other.low - high;
    const Vec2 behind = low - other.high;
    return std::max(std::max(ahead.x, behind.x), std::max(ahead.y, behind.y)) <= 0;
  }
  bool holds(const Box& other) const {
    return low.x < other.low.x && other.high.x < high.x && low.y < other.low.y && other.high.y < high.y;
  }
};

/// A point moving on a parabola, from time 0.
struct Path {
  Vec3 pos;
  Vec3 vel;
  Vec3 half_acc;

  Vec3 pos_at(double t) const { return pos + t * (vel + t * half_acc); }
  Vec3 vel_at(double t) const { return vel + (2 * t) * half_acc; }

  /// The same path with its clock started at `t`.
  Path from(double t) const { return {pos_at(t), vel_at(t), half_acc}; }

  /// Holds the path up to time `t`: an arc lies in the triangle of its ends and the meeting of their tangents.
  Box bounds(double t) const { return Box::spanning(flat(pos), flat(pos_at(t))).with(flat(pos) + (t / 2) * flat(vel)); }
};

}  // namespace baize::physics
