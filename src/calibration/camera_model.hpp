#pragma once

#include <optional>

#include <opencv2/core.hpp>

#include "core/glass.hpp"

namespace baize::calibration {

/// A place in the camera's picture, px: u to the right and v down, from the centre of the top-left pixel.
struct PixelPoint {
  double u = 0;
  double v = 0;
};

/// A point or a direction in the frame of the glass, mm, with z up from the screen.
using Vec3 = cv::Vec3d;

/// A camera with square pixels and radial distortion, and where it hangs.
struct CameraModel {
  static constexpr double most_fisheye = 0.95;  ///< at 1, the picture would have a rim beyond which no ray is defined

  cv::Size picture;
  double focal_px = 0;
  PixelPoint centre;
  double k1 = 0;  ///< the lens moves a point r focal lengths from the centre to r (1 + k1 r^2 + k2 r^4)
  double k2 = 0;
  cv::Matx33d rotation = cv::Matx33d::eye();  ///< from the axes of the glass to the camera's: right, down, forward
  Vec3 position_mm;
  /// Before k1 and k2 act, a ray at an angle a to the axis lands at r = sin a / (fisheye + (1 - fisheye) cos a). That
  /// is a pinhole at 0, and close to an equidistant fisheye at 2/3. A wide lens needs it: no short polynomial follows
  /// one.
  double fisheye = 0;

  /// Where a point appears, which may be outside the picture. Nothing for a point behind the camera, or so far to
  /// the side that the distortion would fold it back in.
  std::optional<PixelPoint> project(const Vec3& point_mm) const;

  /// The direction in which a pixel looks, of length 1.
  Vec3 ray(PixelPoint pixel) const;

  /// The point `height_mm` above the glass that a pixel shows. Nothing if it looks away from that plane.
  std::optional<GlassPoint> to_glass(PixelPoint pixel, double height_mm) const;

  /// Whether a pixel lies in the picture, at least `margin_px` from its border.
  bool shows(PixelPoint pixel, double margin_px = 0) const {
    return pixel.u >= margin_px && pixel.v >= margin_px && pixel.u <= picture.width - 1 - margin_px &&
           pixel.v <= picture.height - 1 - margin_px;
  }
};

}  // namespace baize::calibration
