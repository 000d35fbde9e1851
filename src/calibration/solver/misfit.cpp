#include "calibration/solver/misfit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "calibration/ranks.hpp"

namespace baize::calibration::solver {
namespace {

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

}  // namespace

double misfit_mm(const Evidence& evidence, const Solution& solution, std::span<const Corner> all) {
  const double growth = evidence.wide ? 1.5 : 1;  // beyond the corners, where each pixel of a wide lens covers more
  return std::max({growth * shared_miss_mm(evidence.camera_of(solution.parameters), all),
                   astray_mm(evidence, solution, all, {.ripple_sigma = 1}),
                   astray_mm(evidence, solution, all, {.rim_ripple_sigma = 100})});
}

}  // namespace baize::calibration::solver
