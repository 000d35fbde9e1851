#pragma once

#include <array>
#include <optional>
#include <span>

#include "vision/measure/strip.hpp"

namespace baize::vision {

/// A straight line down a strip.
struct CentreLine {
  double offset_mm = 0;  ///< from the strip's axis, at its tip
  double slope = 0;

  double across_mm(double along_mm) const { return offset_mm + slope * along_mm; }
};

struct Outline {
  CentreLine centre;
  double length_mm = 0;
  double support = 0;   ///< the share of the shaft's edges that were found on the line
  double error_mm = 0;  ///< their RMS distance from it
  double span_mm = 0;   ///< the length of a plain outline that would tell the direction as well
};

/// A few rows of a strip taken together. Its figures are shares of its brightness.
struct EdgeStation {
  using Profile = std::array<float, Strip::columns>;

  /// What brightness counts for in `steepness`: little, as a lamp to one side shades one edge of a shaft.
  static constexpr float light_weight = 0.16F;

  double along_mm = 0;
  Profile steepness{};  ///< the change of colour a millimetre
  std::array<Colour, Strip::columns> colours;
  float noise = 0;  ///< in the steepness
};

/// Fewer say nothing of a shaft.
constexpr std::size_t least_edge_stations = 5;

/// How surely a steepness is an edge, from 0 to 1. A far steeper edge counts little more than a clear one.
inline float clarity(float steepness) {
  constexpr float half_clear = 0.025F;
  return steepness / (steepness + half_clear);
}

/// As Edges::fit_shaft.
std::optional<Outline> fit_outline(std::span<const EdgeStation> stations, const CentreLine& rough, double tip_mm,
                                   double last_mm);

}  // namespace baize::vision
