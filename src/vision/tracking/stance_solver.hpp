#pragma once

#include <span>

#include "vision/tracking/stance.hpp"

namespace baize::vision {

/// The shutter's readout, as a share of the first guess. A global shutter has none.
struct Readout {
  double mean = 1;
  double sigma = 0.5;
};

/// What is believed of a stance before any view, apart from the habits of height and elevation.
struct StancePrior {
  /// For the cue that these marks are on.
  StancePrior(std::span<const Mark> marks, const Readout& known_readout);

  /// Takes over what a solution has told of the readout and of the marks' places, which outlast a stance.
  void inherit(const Stance& stance, const Stance::Matrix& covariance);

  Stance::Vector mean;
  Stance::Matrix information;  ///< the inverse of the covariance
};

/// A stance, and how well the views and the prior bear it out.
struct StanceSolution {
  Stance stance;
  double cost = 0;             ///< before the last step: the squared errors, in standard deviations
  Stance::Matrix information;  ///< of the views and the prior, without the habits

  /// Of the stance, if only the loosest habits of a cue in play are trusted.
  Stance::Matrix covariance() const;
};

/// One step of Gauss-Newton, with each view's own travel and tremor solved away. A mark that misses by `outlier_sigmas`
/// counts half.
StanceSolution improve(const Stance& stance, std::span<const StanceView> views, const StancePrior& prior,
                       double outlier_sigmas);

/// How badly a stance explains one view: its squared errors, less what noise would give.
double misfit(const Stance& stance, const StanceView& view);

}  // namespace baize::vision
