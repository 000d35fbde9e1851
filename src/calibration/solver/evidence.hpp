#pragma once

#include <span>
#include <vector>

#include "calibration/camera_solver.hpp"
#include "calibration/least_squares.hpp"

// One least-squares fit of a camera to corners. fit_camera makes several, and compares them.

namespace baize::calibration::solver {

constexpr double tape_measure_sigma_mm = 3;
constexpr double usual_fisheye = 0.6;  // of a wide lens: between a stereographic and an equidistant one

// One explanation beats another if it explains the corners four standard deviations better.
constexpr double telling_cost = 16;

/// The places of the unknowns. Those from `skew_u` on are faults of a camera that CameraModel leaves out.
enum Unknown {
  turn = 0,
  place = 3,
  height = 5,
  log_focal,
  centre_u,
  centre_v,
  k1,
  k2,
  fisheye,
  skew_u,
  skew_v,
  ripple,
  rim_ripple,
  lean_u,
  lean_v
};
using Parameters = cv::Vec<double, lean_v + 1>;
using Solution = Minimum<lean_v + 1>;

/// How far a fit may stray from the measured height, and from a lens that CameraModel can describe.
struct Leeway {
  static constexpr double none = 1e-7;

  double height_sigma_mm = tape_measure_sigma_mm;
  double skew_sigma = none;
  double ripple_sigma = none;
  double rim_ripple_sigma = none;
  double lean_sigma = none;
  bool keep_place = false;  ///< the lens stays where the fit starts it
};

/// What a fit has to explain, and with which kind of lens.
struct Evidence {
  std::vector<Corner> corners;
  cv::Size picture;
  double corner_sigma_px = 1;
  double height_mm = 0;
  bool wide = false;

  CameraModel camera_of(const Parameters& p) const;
  Solution fit(const Parameters& start, const Leeway& leeway) const;
  /// Fits, keeping those of `all` that agree with the fit and learning their scatter.
  Solution fit_and_sift(std::span<const Corner> all, const Parameters& start, const Leeway& leeway);
  void sift(std::span<const Corner> all, const CameraModel& camera);
};

PixelPoint middle(cv::Size picture);
/// How far the camera misses a corner: in the picture, and on the glass.
cv::Vec2d miss_px(const CameraModel& camera, const Corner& corner);
GlassPoint miss_mm(const CameraModel& camera, const Corner& corner);
/// How far a pixel is moved by tangential distortion, by two further radial terms, and by its row.
cv::Vec2d faults_px(const CameraModel& camera, PixelPoint pixel, const Parameters& p);

}  // namespace baize::calibration::solver
