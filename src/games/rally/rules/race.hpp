#pragma once

#include <span>
#include <vector>

#include "games/rally/rules/car.hpp"
#include "games/rally/rules/course.hpp"
#include "games/rally/rules/splits.hpp"

namespace baize::games::rally {

/// Cars and balls on the course, from the start to the flag. The same controls give the same race.
class Race {
 public:
  /// What the others have to finish in, once one has.
  static constexpr double grace_seconds = 30;
  /// After this long for each lap, the race is given up.
  static constexpr double most_lap_seconds = 60;
  /// An overturned car is reset after this long, if its driver has not asked.
  static constexpr double rescue_seconds = 3;

  /// Car `pole` has the first place on the grid, and the others follow in turn. The course has to outlive it.
  Race(const Course& course, int cars, int laps, int pole = 0);

  /// Takes each car's controls.
  std::vector<Bump> step(std::span<const Controls> controls);
  /// Stands a car on its wheels at the last checkpoint that it passed, clear of everything else.
  void reset(int car);

  const Course& course() const { return *course_; }
  double seconds() const { return steps_ * step_seconds; }
  double seconds_left() const { return ends_at_ - seconds(); }
  bool finished(int car) const { return splits_.at(car).laps() >= laps_; }
  bool over() const;

  const std::vector<Car>& cars() const { return cars_; }
  std::vector<Motion> balls() const;
  const std::vector<Splits>& splits() const { return splits_; }
  /// Unlike its splits, this goes on counting after a car has finished.
  int gates_passed(int car) const { return progress_.at(car).gates; }

 private:
  struct Progress {
    int gates = 0;
    double overturned_seconds = 0;
  };

  void time_car(int car, Vec2 from);
  double room_at(Vec2 place, int car) const;

  const Course* course_;
  World world_;
  std::vector<Car> cars_;
  std::vector<World::Body> balls_;
  std::vector<Splits> splits_;
  std::vector<Progress> progress_;
  int laps_;
  int steps_ = 0;
  double ends_at_;
};

}  // namespace baize::games::rally
