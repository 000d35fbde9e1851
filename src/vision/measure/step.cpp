#include "vision/measure/step.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "calibration/ranks.hpp"

namespace baize::vision {
namespace {

/// The first three derivatives of the smoothed levels.
struct Slopes {
  double first = 0;
  double second = 0;
  double third = 0;
};

std::optional<Slopes> slopes_at(std::span<const float> levels, double index, double scale) {
  const int first = static_cast<int>(std::ceil(index - 3.5 * scale));
  const int last = static_cast<int>(std::floor(index + 3.5 * scale));
  if (first < 0 || last >= std::ssize(levels)) return std::nullopt;
  Slopes slopes;
  for (int i = first; i < last; ++i) {
    const double x = (i + 0.5 - index) / scale;
    const double bell = std::exp(-x * x / 2);
    const double climb = levels[i + 1] - levels[i];
    slopes.first += climb * bell;
    slopes.second += climb * bell * x / scale;
    slopes.third += climb * bell * (x * x - 1) / (scale * scale);
  }
  return slopes;
}

}  // namespace

std::optional<Step> find_step(std::span<const float> levels, double index, double scale, double reach) {
  constexpr int most_rounds = 8;
  constexpr double settled = 0.02;
  const double start = index;
  for (int round = 0; round < most_rounds && std::abs(index - start) <= reach; ++round) {
    const auto slopes = slopes_at(levels, index, scale);
    if (!slopes || slopes->first <= 0) return std::nullopt;
    // Newton's method on the logarithm of the steepness, which a blurred step makes a parabola.
    const double lean = slopes->second / slopes->first;
    const double bend = lean * lean - slopes->third / slopes->first;
    const double move = bend * scale > std::abs(lean) ? lean / bend : std::copysign(scale, lean);
    index += move;
    if (std::abs(move) < settled * scale) return Step{index, 1 / -slopes->third};
  }
  return std::nullopt;
}

double step_noise(std::span<const float> levels, double scale) {
  constexpr double sigmas_at_one_third = 0.42;  // a third of a normal distribution's values are smaller
  const int reach = static_cast<int>(3 * scale);
  std::vector<float> kernel;
  for (int i = -reach; i < reach; ++i) {
    const double x = (i + 0.5) / scale;
    kernel.push_back(static_cast<float>(std::exp(-x * x / 2) * x / scale));
  }
  std::vector<float> bends{0};
  for (std::size_t first = 0; first + kernel.size() < levels.size(); first += 2) {
    float bend = 0;
    for (std::size_t i = 0; i < kernel.size(); ++i) bend += kernel[i] * (levels[first + i + 1] - levels[first + i]);
    bends.push_back(std::abs(bend));
  }
  return calibration::nth_least(bends, bends.size() / 3) / sigmas_at_one_third;
}

}  // namespace baize::vision
