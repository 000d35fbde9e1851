#pragma once

#include <optional>
#include <vector>

#include "vision/measure/outline.hpp"
#include "vision/measure/strip.hpp"

namespace baize::vision {

/// A stretch of a strip, in mm behind its axis's tip.
struct Stretch {
  double first_mm = 0;
  double last_mm = 0;
};

/// What lies along one line of a strip: its colour, and how it stands out from what is beside it.
class ShaftProfile {
 public:
  ShaftProfile(const Strip& strip, const CentreLine& line);

  const Strip& strip() const { return *strip_; }
  const std::vector<Colour>& colours() const { return colours_; }

  /// The median colour over some stretches, or nothing if they are out of the picture.
  std::optional<Colour> typical_colour(const std::vector<Stretch>& stretches) const;

  /// How much of some stretches looks like a shaft of this colour, from 0 to 1, or nothing if they are out of the
  /// picture.
  std::optional<double> shaft_share(const std::vector<Stretch>& stretches, const Colour& shaft) const;

  /// How much of a stretch looks like a rod of any colour, from 0 to 1, or nothing if it is out of the picture.
  std::optional<double> rod_share(const Stretch& stretch) const;

 private:
  std::vector<int> rows_of(const std::vector<Stretch>& stretches) const;

  const Strip* strip_;
  std::vector<Colour> colours_;
  std::vector<double> standouts_;
};

}  // namespace baize::vision
