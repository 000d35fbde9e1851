#pragma once

#include <array>
#include <optional>
#include <vector>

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

/// The edges that run along a strip. They give the shaft's line, with or without tape.
class Edges {
 public:
  explicit Edges(const Strip& strip);

  /// The line with the best pair of edges, a shaft's width apart, between two distances along the strip. Good to a
  /// millimetre.
  std::optional<CentreLine> find_shaft(double first_mm, double last_mm) const;

  /// Fits both edges of a shaft that lies near `rough`, with its tip at `tip_mm`, as far as `last_mm`. The
  /// strip's own direction counts as evidence too, which matters only when little of the shaft is in view.
  std::optional<Outline> fit_shaft(const CentreLine& rough, double tip_mm, double last_mm) const;

 private:
  std::vector<EdgeStation> stations_;
};

}  // namespace baize::vision
