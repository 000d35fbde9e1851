#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>

#include "calibration/calibration.hpp"
#include "vision/camera/camera_status.hpp"
#include "vision/camera/v4l2/camera.hpp"

namespace baize::vision {

struct WantedCamera {
  std::optional<std::filesystem::path> only;  ///< this device and no other
  std::filesystem::path calibrated;           ///< or else this one; if it is empty, the likeliest
  std::optional<cv::Size> size;               ///< with none, the size that suits tracking
  calibration::CameraControls controls;       ///< set at each opening
};

/// Opens the node of the wanted camera, and never another in its place. `model` is its name, once it has worked; a
/// camera that is known by no more than a number is then followed to another. Throws CameraFault.
CameraNode open_wanted(const WantedCamera& wanted, const std::optional<std::string>& model);

/// Keeps a camera streaming: finds it, notices when it stalls or leaves, and takes it back. It has no thread.
class ReconnectingCamera {
 public:
  explicit ReconnectingCamera(WantedCamera wanted) : wanted_(std::move(wanted)) {}

  /// The newest frame, or nothing after a tenth of a second without one, so a loop around this never spins.
  std::optional<Frame> next();

  /// The controls to set at each opening from now on.
  void keep_controls(calibration::CameraControls controls) { wanted_.controls = std::move(controls); }

  CameraStatus status() const;
  /// The camera that gave the frame, until the next call.
  Camera& camera() { return camera_.value(); }
  /// Whether that frame was the first since the camera was opened.
  bool fresh() const { return frames_ == 1; }
  /// Whether the last frame is too old to say anything of the present.
  bool silent() const;

 private:
  std::optional<Frame> read();
  void open();

  WantedCamera wanted_;
  CameraStatus status_;
  std::filesystem::path stalled_;  ///< the last camera that did so
  std::optional<Camera> camera_;
  std::optional<std::string> model_;  ///< once a camera has worked: a calibration would be wrong for any other
  long frames_ = 0;
  int silence_ = 0;
  double next_search_t_ = 0;
};

}  // namespace baize::vision
