#include "vision/watch/camera_shift.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "core/angles.hpp"

namespace baize::vision {
namespace {

using calibration::CameraModel;

constexpr double tolerated_turn = radians(0.24);  // a long arm sways 0.15 degrees about two axes at once
constexpr double tolerated_rise = 0.008;          // of the height; it moves the ends of a 55 inch picture by 5 mm

/// The camera after a shift of 1 in each of the four ways.
std::array<CameraModel, CameraShift::channels> shifted_cameras(const CameraModel& camera) {
  std::array cameras{camera, camera, camera, camera};
  for (int axis = 0; axis < 3; ++axis) {
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    cv::Matx33d turn = cv::Matx33d::eye();
    turn(a, a) = turn(b, b) = std::cos(tolerated_turn);
    turn(b, a) = std::sin(tolerated_turn);
    turn(a, b) = -turn(b, a);
    cameras.at(axis).rotation = turn * camera.rotation;
  }
  cameras.back().position_mm[2] *= 1 + tolerated_rise;
  return cameras;
}

/// One patch, less the directions in which it measures nothing.
struct Evidence {
  cv::Matx<double, 2, CameraShift::channels> px_per_shift;
  cv::Vec2d offset_px;
  bool is_corner = false;

  bool agrees_with(const CameraShift& shift) const {
    constexpr double noise_px = 0.7;
    constexpr double model_share = 0.15;  // a long shift is not linear, and a slide is not quite a turn
    const cv::Vec2d expected_px = px_per_shift * shift;
    return cv::norm(offset_px - expected_px) < noise_px + model_share * cv::norm(expected_px);
  }
};

std::vector<Evidence> evidence_of(const CameraModel& camera, std::span<const FoundPatch> patches, double pixel_mm) {
  const auto cameras = shifted_cameras(camera);
  std::vector<Evidence> all;
  for (const auto& [place, offset_px, measured] : patches) {
    cv::Matx22d onto;
    for (const cv::Vec2d& direction : measured) onto += direction * direction.t();
    Evidence& evidence = all.emplace_back(Evidence{.offset_px = onto * offset_px, .is_corner = measured.size() > 1});
    for (int way = 0; way < CameraShift::channels; ++way) {
      const auto pixel = cameras.at(way).project({place.x, place.y, 0});
      const GlassPoint moved_mm = (pixel ? camera.to_glass(*pixel, 0).value_or(place) : place) - place;
      const cv::Vec2d moved_px = onto * cv::Vec2d(moved_mm.x, moved_mm.y) / pixel_mm;
      evidence.px_per_shift(0, way) = moved_px[0];
      evidence.px_per_shift(1, way) = moved_px[1];
    }
  }
  return all;
}

/// By least squares. A way of shifting of which they tell nothing comes out as 0.
CameraShift solve(std::span<const Evidence> evidence) {
  constexpr double reluctance = 0.05;  // squared pixels that a shift of 1 has to explain
  cv::Matx44d normal = cv::Matx44d::eye() * reluctance;
  CameraShift sums;
  for (const Evidence& each : evidence) {
    normal += each.px_per_shift.t() * each.px_per_shift;
    sums += each.px_per_shift.t() * each.offset_px;
  }
  return normal.solve(sums, cv::DECOMP_CHOLESKY);
}

std::vector<Evidence> agreeing_with(const CameraShift& shift, std::vector<Evidence> evidence) {
  std::erase_if(evidence, [&](const Evidence& each) { return !each.agrees_with(shift); });
  return evidence;
}

}  // namespace

ShiftFit fit_shift(const CameraModel& camera, std::span<const FoundPatch> patches, double pixel_mm) {
  constexpr int trials = 60;  // with a third of the patches mistaken, one trial in five draws none of those
  const std::vector<Evidence> evidence = evidence_of(camera, patches, pixel_mm);
  std::vector<Evidence> best = agreeing_with({}, evidence);
  cv::RNG random(1);
  for (int trial = 0; trial < trials && best.size() < evidence.size(); ++trial) {
    std::array<Evidence, CameraShift::channels> drawn;
    for (Evidence& each : drawn) each = evidence[random.uniform(0, static_cast<int>(evidence.size()))];
    std::vector<Evidence> agreeing = agreeing_with(solve(agreeing_with(solve(drawn), evidence)), evidence);
    if (agreeing.size() > best.size()) best = std::move(agreeing);
  }
  return {solve(best), best.size(), static_cast<std::size_t>(std::ranges::count_if(best, &Evidence::is_corner))};
}

}  // namespace baize::vision
