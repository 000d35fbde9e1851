#include "vision/measure/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "calibration/ranks.hpp"

namespace baize::vision {
namespace {

constexpr int station_rows = 6;    // 9 mm: evens out noise, and a slant of 5 degrees blurs less than the lens
constexpr int max_offset_mm = 14;  // leaves both edges inside the strip
constexpr float noisy_level = 20;  // in the dark, edges are judged against this much more light than there is

/// The steepness that noise gives, since most of a station is flat.
float noise_in(const EdgeStation::Profile& steepness) {
  std::array<float, 16> some{};
  for (std::size_t i = 0; i < some.size(); ++i) some[i] = steepness[1 + 3 * i];
  return calibration::nth_least(some, some.size() / 3);
}

}  // namespace

Edges::Edges(const Strip& strip) {
  stations_.reserve(strip.rows() / station_rows);
  for (int first = 0; first + station_rows <= strip.rows(); first += station_rows) {
    std::array<std::uint16_t, std::size_t{3} * Strip::columns> sums{};
    for (int row = first; row < first + station_rows; ++row) {
      const std::uint8_t* levels = strip.row(row)->val;
      for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += levels[i];
    }
    const float mean = static_cast<float>(std::reduce(sums.begin(), sums.end(), 0)) / (station_rows * sums.size());
    const float scale = 1 / (station_rows * (noisy_level + mean + dark_level));
    EdgeStation& station = stations_.emplace_back(strip.along_mm(first + (station_rows - 1) / 2.0));
    for (std::size_t i = 0; i < sums.size(); ++i)
      station.colours[i / 3].val[i % 3] = scale * static_cast<float>(sums[i]);
    for (int column = 1; column + 1 < Strip::columns; ++column) {
      station.steepness[column] =
          contrast(station.colours[column + 1] - station.colours[column - 1], EdgeStation::light_weight) / 2;
    }
    station.noise = noise_in(station.steepness);
  }
}

std::optional<CentreLine> Edges::find_shaft(double first_mm, double last_mm) const {
  constexpr int offsets = 2 * max_offset_mm + 1;
  constexpr double max_slope = 0.09;
  constexpr float one_edge_share = 0.15F;  // a hand may hide the other
  constexpr float inner_edge_cost = 0.7F;  // a shaft has none down its middle
  constexpr float stray_cost = 0.004F;     // a millimetre: of two equal lines, take the one nearer the prediction
  constexpr int summed = 32;               // a whole number of vector registers
  std::vector<double> places_mm;
  std::vector<std::array<float, offsets + summed>> pairs;
  pairs.reserve(stations_.size());
  for (const EdgeStation& station : stations_) {
    if (station.along_mm < first_mm || station.along_mm > last_mm) continue;
    const int radius = std::min(cvRound(shaft_radius_mm(station.along_mm)), Strip::reach_mm - max_offset_mm - 1);
    places_mm.push_back(station.along_mm);
    auto& scores = pairs.emplace_back();
    for (int i = 0; i < offsets; ++i) {
      const float* centre = &station.steepness[Strip::reach_mm - max_offset_mm + i];
      const float left = clarity(centre[-radius]);
      const float right = clarity(centre[radius]);
      const float inside = clarity((centre[-1] + centre[0] + centre[1]) / 3);
      scores[i] = std::min(left, right) + one_edge_share * (left + right) - inner_edge_cost * inside;
    }
  }
  if (pairs.size() < least_edge_stations) return std::nullopt;

  const auto count = static_cast<float>(pairs.size());
  const double span_mm = places_mm.back() - places_mm.front();
  std::optional<CentreLine> best;
  float best_score = 0;
  const int most_rise = std::min(static_cast<int>(max_slope * span_mm), offsets - 1);
  for (int rise = -most_rise; rise <= most_rise; ++rise) {
    // All the lines of one slope are summed at once.
    const int first = std::max(-rise, 0);
    const int lines = offsets - std::abs(rise);
    std::array<float, summed> sums{};
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const float* scores = &pairs[i][first + cvRound(static_cast<float>(rise) * static_cast<float>(i) / (count - 1))];
      for (int line = 0; line < summed; ++line) sums[line] += scores[line];
    }
    for (int near = first; near < first + lines; ++near) {
      const int stray_mm = std::abs(near - max_offset_mm) + std::abs(near + rise - max_offset_mm);
      const float score = sums[near - first] - stray_cost * count * static_cast<float>(stray_mm);
      if (score <= best_score) continue;
      best_score = score;
      best = {near - max_offset_mm - rise / span_mm * places_mm.front(), rise / span_mm};
    }
  }
  return best;
}

}  // namespace baize::vision
