#include "games/curling/rules/ice.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <glm/geometric.hpp>

namespace baize::games::curling {
namespace {

// Friction is fast_friction + slow_friction / (speed + creep), the law of Digital Curling's FCV1 simulator. Its
// coefficients are scaled by `keenness`, which makes a draw take 14 s between the hog lines.
constexpr double gravity = 9.81;
constexpr double keenness = 0.95;
constexpr double fast_friction = 0.00626 * keenness;
constexpr double slow_friction = 0.00201 * keenness;  // m/s
constexpr double creep = 0.064;                       // m/s

// Friction on a running band of radius r slows the spin by (r / R)² of the share by which it slows a disc of radius R.
constexpr double spin_loss = 0.19;

constexpr double handle_spin = 0.58;    // rad/s: two and a half turns in a draw
constexpr double handle_curl = 0.0057;  // m/s² at that spin: a draw curls 1.3 m

// A stone curls little while it is fast, so an S that can be seen needs much more than a handle's spin at first.
constexpr double trick_first_spin = 4 * handle_spin;
constexpr double trick_second_spin = 2 * handle_spin;

constexpr double speed_max = 10;  // m/s, twice the hardest throw: it bounds the length of a slide

// In the order of Handle.
constexpr std::array first_spins{0.0, handle_spin, -handle_spin, trick_first_spin, -trick_first_spin};

}  // namespace

double ice::braking(const Sheet& sheet, double speed) {
  return gravity * sheet.friction * (fast_friction + slow_friction / (speed + creep));
}

// In proportion to the friction, so that a draw curls as far on slow ice as on keen.
double ice::curling(const Sheet& sheet, double spin) {
  return handle_curl / handle_spin * sheet.curl * sheet.friction * spin;
}

// The integral of v / braking(v).
double ice::run(const Sheet& sheet, double speed) {
  constexpr double knee = slow_friction / fast_friction;
  constexpr double pole = knee + creep;
  return (speed * speed / 2 - knee * speed + knee * pole * std::log1p(speed / pole)) /
         (gravity * sheet.friction * fast_friction);
}

// Newton's method, which on a rising convex function cannot fail from above.
double ice::speed_to_run(const Sheet& sheet, double distance) {
  if (distance <= 0) return 0;
  double speed = std::sqrt(2 * braking(sheet, 0) * distance);
  for (int pass = 0; pass < 8; ++pass) speed -= (run(sheet, speed) - distance) * braking(sheet, speed) / speed;
  return speed;
}

Sliding ice::launch(const Sheet& sheet, Stone stone, const Delivery& delivery) {
  stone.pos = sheet.hack();
  if (!(delivery.speed > 0) || !std::isfinite(delivery.azimuth)) return {.stone = stone};
  const Vec2 along{std::cos(delivery.azimuth), std::sin(delivery.azimuth)};
  const double spin = first_spins.at(std::size_t(delivery.handle));
  return {.stone = stone, .velocity = std::min(delivery.speed, speed_max) * along, .spin = spin};
}

double ice::second_spin(Handle handle) {
  if (handle == Handle::left_then_right) return -trick_second_spin;
  return handle == Handle::right_then_left ? trick_second_spin : 0;
}

void ice::rub(const Sheet& sheet, Sliding& stone, double sweeping, double seconds) {
  const Vec2 before = stone.velocity;
  const double speed = glm::length(before);
  const double lost = braking(sheet, speed) * (1 - swept_friction * sweeping) * seconds;
  if (lost >= speed) {
    stone.velocity = Vec2{0};
    stone.spin = 0;
  } else {
    // The curling force only turns the stone. This cosine errs low, so that turning never adds speed.
    const double per_speed = 1 / speed;
    const double sine = curling(sheet, stone.spin) * (1 - swept_curl * sweeping) * seconds * per_speed;
    const double cosine = 1 - sine * sine;
    const double share_lost = lost * per_speed;
    stone.velocity = (1 - share_lost) * (cosine * before + sine * Vec2{-before.y, before.x});
    stone.spin *= 1 - spin_loss * share_lost;
  }
  stone.acceleration = (stone.velocity - before) * (1 / seconds);
}

double weight_to(const Sheet& sheet, double x) { return ice::speed_to_run(sheet, x - sheet.hack().x); }

}  // namespace baize::games::curling
