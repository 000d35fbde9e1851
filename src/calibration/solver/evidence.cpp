#include "calibration/solver/evidence.hpp"

#include <algorithm>
#include <cmath>

#include <opencv2/calib3d.hpp>

#include "calibration/ranks.hpp"

namespace baize::calibration::solver {
namespace {

constexpr double least_corner_sigma_px = 0.05;  // no corner is trusted further, however well they agree
constexpr double outlier_medians = 4;           // about 4.7 standard deviations
constexpr double least_outlier_px = 0.4;
constexpr double median_sigmas = 1.177;       // the median distance of a round Gaussian
constexpr double centre_sigma_widths = 0.02;  // a sensor sits close to its lens's axis
constexpr double k1_sigma = 0.5;
constexpr double k2_sigma = 0.2;
constexpr double fisheye_sigma = 0.3;

}  // namespace

PixelPoint middle(cv::Size picture) { return {(picture.width - 1) / 2.0, (picture.height - 1) / 2.0}; }

cv::Vec2d miss_px(const CameraModel& camera, const Corner& corner) {
  const PixelPoint seen = camera.project({corner.glass.x, corner.glass.y, 0}).value_or(PixelPoint{-1e4, -1e4});
  return {seen.u - corner.pixel.u, seen.v - corner.pixel.v};
}

GlassPoint miss_mm(const CameraModel& camera, const Corner& corner) {
  return camera.to_glass(corner.pixel, 0).value_or(GlassPoint{}) - corner.glass;
}

cv::Vec2d faults_px(const CameraModel& camera, PixelPoint pixel, const Parameters& p) {
  const cv::Vec2d at = cv::Vec2d(pixel.u - camera.centre.u, pixel.v - camera.centre.v) / camera.focal_px;
  const cv::Vec2d skew(p[skew_u], p[skew_v]);
  const double r2 = at.dot(at);
  return (skew * r2 + at * (2 * at.dot(skew) + r2 * r2 * r2 * (p[ripple] + p[rim_ripple] * r2 * r2)) +
          cv::Vec2d(p[lean_u], p[lean_v]) * at[1]) *
         camera.focal_px;
}

CameraModel Evidence::camera_of(const Parameters& p) const {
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

Solution Evidence::fit(const Parameters& start, const Leeway& leeway) const {
  const Parameters scale{1e-4, 1e-4, 1e-4, 0.1,  0.1,  0.1,  1e-4, 0.1,  0.1,
                         1e-4, 1e-4, 1e-3, 1e-5, 1e-5, 1e-4, 1e-4, 1e-5, 1e-5};
  return minimise(start, scale, [&](const Parameters& p, std::vector<double>& out) {
    const CameraModel camera = camera_of(p);
    for (const Corner& corner : corners) {
      const cv::Vec2d miss = (miss_px(camera, corner) + faults_px(camera, corner.pixel, p)) / corner_sigma_px;
      out.insert(out.end(), {miss[0], miss[1]});
    }
    const double centre_sigma_px = centre_sigma_widths * picture.width;
    out.insert(out.end(),
               {(p[height] - height_mm) / leeway.height_sigma_mm, (p[centre_u] - middle(picture).u) / centre_sigma_px,
                (p[centre_v] - middle(picture).v) / centre_sigma_px, p[k1] / k1_sigma, p[k2] / k2_sigma,
                (p[fisheye] - usual_fisheye) / fisheye_sigma, p[skew_u] / leeway.skew_sigma,
                p[skew_v] / leeway.skew_sigma, p[ripple] / leeway.ripple_sigma, p[rim_ripple] / leeway.rim_ripple_sigma,
                p[lean_u] / leeway.lean_sigma, p[lean_v] / leeway.lean_sigma});
    constexpr double kept_sigma_mm = 0.01;
    if (leeway.keep_place) {
      for (const int axis : {0, 1, 2}) out.push_back((p[place + axis] - start[place + axis]) / kept_sigma_mm);
    }
  });
}

Solution Evidence::fit_and_sift(std::span<const Corner> all, const Parameters& start, const Leeway& leeway) {
  Solution solution = fit(start, leeway);
  for (int round = 0; round < 3; ++round) {
    sift(all, camera_of(solution.parameters));
    solution = fit(solution.parameters, leeway);
  }
  return solution;
}

void Evidence::sift(std::span<const Corner> all, const CameraModel& camera) {
  std::vector<double> misses;
  for (const Corner& corner : all) misses.push_back(cv::norm(miss_px(camera, corner)));
  const double median_px = median(misses);
  const double furthest_px = std::max(outlier_medians * median_px, least_outlier_px);
  corners.assign(all.begin(), all.end());
  std::erase_if(corners, [&](const Corner& c) { return cv::norm(miss_px(camera, c)) > furthest_px; });
  corner_sigma_px = std::max(median_px / median_sigmas, least_corner_sigma_px);
}

}  // namespace baize::calibration::solver
