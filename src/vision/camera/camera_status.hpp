#pragma once

#include <string>

namespace baize::vision {

enum class CameraState {
  starting,  ///< nothing is known yet
  working,
  not_found,  ///< never there, or unplugged
  no_permission,
  unusable,  ///< not a camera, or another program has it
  stalled,
  wrong_size,  ///< it gives no picture of the calibration's size
  clip_ended,
  covered,  ///< frames come, and show nothing of the table
  moved,    ///< the screen is not where it was in its view; the cue is still followed
};

struct CameraStatus {
  CameraState state = CameraState::starting;
  std::string detail;  ///< one whole line for the owner: what is in use, or what is wrong and its remedy

  bool operator==(const CameraStatus&) const = default;
};

}  // namespace baize::vision
