#include "calibration/camera_solver.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <opencv2/calib3d.hpp>

#include "calibration/least_squares.hpp"
#include "calibration/ranks.hpp"

namespace baize::calibration {
namespace {

constexpr std::size_t least_corners = 20;
constexpr double tape_measure_sigma_mm = 3;
constexpr double least_corner_sigma_px = 0.05;  // no corner is trusted further, however well they agree
constexpr double outlier_medians = 4;           // about 4.7 standard deviations
constexpr double least_outlier_px = 0.4;
constexpr double median_sigmas = 1.177;       // the median distance of a round Gaussian
constexpr double centre_sigma_widths = 0.02;  // a sensor sits close to its lens's axis
constexpr double k1_sigma = 0.5;
constexpr double k2_sigma = 0.2;
constexpr double usual_fisheye = 0.6;  // of a wide lens: between a stereographic and an equidistant one
constexpr double fisheye_sigma = 0.3;

// One explanation beats another if it explains the corners four standard deviations better.
constexpr double telling_cost = 16;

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

PixelPoint middle(cv::Size picture) { return {(picture.width - 1) / 2.0, (picture.height - 1) / 2.0}; }

cv::Vec2d miss_px(const CameraModel& camera, const Corner& corner) {
  const PixelPoint seen = camera.project({corner.glass.x, corner.glass.y, 0}).value_or(PixelPoint{-1e4, -1e4});
  return {seen.u - corner.pixel.u, seen.v - corner.pixel.v};
}

/// How far a pixel is moved by tangential distortion, by two further radial terms, and by its row.
cv::Vec2d faults_px(const CameraModel& camera, PixelPoint pixel, const Parameters& p) {
  const cv::Vec2d at = cv::Vec2d(pixel.u - camera.centre.u, pixel.v - camera.centre.v) / camera.focal_px;
  const cv::Vec2d skew(p[skew_u], p[skew_v]);
  const double r2 = at.dot(at);
  return (skew * r2 + at * (2 * at.dot(skew) + r2 * r2 * r2 * (p[ripple] + p[rim_ripple] * r2 * r2)) +
          cv::Vec2d(p[lean_u], p[lean_v]) * at[1]) *
         camera.focal_px;
}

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

/// What a fit has to explain, and with which kind of lens.
struct Evidence {
  std::vector<Corner> corners;
  cv::Size picture;
  double corner_sigma_px = 1;
  double height_mm = 0;
  bool wide = false;

  CameraModel camera_of(const Parameters& p) const {
    CameraModel camera{.picture = picture,
                       .focal_px = std::exp(p[log_focal]),
                       .centre = {p[centre_u], p[centre_v]},
                       .k1 = p[k1],
                       .k2 = p[k2],
                       .position_mm = Vec3(&p[place]),
                       .fisheye = wide ? std::clamp(p[fisheye], 0.0, CameraModel::most_fisheye) : 0};
    cv::Rodrigues(cv::Vec3d(&p[turn]), camera.rotation);
    return camera;
  }

  Solution fit(const Parameters& start, const Leeway& leeway) const {
    const Parameters scale{1e-4, 1e-4, 1e-4, 0.1,  0.1,  0.1,  1e-4, 0.1,  0.1,
                           1e-4, 1e-4, 1e-3, 1e-5, 1e-5, 1e-4, 1e-4, 1e-5, 1e-5};
    return minimise(start, scale, [&](const Parameters& p, std::vector<double>& out) {
      const CameraModel camera = camera_of(p);
      for (const Corner& corner : corners) {
        const cv::Vec2d miss = (miss_px(camera, corner) + faults_px(camera, corner.pixel, p)) / corner_sigma_px;
        out.insert(out.end(), {miss[0], miss[1]});
      }
      const double centre_sigma_px = centre_sigma_widths * picture.width;
      out.insert(
          out.end(),
          {(p[height] - height_mm) / leeway.height_sigma_mm, (p[centre_u] - middle(picture).u) / centre_sigma_px,
           (p[centre_v] - middle(picture).v) / centre_sigma_px, p[k1] / k1_sigma, p[k2] / k2_sigma,
           (p[fisheye] - usual_fisheye) / fisheye_sigma, p[skew_u] / leeway.skew_sigma, p[skew_v] / leeway.skew_sigma,
           p[ripple] / leeway.ripple_sigma, p[rim_ripple] / leeway.rim_ripple_sigma, p[lean_u] / leeway.lean_sigma,
           p[lean_v] / leeway.lean_sigma});
      constexpr double kept_sigma_mm = 0.01;
      if (leeway.keep_place) {
        for (const int axis : {0, 1, 2}) out.push_back((p[place + axis] - start[place + axis]) / kept_sigma_mm);
      }
    });
  }

