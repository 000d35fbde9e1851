#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "vision/camera/camera_status.hpp"
#include "vision/camera/v4l2/reconnecting_camera.hpp"

namespace baize::vision {

/// What one look at a camera showed.
struct CameraSurvey {
  CameraStatus status;  ///< `working`, or why not
  std::string name;     ///< as the camera calls itself; empty if none could be opened
  std::filesystem::path node;
  bool standing_in = false;  ///< it is not the calibrated one
  cv::Size size;             ///< the wanted one, or its best if it has not that
  double offered_hz = 0;     ///< 0 if the driver does not say
  std::optional<double> measured_hz;
};

/// Looks at the camera that a ReconnectingCamera would take. With `measure` it streams for a second and a half, with
/// the wanted controls, and then sets the camera as it found it. Without, it disturbs no program that is using it.
/// While the calibrated camera is absent the status says so, and any other is described but never switched on.
CameraSurvey survey_camera(const WantedCamera& wanted, bool measure);

}  // namespace baize::vision
