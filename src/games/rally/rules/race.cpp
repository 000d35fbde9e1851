#include "games/rally/rules/race.hpp"

#include <algorithm>
#include <cmath>

namespace baize::games::rally {
namespace {

constexpr double ball_mass = 45;  // a ninth of a car: it gives way, and is felt
// A car with a wheel on a checkpoint's end has passed it, and so has one that scrapes along the cushion.
constexpr double gate_margin = 1.2;

}  // namespace

Race::Race(const Course& course, int cars, int laps, int pole)
    : course_(&course), splits_(cars), progress_(cars), laps_(laps), ends_at_(laps * most_lap_seconds) {
  world_.add_cushions(table_corner);
  for (const Ramp& ramp : course.ramps) {
    std::vector<Vec3> corners(ramp.foot.begin(), ramp.foot.end());
    corners.insert(corners.end(), ramp.deck.begin(), ramp.deck.end());
    world_.add_ramp(corners);
  }
  for (const Wall& wall : course.walls) world_.add_wall(wall.middle, {wall.half_size(), chalk_size / 2});
  balls_.reserve(course.balls.size());
  for (const Vec2 place : course.balls) balls_.push_back(world_.add_ball(ball_mass, ball_radius, place));
  for (int index = 0; index < cars; ++index) {
    Car& car = cars_.emplace_back(world_);
    car.put(car.standing(course.grid_place((index + cars - pole) % cars), course.post(0).way));
  }
}

bool Race::over() const {
  return seconds_left() <= 0 || std::ranges::all_of(splits_, [&](const Splits& car) { return car.laps() >= laps_; });
}

std::vector<Motion> Race::balls() const {
  std::vector<Motion> motions;
  motions.reserve(balls_.size());
  for (const World::Body ball : balls_) motions.push_back(world_.motion(ball));
  return motions;
}

std::vector<Bump> Race::step(std::span<const Controls> controls) {
  std::array<Vec2, most_cars> before{};
  for (std::size_t car = 0; car < cars_.size(); ++car) {
    before.at(car) = cars_[car].motion().pos;
    cars_[car].drive(controls[car]);
  }
  std::vector<Bump> bumps = world_.step();
  for (int car = 0; car < std::ssize(cars_); ++car) {
    time_car(car, before.at(car));
    double& lain = progress_[car].overturned_seconds;
    lain = cars_[car].overturned() ? lain + step_seconds : 0;
    if (lain > rescue_seconds) reset(car);
  }
  ++steps_;
  return bumps;
}

/// A checkpoint counts from either side, so that one who has missed it need only turn back through it.
void Race::time_car(int car, Vec2 from) {
  const Post& gate = course_->post(course_->gate_after(progress_[car].gates));
  const Vec2 to = cars_[car].motion().pos;
  const double was = glm::dot(from - gate.at, gate.way);
  const double is = glm::dot(to - gate.at, gate.way);
  if ((was < 0) == (is < 0) || glm::distance(to, gate.at) > course_->half_road + gate_margin) return;
  ++progress_[car].gates;
  if (finished(car)) return;
  splits_[car].ms.push_back(static_cast<int>(std::lround(1000 * (seconds() + step_seconds * was / (was - is)))));
  if (finished(car)) ends_at_ = std::min(ends_at_, seconds() + grace_seconds);
}

double Race::room_at(Vec2 place, int car) const {
  constexpr double enough = 3.3;  // between the centres of two cars, whichever way they face
  double room = enough;
  for (const Motion& ball : balls()) room = std::min(room, glm::distance(place, Vec2(ball.pos)));
  for (const Car& other : cars_) {
    if (&other != &cars_.at(car)) room = std::min(room, glm::distance(place, Vec2(other.motion().pos)));
  }
  return room;
}

void Race::reset(int car) {
  constexpr double drop = 0.4;
  const int gate = course_->gate_after(gates_passed(car) - 1);
  std::vector<Post> places;
  for (const int back : {0, 2, 4}) {
    const Post& here = course_->post(gate - back);
    for (const double side : {0.0, 2.0, -2.0}) places.push_back({here.beside(side), here.way, here.bend});
  }
  const Post clearest = std::ranges::max(places, {}, [&](const Post& place) { return room_at(place.at, car); });
  Motion motion = cars_.at(car).standing(clearest.at, clearest.way);
  motion.pos.z += drop;
  cars_.at(car).put(motion);
  progress_.at(car).overturned_seconds = 0;
}

}  // namespace baize::games::rally
