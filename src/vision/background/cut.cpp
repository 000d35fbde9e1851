#include "vision/background/cut.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace baize::vision {
namespace {

constexpr int half_mm = Cut::reach_mm + Cut::sway_mm;
constexpr int span = 2 * Cut::reach_mm + 1;
constexpr double broad_mm = 2;  // to each side, to even out noise
constexpr double blur_mm = 1;   // to each side, so that a screen's picture is as soft as a lens makes it

using Pattern = std::array<Colour, span>;

Vec3 across(const Axis& axis, const Vec3& lens) { return cv::normalize(axis.back.cross(axis.tip - lens)); }

/// A run of colours less their mean, as shares of its brightness.
Pattern pattern_from(const CutColours& colours, int first) {
  const auto run = std::span(colours).subspan(first, span);
  const Colour mean = std::reduce(run.begin(), run.end()) / span;
  const float scale = 1 / brightness(mean);
  Pattern pattern;
  std::ranges::transform(run, pattern.begin(), [&](const Colour& colour) { return (colour - mean) * scale; });
  return pattern;
}

float product(const Pattern& a, const Pattern& b) {
  return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0F, std::plus{},
                               [](const Colour& x, const Colour& y) { return x.dot(y); }) /
         span;
}

}  // namespace

std::vector<Cut> cuts_across(const Axis& axis, double length_mm, const Vec3& lens) {
  constexpr int count = 10;
  const Vec3 way = across(axis, lens);
  std::vector<Cut> cuts;
  cuts.reserve(count);
  for (int i = 0; i < count; ++i) cuts.push_back({axis.at((i + 0.5) * length_mm / count), way, axis.back});
  return cuts;
}

Cut cut_through_tip(const Axis& axis, const Vec3& lens) { return {axis.tip, axis.back, across(axis, lens)}; }

cv::Rect Footprint::region() const {
  const cv::Point2d reach(std::abs(way.x) * (half_mm + blur_mm) + std::abs(broad.x) * broad_mm,
                          std::abs(way.y) * (half_mm + blur_mm) + std::abs(broad.y) * broad_mm);
  return {cv::Point(cvFloor(middle.x - reach.x), cvFloor(middle.y - reach.y)),
          cv::Point(cvCeil(middle.x + reach.x) + 1, cvCeil(middle.y + reach.y) + 1)};
}

CutColours colours_along(const Footprint& footprint, const cv::Mat3b& patch) {
  const cv::Point2d middle = footprint.middle - cv::Point2d(footprint.region().tl());
  CutColours colours{};
  for (int mm = -half_mm; mm <= half_mm; ++mm) {
    cv::Vec3i sum;
    for (const int side : {-1, 0, 1}) {
      sum += patch(cv::Point(middle + footprint.way * (mm + side * blur_mm) + footprint.broad * (side * broad_mm)));
    }
    colours[mm + half_mm] = Colour(sum) / 3;
  }
  return colours;
}

Likeness likeness(const CutColours& seen, const CutColours& known) {
  // Glare flattens a screen's contrast, and a camera's own curve may steepen it.
  constexpr float least_gain = 0.3F;
  constexpr float most_gain = 2;
  constexpr float noise = 0.01F;  // a pattern's mean square that counts half
  const Pattern pattern = pattern_from(seen, Cut::sway_mm);
  const float energy = product(pattern, pattern);
  float explained = 0;
  for (int first = 0; first <= 2 * Cut::sway_mm; ++first) {
    const Pattern other = pattern_from(known, first);
    const float shared = product(pattern, other);
    const float other_energy = product(other, other);
    const float gain = std::clamp(shared / (other_energy + noise * noise), least_gain, most_gain);
    explained = std::max(explained, gain * (2 * shared - gain * other_energy));
  }
  return {ramp(explained / (energy + noise * noise), 0.5, 0.75), energy / (energy + noise)};
}

}  // namespace baize::vision
