#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "calibration/calibration.hpp"
#include "vision/camera/camera_status.hpp"
#include "vision/frame.hpp"

namespace baize::vision {

struct CameraChoice {
  std::string device;  ///< as Calibration::device
  std::string name;    ///< as the camera calls itself

  bool operator==(const CameraChoice&) const = default;
};

/// The cameras of a table that is being set up, before there is a calibration to track with. No call waits.
class LiveCamera {
 public:
  LiveCamera() = default;
  LiveCamera(const LiveCamera&) = delete;
  LiveCamera& operator=(const LiveCamera&) = delete;
  virtual ~LiveCamera() = default;

  /// Those that are plugged in now, the likeliest first.
  virtual std::vector<CameraChoice> choices() const = 0;
  /// Streams from this one, at the size and rate that suit tracking best, with its controls on automatic.
  virtual void open(const std::string& device) = 0;
  virtual CameraStatus status() const = 0;
  /// The frames since the last call, oldest first, on the clock of monotonic_seconds(). Only the newest few are kept.
  /// They are decoded already, and none is damaged.
  virtual std::vector<Frame> take_frames() = 0;

  /// Begins to fix focus on what the camera sees now, which takes a few seconds. All else goes back on automatic.
  virtual void fix_focus() = 0;
  /// Likewise for exposure and white balance. Focus stays as it is.
  virtual void fix_light() = 0;
  /// All that is fixed, once the last of those is done.
  virtual std::optional<calibration::CameraControls> fixed_controls() const = 0;
};

/// The machine's V4L2 cameras, read on a thread of their own. With `only`, just that device is offered. No camera is
/// held until one is opened, and it is let go when this object ends.
std::unique_ptr<LiveCamera> make_live_camera(std::optional<std::filesystem::path> only);

}  // namespace baize::vision
