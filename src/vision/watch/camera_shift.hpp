#pragma once

#include <span>

#include <opencv2/core.hpp>

#include "calibration/camera_model.hpp"
#include "vision/watch/patch_finder.hpp"

namespace baize::vision {

/// How far a camera is from where it was calibrated: its turns about its own three axes, and its rise. Each is a
/// multiple of the most that is tolerated, so a shift longer than 1 is a knock. A slide to one side shows as a turn.
using CameraShift = cv::Vec4d;

struct ShiftFit {
  CameraShift shift;
  std::size_t agreeing = 0;  ///< of the patches
  std::size_t corners = 0;   ///< among those
};

/// The shift that explains the offsets of the most patches. The rest were mistaken for something else.
ShiftFit fit_shift(const calibration::CameraModel& camera, std::span<const FoundPatch> patches, double pixel_mm);

}  // namespace baize::vision
