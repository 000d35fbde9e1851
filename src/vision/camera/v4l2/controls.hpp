#pragma once

#include <cstdint>
#include <optional>

#include <linux/videodev2.h>

#include "calibration/calibration.hpp"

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

/// A value, and the switch that leaves it to the camera. The names are stored in calibrations.
struct Setting {
  const char* name;
  std::uint32_t value;
  std::uint32_t automatic;
  int off = 0;
  int on = 1;

  void release(Controls& controls) const;
  /// False, with the setting left to the camera, if it cannot be held.
  bool hold(Controls& controls, int at) const;
  /// Holds it at what the camera says that it is, which on automatic may be a mere default.
  bool freeze(Controls& controls) const;
  /// Nothing while it is left to the camera.
  std::optional<int> held(const Controls& controls) const;
};

namespace setting {

constexpr double exposure_unit_s = 1e-4;  // V4L2's
// Webcams have no iris, and most call their automatic exposure "aperture priority".
constexpr Setting exposure{"exposure", V4L2_CID_EXPOSURE_ABSOLUTE, V4L2_CID_EXPOSURE_AUTO, V4L2_EXPOSURE_MANUAL,
                           V4L2_EXPOSURE_APERTURE_PRIORITY};
/// In the sensor's own unit, for a camera that has no other, such as a PS3 Eye.
constexpr Setting raw_exposure{"raw_exposure", V4L2_CID_EXPOSURE, exposure.automatic, exposure.off, exposure.on};
constexpr Setting gain{"gain", V4L2_CID_GAIN, V4L2_CID_AUTOGAIN};
constexpr Setting white_balance{"white_balance", V4L2_CID_WHITE_BALANCE_TEMPERATURE, V4L2_CID_AUTO_WHITE_BALANCE};
constexpr Setting focus{"focus", V4L2_CID_FOCUS_ABSOLUTE, V4L2_CID_FOCUS_AUTO};

}  // namespace setting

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
