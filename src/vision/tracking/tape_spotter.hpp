#pragma once

#include <algorithm>
#include <limits>

#include "vision/measure/tape_gauge.hpp"
#include "vision/search/cue_finder.hpp"
#include "vision/tracking/spotter.hpp"

namespace baize::vision {

/// Knows a cue by its bands.
class TapeSpotter final : public Spotter {
 public:
  TapeSpotter(const CameraModel& camera, const CueTape& tape) : finder_(camera, tape), gauge_(camera, tape) {
    for (std::size_t i = 1; i < tape.bands_mm.size(); ++i) {
      least_gap_mm_ = std::min(least_gap_mm_, tape.bands_mm[i] - tape.bands_mm[i - 1]);
    }
  }

  std::vector<Expectation> candidates(const Frame& frame, const std::optional<GlassDisc>& ball) override {
    return finder_.candidates(frame, ball);
  }

  std::optional<Sighting> measure(const Frame& frame, const Expectation& expected,
                                  const std::optional<GlassDisc>& /*ball*/) override {
    auto sighting = gauge_.measure(frame.image, expected);
    if (sighting && is_butt(*sighting, expected)) return std::nullopt;
    return sighting;
  }

 private:
  /// One band alone could be any of them. If it puts the tip a band's gap further back than it was, it is a rear band
  /// of a cue whose front is hidden.
  bool is_butt(const Sighting& sighting, const Expectation& expected) const {
    constexpr double gap_share = 0.75;
    const double back_mm = (sighting.axis.tip - expected.axis.tip).dot(expected.axis.back);
    return sighting.bands == 1 && back_mm - std::max(-expected.travel_mm, 0.0) > gap_share * least_gap_mm_;
  }

  CueFinder finder_;
  TapeGauge gauge_;
  double least_gap_mm_ = std::numeric_limits<double>::infinity();  ///< between neighbouring bands
};

}  // namespace baize::vision