  /// Fits, keeping those of `all` that agree with the fit and learning their scatter.
  Solution fit_and_sift(std::span<const Corner> all, const Parameters& start, const Leeway& leeway) {
    Solution solution = fit(start, leeway);
    for (int round = 0; round < 3; ++round) {
      sift(all, camera_of(solution.parameters));
      solution = fit(solution.parameters, leeway);
    }
    return solution;
  }

  void sift(std::span<const Corner> all, const CameraModel& camera) {
    std::vector<double> misses;
    for (const Corner& corner : all) misses.push_back(cv::norm(miss_px(camera, corner)));
    const double median_px = median(misses);
    const double furthest_px = std::max(outlier_medians * median_px, least_outlier_px);
    corners.assign(all.begin(), all.end());
    std::erase_if(corners, [&](const Corner& c) { return cv::norm(miss_px(camera, c)) > furthest_px; });
    corner_sigma_px = std::max(median_px / median_sigmas, least_corner_sigma_px);
  }
};

GlassPoint miss_mm(const CameraModel& camera, const Corner& corner) {
  return camera.to_glass(corner.pixel, 0).value_or(GlassPoint{}) - corner.glass;
}

/// The largest miss that a corner shares with its neighbours, whether or not the fit believed them.
double shared_miss_mm(const CameraModel& camera, std::span<const Corner> all) {
  constexpr int neighbours = 5;
  std::vector<Corner> nearest(all.begin(), all.end());
  double worst_mm = 0;
  for (const Corner& corner : all) {
    std::ranges::partial_sort(nearest, nearest.begin() + neighbours, {},
                              [&](const Corner& other) { return distance(other.glass, corner.glass); });
    std::vector<double> x_mm;
    std::vector<double> y_mm;
    for (const Corner& neighbour : std::span(nearest).first(neighbours)) {
      const GlassPoint miss = miss_mm(camera, neighbour);
      x_mm.push_back(miss.x);
      y_mm.push_back(miss.y);
    }
    worst_mm = std::max(worst_mm, std::hypot(median(x_mm), median(y_mm)));
  }
  return worst_mm;
}

/// A model can bend to meet the corners and still go astray beyond them. If a suppler one explains them better, this is
/// how far the two part company there.
double astray_mm(Evidence evidence, const Solution& plain, std::span<const Corner> all, const Leeway& leeway) {
  constexpr double beyond = 1.08;  // from the pattern's outermost corners to the middles of its outermost squares
  const CameraModel camera = evidence.camera_of(plain.parameters);
  // The corners that the model fits least may have been sifted out for that very reason. Only wild ones stay out.
  constexpr double wild_px = 2;
  evidence.corners.assign(all.begin(), all.end());
  std::erase_if(evidence.corners, [&](const Corner& c) { return cv::norm(miss_px(camera, c)) > wild_px; });
  // A wide model bends so readily that little of a fault is left to see, so two standard deviations will do.
  const double least_gain = evidence.wide ? telling_cost / 4 : telling_cost;
  const Solution supple = evidence.fit(plain.parameters, leeway);
  if (evidence.fit(plain.parameters, {}).cost - supple.cost < least_gain) return 0;

  const CameraModel other = evidence.camera_of(supple.parameters);
  GlassPoint centroid;
  for (const Corner& corner : all) centroid = centroid + corner.glass * (1.0 / static_cast<double>(all.size()));
  double worst_mm = 0;
  for (const Corner& corner : all) {
    const GlassPoint point = centroid + (corner.glass - centroid) * beyond;
    const auto pixel = camera.project({point.x, point.y, 0});
    if (!pixel) continue;
    const cv::Vec2d fault = faults_px(other, *pixel, supple.parameters);
    const GlassPoint miss = miss_mm(other, {point, {pixel->u - fault[0], pixel->v - fault[1]}});
    worst_mm = std::max(worst_mm, std::hypot(miss.x, miss.y));
  }
  return worst_mm;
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

std::optional<CameraFit> fit_camera(std::span<const Corner> corners, cv::Size picture, double height_mm) {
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
  const double growth = evidence.wide ? 1.5 : 1;  // beyond the corners, where each pixel of a wide lens covers more
  fit.misfit_mm = std::max({growth * shared_miss_mm(evidence.camera_of(measured.parameters), corners),
                            astray_mm(evidence, measured, corners, {.ripple_sigma = 1}),
                            astray_mm(evidence, measured, corners, {.rim_ripple_sigma = 100})});
  fit.height_checked = telling_cost * alone_askew.covariance(height, height) < std::pow(checked_share * height_mm, 2);
  return fit;
}

}  // namespace baize::calibration
