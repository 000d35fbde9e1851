#pragma once

#include <optional>
#include <span>

namespace baize::vision {

/// The standard deviation of an even smear, as a share of its length.
constexpr double smear_sigmas = 0.3;

/// Where evenly spaced levels climb most steeply.
struct Step {
  double index = 0;
  double sigma = 0;  ///< of the index, where `step_noise` is 1
};

/// The step that is nearest to `index`, in levels smoothed by a Gaussian of `scale` indices. It rests on nothing beyond
/// three times that scale, so neither shading nor what lies further along moves it. Nothing if no climb is within
/// `reach` indices, or if the levels end too near it.
std::optional<Step> find_step(std::span<const float> levels, double index, double scale, double reach);

/// The noise that would move a step at this scale, judged on levels that are mostly smooth. A camera's noise is not the
/// same at every scale.
double step_noise(std::span<const float> levels, double scale);

}  // namespace baize::vision
