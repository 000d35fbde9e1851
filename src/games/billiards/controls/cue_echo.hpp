#pragma once

#include <vector>

#include "vision/cue.hpp"

namespace baize::games::billiards {

/// Tells when the camera has taken the drawn cue for a real one with no tape. The tracker knows better once it has a
/// copy of the screen, but that comes up to a second after a finger has moved the cue, and in a window never.
class CueEcho {
 public:
  /// The drawn cue is on show there.
  void note(GlassPoint tip, double azimuth, double now);
  bool explains(const vision::CuePose& pose, double now) const;

 private:
  struct Shown {
    GlassPoint tip;
    double azimuth;
    double until;
  };

  std::vector<Shown> shown_;
};

}  // namespace baize::games::billiards
