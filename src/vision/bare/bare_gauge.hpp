#pragma once

#include <optional>

#include "vision/bare/cue_end.hpp"
#include "vision/cue.hpp"
#include "vision/measure/sighting.hpp"

namespace baize::vision {

/// Measures a bare cue in a strip of the frame: the shaft's line from its outline, then where it ends.
class BareGauge {
 public:
  BareGauge(const CameraModel& camera, const CueTape& tape);

  /// Nothing if what lies near the expected axis is not a cue with its tip in view.
  std::optional<Sighting> measure(const Picture& image, const Expectation& expected);

 private:
  double place_end_mm(const CueEnd& end, const Axis& axis, bool still);

  CameraModel camera_;
  std::optional<Colour> own_shaft_;
  double leather_mm_ = 5;  ///< tips are 3 to 7 mm thick; this one's is learned
};

}  // namespace baize::vision
