#pragma once

#include <array>

#include "games/rally/rules/world.hpp"

namespace baize::games::rally {

/// How a car is made. Pairs are for the front and the back; torques and rates are each wheel's.
struct Build {
  double mass = 400;
  Vec3 inertia{150, 330, 380};
  Vec3 half_size{1.4, 0.82, 0.3};  ///< of the box that collides
  double rise = 0.38;              ///< of that box, above the centre of mass, which is low as a toy's is

  double wheelbase = 1.8;
  double track = 1.5;
  double wheel_radius = 0.33;
  double wheel_inertia = 1.2;
  double mount_height = 0.48;   ///< of a spring's top, above the centre of mass
  double spring_length = 0.42;  ///< with no load, down to the hub
  double stiffness = 11'000;    ///< N/m
  double damping = 1'100;       ///< N s/m: about half of critical

  /// Both are well below half the track over the height of the centre of mass, so it slides before it can roll.
  double static_friction = 1.35;
  double kinetic_friction = 1.15;

  std::array<double, 2> engine_torque{290, 250};  ///< N m at rest
  double top_speed = 19;                          ///< of a tread, where the engine's torque has fallen to nothing
  std::array<double, 2> brake_torque{1300, 700};
  double lock = 0.6;         ///< rad of steering
  double steering_rate = 5;  ///< rad/s
};

struct Controls {
  double steer = 0;     ///< -1 right to 1 left
  double throttle = 0;  ///< -1 in reverse to 1
  double brake = 0;     ///< 0 to 1
};

struct Wheel {
  Vec3 hub{0};        ///< in the car's frame
  double steer = 0;   ///< rad to the left
  double spin = 0;    ///< rad/s, forwards
  double rolled = 0;  ///< rad
  double load = 0;    ///< N; 0 in the air
  bool slides = false;
};

/// A chassis on four rays. docs/reference/physics.md has the model.
class Car {
 public:
  /// The world has to outlive it.
  explicit Car(World& world, const Build& build = {});

  /// With its wheels rolling at its speed.
  void put(const Motion& motion);
  /// At rest on its springs, on a level floor.
  Motion standing(Vec2 place, Vec2 way) const;

  /// Gives the chassis one step's impulses. The world's step comes next.
  void drive(const Controls& controls);

  const Build& build() const { return build_; }
  Motion motion() const { return world_->motion(body_); }
  /// Front left, front right, back left, back right.
  const std::array<Wheel, 4>& wheels() const { return wheels_; }
  Vec2 heading() const;
  /// Below 0 in reverse.
  double speed() const;
  bool overturned() const;

 private:
  Vec3 mount_of(std::size_t wheel) const;
  void steer(double share);

  World* world_;
  Build build_;
  World::Body body_;
  std::array<Wheel, 4> wheels_;
  double steering_ = 0;  ///< rad, of a wheel midway between the front two
};

}  // namespace baize::games::rally
