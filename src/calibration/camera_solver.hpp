#pragma once

#include <optional>
#include <span>

#include "calibration/camera_model.hpp"
#include "core/glass.hpp"

namespace baize::calibration {

/// A known point of the glass, and where the camera saw it.
struct Corner {
  GlassPoint glass;
  PixelPoint pixel;
};

struct CameraFit {
  CameraModel camera;
  int corners_used = 0;  ///< the rest lay too far from the fit to be believed
  double rms_px = 0;     ///< over the corners used
  double rms_mm = 0;     ///< the same on the glass
  /// The most by which the lens departs from the model, on the glass, out to just beyond the outermost corners. Noise
  /// and stray corners hardly count.
  double misfit_mm = 0;

  /// The lens's height by the picture alone, if the picture rules out the height that was given.
  std::optional<double> contradicting_height_mm;
  /// Whether a height that was a quarter out would have been noticed. Not so from almost straight above.
  bool height_checked = false;
};

/// Fits the lens and the camera's place to one view of a plane. A square-on view cannot tell a near wide lens from a
/// far narrow one, so the lens's measured height joins the corners as evidence. Nothing if the corners are too few or
/// are no view of a plane from above.
std::optional<CameraFit> fit_camera(std::span<const Corner> corners, cv::Size picture, double height_mm);

}  // namespace baize::calibration
