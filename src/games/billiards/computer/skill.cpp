#include "games/billiards/computer/skill.hpp"

#include <algorithm>
#include <array>

#include "core/player.hpp"

namespace baize::games::billiards::computer {
namespace {

constexpr double radii_a_mm = 1e-3 / physics::Parameters{}.ball_radius;

/// How far the ball is turned, rad, by each radius of side.
constexpr double squirt = 0.075;

// However bad the slip, the cue still moves, m/s, and meets the ball, radii.
constexpr double feeblest = 0.02;
constexpr double widest_tip = 0.95;

// Level 5's hand is the Computer Olympiad's.
constexpr std::array<Skill, computer_levels> skills{{
    // hand, budget, most_tip, break_speed, foresight, good_enough, plays_safe, looks_ahead
    {{2.2, 0.1, 0.2, 1.0, 3.0}, 300, 0.1, 4.5, 0, 0.25, false, false},
    {{1.0, 0.1, 0.12, 0.6, 1.8}, 800, 0.25, 5.5, 0.3, 0.45, false, false},
    {{0.55, 0.09, 0.07, 0.4, 1.4}, 1600, 0.35, 6.5, 0.7, 0.55, true, false},
    {{0.3, 0.08, 0.03, 0.2, 0.9}, 4000, 0.42, 7.5, 1, 0.62, true, false},
    {{0.125, 0.075, 0, 0.1, 0.5}, 24000, 0.46, most_speed, 1, 0.68, true, true},
}};

}  // namespace

Skill skill_at(int level) { return skills.at(std::clamp(level, 1, computer_levels) - 1); }

Skill amateur(int level) {
  return {.hand = {.aim_deg = 0.4, .speed = 0.05, .speed_share = 0.07, .elevation_deg = 0.3, .tip_mm = 1.2},
          .budget = skill_at(level).budget,
          .most_tip = 0.35,
          .break_speed = 7,
          .foresight = 0.4,
          .good_enough = 0.58,
          .plays_safe = false,
          .looks_ahead = false};
}

Slip any_slip(Dice& dice) { return {dice.normal(), dice.normal(), dice.normal(), dice.normal(), dice.normal()}; }

physics::Strike slipped(physics::Strike strike, const Hand& hand, const Slip& slip) {
  strike.azimuth += slip.aim * hand.aim_deg * degree;
  strike.speed = std::max(strike.speed + slip.speed * (hand.speed + hand.speed_share * strike.speed), feeblest);
  // The butt cannot dip below the rail.
  strike.elevation = std::clamp(strike.elevation + slip.elevation * hand.elevation_deg * degree, 0.0, 90 * degree);
  strike.side += slip.side * hand.tip_mm * radii_a_mm;
  strike.height += slip.height * hand.tip_mm * radii_a_mm;
  if (const double tip = glm::length(physics::Vec2{strike.side, strike.height}); tip > widest_tip) {
    strike.side *= widest_tip / tip;
    strike.height *= widest_tip / tip;
  }
  return strike;
}

double heading_error(const Hand& hand) { return std::hypot(hand.aim_deg * degree, squirt * hand.tip_mm * radii_a_mm); }

}  // namespace baize::games::billiards::computer
