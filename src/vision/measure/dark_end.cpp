#include "vision/measure/dark_end.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

#include "vision/measure/step.hpp"

namespace baize::vision {
namespace {

constexpr int end_core_mm = 3;          // to each side
constexpr double ferrule_mm = 25;       // and all before it
constexpr double sharp_smear_mm = 2.5;  // more, and the leather runs into the ferrule
constexpr double finest_end_scale_mm = 1.3;
constexpr double silhouette_share = 0.15;  // of the screen's light, that a dark cue gives back at most

/// The light that a pixel received. Blur adds light, so only in light does a blurred edge stay halfway.
float light_of(const cv::Vec3b& pixel) {
  static const std::array<float, 256> lights = [] {
    constexpr double gamma = 2.4;  // a webcam adds some contrast to sRGB
    std::array<float, 256> table{};
    for (std::size_t level = 0; level < table.size(); ++level) {
      table[level] = static_cast<float>(std::pow(static_cast<double>(level) + dark_level, gamma));
    }
    return table;
  }();
  return lights[(29 * pixel[0] + 150 * pixel[1] + 77 * pixel[2]) >> 8];
}

/// The light in some rows of a strip, as a share of what `uncovered` has there if it is given. Each row is judged by
/// its darker pixels, so that a line drawn under the cue does not count.
std::vector<float> lights_along(const Strip& strip, const CentreLine& line, int first, int end,
                                const Strip* uncovered) {
  std::vector<float> lights;
  for (int row = first; row < end; ++row) {
    const int centre = std::clamp(cvRound(line.across_mm(strip.along_mm(row))) + Strip::reach_mm, end_core_mm,
                                  Strip::columns - 1 - end_core_mm);
    const int other = uncovered ? std::clamp(uncovered->row_at(strip.along_mm(row)), 0, uncovered->rows() - 1) : 0;
    std::array<float, 2 * end_core_mm + 1> core{};
    for (int i = 0; i < std::ssize(core); ++i) {
      const int column = centre - end_core_mm + i;
      core[i] = light_of(strip.row(row)[column]) / (uncovered ? light_of(uncovered->row(other)[column]) : 1);
    }
    std::ranges::sort(core);
    lights.push_back((core[0] + core[1] + core[2] + core[3]) / 4);
  }
  return lights;
}

}  // namespace

std::optional<Place> find_dark_end(const Strip& strip, const ExpectedEnd& expected, const Strip* uncovered) {
  const double scale_mm = std::hypot(std::max(strip.pixel_mm(), finest_end_scale_mm), smear_sigmas * expected.smear_mm);
  const double around_mm = expected.reach_mm + 4 * scale_mm;
  const int first = strip.row_at(expected.along_mm - around_mm - 3);
  const int end = strip.row_at(expected.along_mm + std::max(around_mm, expected.smear_mm / 2 + ferrule_mm));
  if (first < 0 || end > strip.rows()) return std::nullopt;
  std::vector<float> lights = lights_along(strip, expected.line, first, end, nullptr);
  const auto mean = [&](double from_mm, double to_mm) {
    const auto at = [&](double along_mm) {
      return lights.begin() + std::clamp(strip.row_at(along_mm) - first, 0, end - first - 1);
    };
    return std::reduce(at(from_mm), at(to_mm) + 1) / static_cast<double>(at(to_mm) + 1 - at(from_mm));
  };
  const double clear_mm = expected.smear_mm / 2 + 3;
  const bool silhouette = mean(expected.along_mm + clear_mm + 3, expected.along_mm + clear_mm + ferrule_mm) <
                          silhouette_share * mean(expected.along_mm - clear_mm - 3, expected.along_mm - clear_mm);
  if (!silhouette && expected.smear_mm > sharp_smear_mm) return std::nullopt;
  if (silhouette && uncovered && uncovered->rows() > 0)
    lights = lights_along(strip, expected.line, first, end, uncovered);

  std::vector<float> shades(lights.size());
  std::ranges::transform(lights, shades.begin(), std::negate{});
  const auto step = find_step(shades, (expected.along_mm - strip.along_mm(first)) / Strip::row_mm,
                              scale_mm / Strip::row_mm, expected.reach_mm / Strip::row_mm);
  if (!step) return std::nullopt;
  const double along_mm = strip.along_mm(first + step->index);
  const double ahead = mean(along_mm - clear_mm - 1.5, along_mm - clear_mm);
  const double further = mean(along_mm - clear_mm - 4.5, along_mm - clear_mm - 3);
  const double behind = mean(along_mm + clear_mm, along_mm + clear_mm);
  if (behind > 0.6 * ahead) return std::nullopt;
  constexpr double noise_share = 0.025;  // of the light
  const double grid_mm = 0.16 * strip.pixel_mm() + 0.03 * expected.smear_mm;
  const double noise_mm = noise_share * ahead * step->sigma * Strip::row_mm;
  // An edge in the screen's picture just ahead of the end pulls it.
  const double pull_mm = 0.6 * scale_mm * std::max(std::abs(ahead - further) / (ahead - behind) - 0.15, 0.0);
  return Place{along_mm, std::hypot(grid_mm, noise_mm, pull_mm)};
}

}  // namespace baize::vision
