#pragma once

#include <optional>

#include "core/glass.hpp"
#include "vision/bare/cue_end.hpp"
#include "vision/cue.hpp"
#include "vision/measure/sighting.hpp"

namespace baize::vision {

/// Measures a bare cue in a strip of the frame: the shaft's line from its outline, then where it ends.
class BareGauge {
 public:
  BareGauge(const CameraModel& camera, const CueTape& tape);

  /// Nothing if what lies near the expected axis is not a cue. Only one that is being followed may have its tip hidden.
  std::optional<Sighting> measure(const Picture& image, const Expectation& expected, const Colour& cloth,
                                  const std::optional<GlassDisc>& ball);

 private:
  Place guess_tip(const EndFinder& finder, const Axis& last) const;
  Place place_tip(const CueEnd& end, const EndGuess& guess, const Expectation& expected);

  CameraModel camera_;
  std::optional<Colour> own_shaft_;
  TipLook look_;
};

}  // namespace baize::vision
