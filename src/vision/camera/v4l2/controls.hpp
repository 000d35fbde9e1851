#pragma once

#include <cstdint>
#include <optional>

#include "calibration/camera_controls.hpp"

namespace baize::vision {

struct ControlRange {
  int least = 0;
  int most = 0;
};

/// A camera's controls, by their V4L2 ids. Any of them may be missing, and any may refuse.
class Controls {
 public:
  virtual ~Controls() = default;

  virtual std::optional<ControlRange> range(std::uint32_t id) const = 0;
  virtual std::optional<int> get(std::uint32_t id) const = 0;
  /// False if it is missing or refuses.
  virtual bool set(std::uint32_t id, int value) = 0;
};

/// Hands exposure, gain, white balance and focus to the camera.
void set_automatic(Controls& controls);

/// Sets what set-up once fixed, as far as this camera lets it. Names that it does not know are passed over. Call it on
/// opening and after each frame, with the number that have come: a C920 loses its controls as the stream starts, and
/// an Arducam ignores manual exposure until automatic has been on and off again.
void restore(Controls& controls, const calibration::CameraControls& fixed, long frames);

/// Those that are not on automatic, as the camera has rounded them.
calibration::CameraControls held_controls(const Controls& controls);

/// Nothing if the camera does not tell. On automatic, many tell only the last value that was set.
std::optional<double> exposure_ms(const Controls& controls);
std::optional<double> exposure_ms(const calibration::CameraControls& fixed);

}  // namespace baize::vision
