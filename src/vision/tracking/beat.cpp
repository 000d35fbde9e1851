#include "vision/tracking/beat.hpp"

#include <algorithm>
#include <cmath>

namespace baize::vision {

Beat Beat::fit(std::span<const NumberedStamp> stamps, double expected_period_s, double weight) {
  NumberedStamp sum;
  for (const auto& [number, t] : stamps) sum = {sum.number + number, sum.t + t};
  const auto count = static_cast<double>(stamps.size());
  const NumberedStamp middle{sum.number / count, sum.t / count};
  double products = weight * expected_period_s;
  double squares = weight;
  for (const auto& [number, t] : stamps) {
    products += (number - middle.number) * (t - middle.t);
    squares += std::pow(number - middle.number, 2);
  }
  return {middle, products / squares};
}

double Beat::miss_s(std::span<const NumberedStamp> stamps) const {
  double worst = 0;
  for (const auto& [number, t] : stamps) worst = std::max(worst, std::abs(t - at(number)));
  return worst;
}

}  // namespace baize::vision
