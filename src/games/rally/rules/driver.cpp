#include "games/rally/rules/driver.hpp"

#include <algorithm>
#include <cmath>

#include "games/chance/dice.hpp"

namespace baize::games::rally {
namespace {

// By level.
constexpr std::array top_speeds{6.2, 7.4, 8.8, 10.6, 15.0};
constexpr std::array cornerings{4.2, 5.3, 6.8, 8.6, 12.5};

constexpr double braking = 6;       // m/s² that it counts on
constexpr double lost_seconds = 9;  // twice what a beginner takes from one checkpoint to the next

/// How far to the left of the road's middle to drive: beside a car that is in the way, or else as it likes.
double lane_at(const Post& road, const Race& race, const Car& own, double liked) {
  constexpr double berth = 2.4;
  constexpr double alongside = -2.5;
  double sight = 7;
  const Vec2 place = own.motion().pos;
  const auto lane_of = [&](Vec2 point) {
    // On a bend, what is further along is also further in.
    const double along = glm::dot(point - road.at, road.way);
    return glm::dot(point - road.at, left_of(road.way)) - road.bend * along * along / 2;
  };
  double lane = liked;
  for (const Car& other : race.cars()) {
    const double ahead = glm::dot(Vec2(other.motion().pos) - place, road.way);
    const double its = lane_of(other.motion().pos);
    if (&other == &own || ahead < alongside || ahead > sight || std::abs(its - liked) > berth) continue;
    if (other.speed() > own.speed() + 1) continue;
    const bool hugs_a_side = std::abs(its) > 0.6 && ahead > -alongside;
    lane = its + std::copysign(berth, hugs_a_side ? -its : lane_of(place) - its);
    sight = ahead;
  }
  // Between walls the whole car has to stay on the road.
  const Course& course = race.course();
  const double widest = course.half_road - (course.walls.empty() ? 0 : own.build().half_size.y);
  return std::clamp(lane, -widest, widest);
}

}  // namespace

int post_reached(const Race& race, int car) {
  const Course& course = race.course();
  const Vec2 place = race.cars().at(car).motion().pos;
  const auto away = [&](int index) { return glm::distance(place, course.post(index).at); };
  int nearest = course.gate_after(race.gates_passed(car));
  for (int index = nearest - 1; index > course.gate_after(race.gates_passed(car) - 1) - 6; --index) {
    if (away(index) < away(nearest)) nearest = index;
  }
  return nearest;
}

Driver::Driver(int car, int level, std::uint64_t seed)
    : car_(car),
      top_speed_(top_speeds.at(level - 1)),
      cornering_(cornerings.at(level - 1)),
      phase_(Dice(seed, car).angle()) {}

/// The most from which it can still slow down for each bend ahead.
double Driver::speed_from(const Course& course, int here) const {
  double squared = std::pow(course.pace * top_speed_, 2);
  for (int index = here + 1; index < here + 14; ++index) {
    const double room = glm::distance(course.post(here).at, course.post(index).at);
    const double bend = std::abs(course.post(index).bend);
    if (bend > 0) squared = std::min(squared, course.pace * course.pace * cornering_ / bend + 2 * braking * room);
  }
  return std::sqrt(squared);
}

Controls Driver::drive(Race& race) {
  const Course& course = race.course();
  const Car& car = race.cars().at(car_);
  const bool lies = car.overturned() && glm::length(car.motion().vel) < 1;
  const bool gives_up = lies || race.seconds() - gained_at_ > lost_seconds / (course.pace * course.pace);
  if (gives_up) race.reset(car_);
  if (gives_up || race.gates_passed(car_) != gates_) gained_at_ = race.seconds();
  gates_ = race.gates_passed(car_);

  const Vec2 place = car.motion().pos;
  const int here = post_reached(race, car_);
  const Post& gate = course.post(course.gate_after(gates_));
  if (here == course.gate_after(gates_) && glm::dot(place - gate.at, gate.way) > 0) {  // it has gone by outside
    return helm_.towards(car, gate.at - place, top_speeds.front());
  }
  const double sight = 3 + 0.25 * std::abs(car.speed());
  int ahead = here + 2;
  while (ahead < here + 12 && glm::distance(place, course.post(ahead).at) < sight) ++ahead;
  const double lane = lane_at(course.post(here), race, car, 0.9 * std::sin(phase_ + 0.07 * here));
  return helm_.towards(car, course.post(ahead).beside(lane) - place, speed_from(course, here));
}

std::vector<Splits> race_out(const Course& course, std::span<const int> levels, int laps, int pole,
                             std::uint64_t seed) {
  Race race(course, static_cast<int>(levels.size()), laps, pole);
  std::vector<Driver> drivers;
  for (const int level : levels) drivers.emplace_back(static_cast<int>(drivers.size()), level, seed);
  std::vector<Controls> controls(levels.size());
  while (!race.over()) {
    std::ranges::transform(drivers, controls.begin(), [&](Driver& driver) { return driver.drive(race); });
    race.step(controls);
  }
  return race.splits();
}

}  // namespace baize::games::rally
