#include "vision/bare/silhouette.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "calibration/ranks.hpp"

namespace baize::vision {
namespace {

constexpr double core_mm = 2.5;    // to each side
constexpr double shoulder_mm = 4;  // on the thinnest shaft, and off an aim line

float length(const Colour& colour) { return std::sqrt(colour.dot(colour)); }

/// One side of a slice.
struct Flank {
  Colour shoulder;
  Colour close;
  Colour clear;
};

/// How plain a shaft's edge is, from 0 to 1. On a hand of the shaft's own colour, only a thin shadow may show it.
float edge_of(const Colour& core, const Flank& flank) {
  const Colour& outside = length(flank.close - core) > length(flank.clear - core) ? flank.close : flank.clear;
  const float width = length(flank.shoulder - outside) / (length(core - outside) + 1);
  return static_cast<float>(ramp(apart(core, outside), 0.1, 0.3) * ramp(width, 0.3, 0.55));
}

constexpr int station_rows = 4;
using Station = std::array<Colour, Strip::columns>;

/// Where one edge of a shaft is, in mm out from its centre: at the steepest change of colour, if that is plain.
std::optional<double> edge_mm(const Station& station, double centre_mm, int side) {
  constexpr int nearest_mm = 4;
  constexpr int furthest_mm = 11;
  constexpr float plain_step = 0.08F;  // over 2 mm, as a share of brightness
  const int centre = cvRound(centre_mm) + Strip::reach_mm;
  if (std::abs(centre - Strip::reach_mm) + furthest_mm + 2 > Strip::reach_mm) return std::nullopt;
  std::array<float, furthest_mm + 2> steps{};
  for (int out = nearest_mm - 1; out <= furthest_mm + 1; ++out) {
    steps[out] = contrast(station[centre + side * (out + 1)] - station[centre + side * (out - 1)]);
  }
  const auto* const peak = std::max_element(&steps[nearest_mm], &steps[furthest_mm + 1]);
  if (*peak <= peak[-1] || *peak < peak[1] || *peak < plain_step * brightness(station[centre])) return std::nullopt;
  const double shift_mm = 0.5 * (peak[-1] - peak[1]) / (peak[-1] - 2 * *peak + peak[1]);
  return static_cast<double>(peak - steps.data()) + shift_mm;
}

}  // namespace

float apart(const Colour& a, const Colour& b) { return 2 * length(a - b) / (brightness(a) + brightness(b)); }

float same_surface(const Colour& a, const Colour& b) {
  const float lighter = brightness(a) / brightness(b);
  return static_cast<float>(ramp(tint_between(a, b), 0.25, 0.12) * ramp(std::max(lighter, 1 / lighter), 2, 1.5));
}

float like_cloth(const Colour& colour, const Colour& cloth) {
  const float lighter = brightness(colour) / brightness(cloth);
  return static_cast<float>(ramp(tint_between(colour, cloth), 0.25, 0.15) * ramp(lighter, 1.8, 1.4) *
                            ramp(lighter, 0.3, 0.45));
}

std::vector<Slice> slices_along(const Strip& strip, const CentreLine& line) {
  std::vector<Slice> slices;
  slices.reserve(strip.rows());
  for (int row = 0; row < strip.rows(); ++row) {
    const double centre_mm = line.across_mm(strip.along_mm(row));
    const double radius_mm = shaft_radius_mm(strip.along_mm(row));
    const Colour core = strip.mean(row, centre_mm - core_mm, centre_mm + core_mm);
    const auto flank = [&](double side) {
      const auto at = [&](double out_mm) {
        return Colour(strip.row(row)[Strip::column_at(centre_mm + side * out_mm)]);
      };
      return Flank{at(shoulder_mm), (at(radius_mm + 1) + at(radius_mm + 2)) * 0.5F,
                   (at(radius_mm + 3) + at(radius_mm + 4)) * 0.5F};
    };
    const Flank left = flank(-1);
    const Flank right = flank(1);
    Slice slice{.core = core,
                .shoulders = (left.shoulder + right.shoulder) * 0.5F,
                .left = left.clear,
                .right = right.clear,
                .solid = std::min(edge_of(core, left), edge_of(core, right))};
    const float standout = std::min(length(core - slice.left), length(core - slice.right));
    slice.alone = slice.solid * static_cast<float>(ramp(length(slice.left - slice.right) / (standout + 1), 0.9, 0.45));
    slices.push_back(slice);
  }
  return slices;
}

std::optional<double> thickness(const Strip& strip, const CentreLine& line, double tip_mm) {
  constexpr double first_mm = 8;   // past the leather
  constexpr double last_mm = 160;  // further back, tapers differ too much
  constexpr std::size_t least_stations = 4;
  std::vector<double> ratios;
  const int last = std::min(strip.row_at(tip_mm + last_mm), strip.rows() - station_rows);
  for (int first = std::max(strip.row_at(tip_mm + first_mm), 0); first <= last; first += station_rows) {
    Station station{};
    for (int row = first; row < first + station_rows; ++row) {
      for (int column = 0; column < Strip::columns; ++column)
        station[column] += Colour(strip.row(row)[column]) / station_rows;
    }
    const double along_mm = strip.along_mm(first + (station_rows - 1) / 2.0);
    const auto left_mm = edge_mm(station, line.across_mm(along_mm), -1);
    const auto right_mm = edge_mm(station, line.across_mm(along_mm), 1);
    if (left_mm && right_mm) ratios.push_back((*left_mm + *right_mm) / 2 / shaft_radius_mm(along_mm - tip_mm));
  }
  if (ratios.size() < least_stations) return std::nullopt;
  return calibration::median(ratios);
}

}  // namespace baize::vision
