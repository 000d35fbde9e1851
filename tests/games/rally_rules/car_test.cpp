#include "games/rally/rules/car.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>
#include <gtest/gtest.h>

namespace baize::games::rally {
namespace car_test {

/// One car on a floor without end, which rises towards +x.
struct Yard {
  explicit Yard(double speed = 0, const Build& build = {}, double slope = 0, double facing = 0)
      : tilt(glm::angleAxis(-slope, Vec3(0, 1, 0))), world(tilt * Vec3(0, 0, 1)), car(world, build) {
    const Motion level = car.standing({0, 0}, {std::cos(facing), std::sin(facing)});
    car.put({tilt * level.pos, tilt * level.turn, {speed, 0, 0}});
  }

  void step(const Controls& controls) {
    car.drive(controls);
    world.step();
  }
  void run(double seconds, const Controls& controls) {
    for (long left = std::lround(seconds / step_seconds); left > 0; --left) step(controls);
  }
  long sliding() const { return std::ranges::count_if(car.wheels(), &Wheel::slides); }
  double lean() const { return std::acos(std::min(1.0, (car.motion().turn * Vec3(0, 0, 1)).z)); }

  glm::dquat tilt;
  World world;
  Car car;
};

constexpr Build usual;

TEST(Car, DroppedItSettlesAtTheHeightThatItsSpringsPredict) {
  for (const Build& build : {usual, Build{.mass = 600}, Build{.stiffness = 25'000}}) {
    Yard yard(0, build);
    yard.car.put({.pos = {0, 0, 1.5}, .turn = glm::angleAxis(0.1, Vec3(0.6, 0.8, 0))});
    yard.run(5, {.brake = 1});
    const double sag = build.mass * gravity / (4 * build.stiffness);
    EXPECT_NEAR(yard.car.motion().pos.z, build.wheel_radius + build.spring_length - build.mount_height - sag, 1e-3);
    EXPECT_LT(glm::length(yard.car.motion().vel), 1e-3);
  }
}

TEST(Car, BrakedItHoldsOnASlopeWhicheverWayItFaces) {
  for (const double facing : {0.0, 0.8, 1.57, 3.14}) {
    Yard yard(0, usual, 0.45, facing);
    yard.run(3, {.brake = 1});
    const Vec3 settled = yard.car.motion().pos;
    yard.run(10, {.brake = 1});
    EXPECT_LT(glm::distance(yard.car.motion().pos, settled), 0.005) << facing;
    EXPECT_EQ(yard.sliding(), 0);
  }
}

TEST(Car, UnbrakedItRollsDownASlopeAndItsWheelsTakeTheirShare) {
  Yard yard(0, usual, 0.2);
  yard.run(3, {});
  const double turning_mass = 4 * usual.wheel_inertia / std::pow(usual.wheel_radius, 2);
  EXPECT_NEAR(yard.car.speed(), -3 * gravity * std::sin(0.2) * usual.mass / (usual.mass + turning_mass), 0.05);
}

TEST(Car, StaticFrictionHoldsItWhereKineticFrictionCannotStopIt) {
  constexpr Build icy{.static_friction = 0.4, .kinetic_friction = 0.2};
  Yard parked(0, icy, 0.3);
  Yard sliding(-1, icy, 0.3);
  for (Yard* yard : {&parked, &sliding}) yard->run(3, {.brake = 1});
  EXPECT_NEAR(parked.car.speed(), 0, 1e-3);
  EXPECT_LT(sliding.car.speed(), -3);
}

TEST(Car, WithLockedWheelsItStopsInTheDistanceThatKineticFrictionGives) {
  for (const double friction : {0.5, usual.kinetic_friction}) {
    for (const double speed : {8.0, 13.0, 18.0}) {
      Yard yard(speed, {.static_friction = friction + 0.2, .kinetic_friction = friction});
      yard.run(0.3, {.brake = 1});
      for (const Wheel& wheel : yard.car.wheels()) EXPECT_EQ(wheel.spin, 0);
      yard.run(5, {.brake = 1});
      const double expected = speed * speed / (2 * friction * gravity);
      EXPECT_NEAR(yard.car.motion().pos.x, expected, 0.05 * expected) << speed;
    }
  }
}

TEST(Car, TooMuchTorqueSpinsTheWheels) {
  Yard gentle;
  gentle.run(0.5, {.throttle = 0.7});
  EXPECT_EQ(gentle.sliding(), 0);
  for (const Wheel& wheel : gentle.car.wheels()) EXPECT_NEAR(wheel.spin * usual.wheel_radius, gentle.car.speed(), 0.05);

  Yard fierce(0, {.engine_torque = {2000, 2000}});
  fierce.run(0.5, {.throttle = 1});
  EXPECT_EQ(fierce.sliding(), 4);
  for (const Wheel& wheel : fierce.car.wheels()) EXPECT_GT(wheel.spin * usual.wheel_radius, 2 * fierce.car.speed());
  EXPECT_NEAR(fierce.car.speed(), 0.5 * usual.kinetic_friction * gravity, 0.3);
}

TEST(Car, SteeringOnlyTurnsTheFrontWheels) {
  Yard yard;
  yard.run(1, {.steer = 1});
  EXPECT_GT(yard.car.wheels()[0].steer, yard.car.wheels()[1].steer);
  EXPECT_GT(yard.car.wheels()[1].steer, 0.4);
  EXPECT_EQ(yard.car.wheels()[2].steer, 0);
  EXPECT_NEAR(yard.car.heading().y, 0, 1e-6);
}

TEST(Car, ASlowTurnFollowsItsWheels) {
  Yard yard(3);
  yard.run(1, {.steer = 0.5});
  EXPECT_EQ(yard.sliding(), 0);
  EXPECT_NEAR(yard.car.speed() / yard.car.motion().spin.z, usual.wheelbase / std::tan(usual.lock / 2), 0.1);
}

TEST(Car, ATurnTakenTooFastSlidesAndDoesNotRoll) {
  for (const double speed : {12.0, 19.0, 30.0}) {
    Yard yard(speed);
    yard.run(0.4, {.steer = 1});
    EXPECT_GE(yard.sliding(), 2);
    for (int step = 0; step < 400; ++step) {
      yard.step({.steer = step < 150 ? 1.0 : -1.0});
      ASSERT_LT(yard.lean(), 0.15) << speed;
    }
  }
}

TEST(Car, ItStillSlidesAndDoesNotRollOnceTheInnerWheelsHaveLifted) {
  for (const double kick : {1.0, 1.5, 2.0}) {
    Yard yard(16);
    yard.run(0.4, {.steer = 0.5});
    Motion kicked = yard.car.motion();  // as by a kerb under the inner wheels
    kicked.spin += kicked.turn * Vec3(kick, 0, 0);
    kicked.vel.z += kick * usual.track / 2;
    yard.car.put(kicked);
    int slid_on_two = 0;
    for (int step = 0; step < 400; ++step) {
      yard.step({.steer = 0.5});
      const auto& wheels = yard.car.wheels();
      if (wheels[0].load == 0 && wheels[2].load == 0 && yard.sliding() == 2) ++slid_on_two;
      ASSERT_LT(yard.lean(), 0.6) << kick;
    }
    EXPECT_GT(slid_on_two, 20);
    yard.run(3, {.brake = 1});
    EXPECT_LT(yard.lean(), 0.01);
  }
}

}  // namespace car_test
}  // namespace baize::games::rally
