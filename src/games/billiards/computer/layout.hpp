#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

#include "games/billiards/computer/pockets.hpp"
#include "physics/ball.hpp"

namespace baize::games::billiards::computer {

/// A set of balls, a bit for each id.
using Mask = std::uint64_t;
constexpr Mask bit(physics::BallId ball) { return Mask{1} << ball; }
constexpr physics::BallId lowest(Mask balls) { return std::countr_zero(balls); }
constexpr Mask but_lowest(Mask balls) { return balls & (balls - 1); }

/// The balls of a set in order of id, for a loop.
struct Each {
  Mask rest;

  Each begin() const { return *this; }
  static Each end() { return {0}; }
  physics::BallId operator*() const { return lowest(rest); }
  void operator++() { rest = but_lowest(rest); }
  bool operator==(const Each&) const = default;
};

using physics::angle_of;
using physics::towards;

inline physics::Vec2 turned(physics::Vec2 direction, double angle) {
  return std::cos(angle) * direction + std::sin(angle) * physics::left_of(direction);
}

/// 0 up to `from`, 1 from `to` on, and even between them. Either may be the greater.
inline double ramp(double value, double from, double to) { return std::clamp((value - from) / (to - from), 0.0, 1.0); }

/// The balls on the table seen from above, for questions of straight lines.
class Layout {
 public:
  Layout(std::span<const physics::Ball> balls, double radius) : diameter_(2 * radius) {
    for (const physics::Ball& ball : balls) {
      if (ball.state != physics::BallState::on_table) continue;
      places_[ball.id] = physics::flat(ball.pos);
      balls_ |= bit(ball.id);
    }
  }

  Mask balls() const { return balls_; }
  double diameter() const { return diameter_; }
  physics::Vec2 at(physics::BallId ball) const { return places_[ball]; }
  /// Where the cue ball is as it sends a ball that way.
  physics::Vec2 ghost(physics::BallId ball, physics::Vec2 direction) const { return at(ball) - diameter_ * direction; }

  /// The balls that have come, gone or moved since then.
  Mask changed_since(const Layout& earlier) const {
    Mask changed = balls_ ^ earlier.balls_;
    for (const physics::BallId ball : Each{balls_ & earlier.balls_}) {
      if (at(ball) != earlier.at(ball)) changed |= bit(ball);
    }
    return changed;
  }

  /// Those of `among` that a ball would touch in running `length` along the unit vector `direction`.
  Mask in_the_way(physics::Vec2 from, physics::Vec2 direction, double length, Mask among) const {
    Mask found = 0;
    for (const physics::BallId ball : Each{among & balls_}) {
      const physics::Vec2 apart = at(ball) - from;
      const double aside = direction.x * apart.y - direction.y * apart.x;
      if (std::abs(aside) >= diameter_) continue;
      const double along = glm::dot(apart, direction);
      const bool is_met = along < length || physics::square(along - length) + aside * aside < diameter_ * diameter_;
      if (along > 0 && is_met) found |= bit(ball);
    }
    return found;
  }

 private:
  double diameter_;
  Mask balls_ = 0;
  std::array<physics::Vec2, physics::max_balls> places_;
};

}  // namespace baize::games::billiards::computer
