#pragma once

#include <optional>
#include <vector>

#include "vision/measure/outline_fit.hpp"
#include "vision/measure/strip.hpp"

namespace baize::vision {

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
