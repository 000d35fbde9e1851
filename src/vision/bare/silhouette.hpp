#pragma once

#include <optional>
#include <vector>

#include "vision/measure/outline.hpp"
#include "vision/measure/strip.hpp"

namespace baize::vision {

/// One row of a strip, where a line crosses it.
struct Slice {
  Colour core;
  Colour shoulders;  ///< on the thinnest shaft, and off an aim line
  Colour left;       ///< just clear of a shaft
  Colour right;
  float solid = 0;  ///< from 0 to 1: something as wide as a shaft has an edge on both sides
  float alone = 0;  ///< solid, and the sides are alike, which those of a cushion or a rail are not
};

/// What lies on and beside one line of a strip, row by row.
std::vector<Slice> slices_along(const Strip& strip, const CentreLine& line);

/// The distance between two colours, as a share of their brightness.
float apart(const Colour& a, const Colour& b);

/// Whether two colours could be one shaft in more or less light, from 0 to 1.
float same_surface(const Colour& a, const Colour& b);

/// Whether a colour could be the cloth, perhaps in a shadow, from 0 to 1.
float like_cloth(const Colour& colour, const Colour& cloth);

/// How many times as thick as a typical shaft the one with its tip at `tip_mm` looks. Nothing if too little of it has
/// both edges clear.
std::optional<double> thickness(const Strip& strip, const CentreLine& line, double tip_mm);

}  // namespace baize::vision
