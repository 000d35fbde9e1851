#pragma once

#include <optional>

#include "vision/cue.hpp"
#include "vision/measure/colour.hpp"
#include "vision/measure/sighting.hpp"
#include "vision/picture.hpp"

namespace baize::vision {

/// Measures a taped cue in a strip of the frame: the shaft's line from its outline, then which band is which.
class TapeGauge {
 public:
  TapeGauge(const CameraModel& camera, const CueTape& tape);

  /// Nothing if what lies near the expected axis is not a cue.
  std::optional<Sighting> measure(const Picture& image, const Expectation& expected) const;

 private:
  CameraModel camera_;
  CueTape tape_;
  Tapeness tapeness_;
};

}  // namespace baize::vision
