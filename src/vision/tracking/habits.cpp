#include "vision/tracking/habits.hpp"

#include <cmath>

namespace baize::vision {

Expectancy expectancy(std::span<const Habit> habits, double value) {
  double density = 0;
  double peak = 0;
  double weight = 0;
  double pull = 0;
  for (const Habit& habit : habits) {
    const auto density_at = [&](double at) {
      return habit.share / habit.sigma * std::exp(-std::min(std::pow((at - habit.mean) / habit.sigma, 2), 1e3) / 2);
    };
    const double here = density_at(value);
    density += here;
    peak += density_at(habits[0].mean);
    weight += here / (habit.sigma * habit.sigma);
    pull += here * habit.mean / (habit.sigma * habit.sigma);
  }
  return {-2 * std::log(density / peak), pull / weight, weight / density};
}

}  // namespace baize::vision
