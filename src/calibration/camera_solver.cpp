#include "calibration/camera_solver.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <opencv2/calib3d.hpp>

#include "calibration/solver/evidence.hpp"
#include "calibration/solver/misfit.hpp"

namespace baize::calibration {
namespace solver {
namespace {

constexpr std::size_t least_corners = 20;

// A real lens sits a little askew. The model leaves that out, which costs little, but in a near-vertical view it
// imitates another height. So it is allowed for while the height is judged.
constexpr double real_skew_sigma = 0.0007;  // four of these cover the 0.0018 of a real lens
constexpr double most_skew_factor = 2;      // the most by which unnoticed skew makes a camera look higher than it is

// A mount that sways while the rows are read leans the picture, and a screen's size that was rounded stretches it. From
// overhead, either looks like a camera that hangs some centimetres aside, or at another height.
constexpr double real_lean_sigma = 0.0008;  // four of these cover a sway of 0.15 degrees

// One view of a real lens can misjudge the height by 6 %, so a smaller difference is no contradiction.
constexpr double height_tolerance = 0.08;
constexpr double checked_share = 0.25;

/// An ordinary webcam's lens with no distortion, placed to suit the corners.
std::optional<Parameters> first_guess(std::span<const Corner> corners, cv::Size picture) {
  std::vector<cv::Point3d> glass;
  std::vector<cv::Point2d> pixels;
  for (const Corner& corner : corners) {
    glass.emplace_back(corner.glass.x, corner.glass.y, 0);
    pixels.emplace_back(corner.pixel.u, corner.pixel.v);
  }
  const double focal_px = 0.75 * std::max(picture.width, picture.height);
  const auto [u, v] = middle(picture);
  cv::Vec3d spin;
  cv::Vec3d shift;
  if (!cv::solvePnP(glass, pixels, cv::Matx33d(focal_px, 0, u, 0, focal_px, v, 0, 0, 1), cv::noArray(), spin, shift)) {
    return std::nullopt;
  }
  cv::Matx33d rotation;
  cv::Rodrigues(spin, rotation);
  const Vec3 position = -(rotation.t() * shift);
  if (!(position[2] > 0)) return std::nullopt;
  Parameters p = Parameters::all(0);
  for (const int axis : {0, 1, 2}) {
    p[turn + axis] = spin[axis];
    p[place + axis] = position[axis];
  }
  p[log_focal] = std::log(focal_px);
  p[centre_u] = u;
  p[centre_v] = v;
  p[fisheye] = usual_fisheye;
  return p;
}

/// Moving the camera away and zooming in alike leaves the view nearly as it was.
Parameters at_height(Parameters p, double height_mm) {
  const double zoom = height_mm / p[height];
  p[height] = height_mm;
  p[log_focal] += std::log(zoom);
  p[k1] *= zoom * zoom;
  p[k2] *= std::pow(zoom, 4);
  return p;
}

/// The share by which the lens draws in the outermost corner, which is the same whatever height is assumed.
double barrel_share(const CameraModel& camera, std::span<const Corner> corners) {
  double r2 = 0;
  for (const Corner& corner : corners) {
    const Vec3 seen = camera.rotation * (Vec3(corner.glass.x, corner.glass.y, 0) - camera.position_mm);
    r2 = std::max(r2, (seen[0] * seen[0] + seen[1] * seen[1]) / (seen[2] * seen[2]));
  }
  return -r2 * (camera.k1 + r2 * camera.k2);
}

/// The same view through a plain fisheye.
Parameters as_fisheye(Parameters p) {
  p[k1] = p[k2] = 0;
  p[fisheye] = usual_fisheye;
  return p;
}

/// Turns an ordinary lens's fit into a wide one's, if the lens is wide. To any other, the further term only adds noise.
void widen(Evidence& evidence, Solution& solution, std::span<const Corner> all, const Leeway& leeway) {
  constexpr double mild_barrel = 0.03;    // k1 and k2 follow any lens that far
  constexpr double strong_barrel = 0.12;  // they can meet the corners, but go astray just beyond
  const Parameters& p = solution.parameters;
  const double barrel = barrel_share(evidence.camera_of(p), evidence.corners);
  if (!(barrel > mild_barrel && p[k1] < 0)) return;

  Evidence as_wide = evidence;
  as_wide.wide = true;
  // Near its axis, a fisheye is a lens whose k1 is minus half of `fisheye`.
  const double height_mm = p[height] * std::sqrt(usual_fisheye / 2 / -p[k1]);
  const Solution wide = as_wide.fit_and_sift(all, as_fisheye(at_height(p, height_mm)), leeway);
  Evidence as_ordinary = as_wide;
  as_ordinary.wide = false;
  const double gain = as_ordinary.fit(p, leeway).cost - wide.cost;
  if (gain > (barrel > strong_barrel ? -telling_cost : telling_cost)) {
    evidence = as_wide;
    solution = wide;
  }
}

/// The fit with the lens where it would be if the picture did not lean, where the picture does.
Solution placed_truly(const Evidence& evidence, const Solution& plain) {
  if (evidence.wide) return plain;  // its distortion shows plainly where its axis is
  const Solution leaning = evidence.fit(plain.parameters, {.lean_sigma = real_lean_sigma});
  if (plain.cost - leaning.cost < telling_cost) return plain;
  Parameters start = leaning.parameters;
  start[lean_u] = start[lean_v] = 0;
  return evidence.fit(start, {.keep_place = true});
}

CameraFit describe(const Evidence& evidence, const Solution& solution) {
  const CameraModel camera = evidence.camera_of(solution.parameters);
  double sum_px = 0;
  double sum_mm = 0;
  for (const Corner& corner : evidence.corners) {
    sum_px += cv::norm(miss_px(camera, corner), cv::NORM_L2SQR);
    sum_mm += std::pow(distance(miss_mm(camera, corner), {}), 2);
  }
  const auto count = static_cast<int>(evidence.corners.size());
  return {camera, count, std::sqrt(sum_px / count), std::sqrt(sum_mm / count)};
}

}  // namespace
}  // namespace solver

std::optional<CameraFit> fit_camera(std::span<const Corner> corners, cv::Size picture, double height_mm) {
  using namespace solver;
  if (corners.size() < least_corners) return std::nullopt;
  const auto guess = first_guess(corners, picture);
  if (!guess) return std::nullopt;

  // First the picture speaks almost alone, so that a wrong height cannot make good corners look bad.
  const double loose_mm = std::max(height_mm, (*guess)[height]);
  Evidence evidence{.corners = {corners.begin(), corners.end()}, .picture = picture, .height_mm = height_mm};
  Solution alone = evidence.fit_and_sift(corners, *guess, {loose_mm});
  widen(evidence, alone, corners, {loose_mm});

  const double seen_height_mm = alone.parameters[height];
  if (!(seen_height_mm > 0)) return std::nullopt;
  const Parameters zoomed = at_height(alone.parameters, height_mm);
  const Solution measured = evidence.fit(evidence.wide ? as_fisheye(zoomed) : zoomed, {});
  const Solution alone_askew = evidence.fit(
      alone.parameters, {.height_sigma_mm = loose_mm, .skew_sigma = real_skew_sigma, .lean_sigma = real_lean_sigma});
  const Solution measured_askew =
      evidence.fit(measured.parameters, {.skew_sigma = real_skew_sigma, .lean_sigma = real_lean_sigma});

  const bool differs =
      std::abs(height_mm / seen_height_mm - 1) > height_tolerance && measured.cost - alone.cost > telling_cost;
  const bool plainly_askew = alone.cost - alone_askew.cost > telling_cost;
  const bool skew_explains_it = measured_askew.cost - alone_askew.cost <= telling_cost &&
                                (plainly_askew || seen_height_mm < most_skew_factor * height_mm);
  if (differs && !skew_explains_it) {
    CameraFit fit = describe(evidence, alone);
    fit.contradicting_height_mm = seen_height_mm;
    return fit;
  }
  CameraFit fit = describe(evidence, placed_truly(evidence, measured));
  fit.misfit_mm = misfit_mm(evidence, measured, corners);
  fit.height_checked = telling_cost * alone_askew.covariance(height, height) < std::pow(checked_share * height_mm, 2);
  return fit;
}

}  // namespace baize::calibration
