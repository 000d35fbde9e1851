#pragma once

#include <cstdint>

#include "games/rally/rules/helm.hpp"
#include "games/rally/rules/race.hpp"

namespace baize::games::rally {

/// The computer at the wheel, at a level from 1 to 5. Every level has the same car.
class Driver {
 public:
  Driver(int car, int level, std::uint64_t seed);

  /// Once for each step. It resets a car that is overturned, or is getting nowhere.
  Controls drive(Race& race);

 private:
  double speed_from(const Course& course, int here) const;

  int car_;
  double top_speed_;
  double cornering_;  ///< m/s²
  double phase_;      ///< of its wandering across the road
  Helm helm_;
  int gates_ = 0;
  double gained_at_ = 0;  ///< when it last passed a checkpoint, or was reset
};

/// The post nearest to a car, on the stretch that leads to its next checkpoint.
int post_reached(const Race& race, int car);

/// A whole race among the computer's drivers.
std::vector<Splits> race_out(const Course& course, std::span<const int> levels, int laps, int pole, std::uint64_t seed);

}  // namespace baize::games::rally
