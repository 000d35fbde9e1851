#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/glass.hpp"
#include "vision/background/background.hpp"
#include "vision/frame.hpp"
#include "vision/measure/sighting.hpp"

namespace baize::vision {

/// All that knows what one kind of cue looks like: taped, or bare.
class Spotter {
 public:
  virtual ~Spotter() = default;

  /// Searches the whole frame for a few places that are worth measuring, the likeliest first.
  virtual std::vector<Expectation> candidates(const Frame& frame, const std::optional<GlassDisc>& ball) = 0;

  /// Nothing if what lies near the expected axis is not a cue.
  virtual std::optional<Sighting> measure(const Frame& frame, const Expectation& expected,
                                          const std::optional<GlassDisc>& ball) = 0;
};

/// The spotter for a cue with no tape. The background must outlive it.
std::unique_ptr<Spotter> make_bare_spotter(const calibration::Calibration& calibration, const CueTape& tape,
                                           const Background& background);

}  // namespace baize::vision
