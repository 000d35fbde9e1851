#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace baize::calibration {

/// The table's own cue, as its camera saw it lying on the glass.
struct LearnedCue {
  static constexpr std::size_t most_bands = 8;

  std::array<std::uint8_t, 3> shaft_rgb{};
  std::array<std::uint8_t, 3> tape_rgb{};
  double band_width_mm = 0;
  std::vector<double> bands_mm;  ///< the bands' true centres, from the tip; none on a bare cue
  double band_sigma_mm = 0.4;    ///< of those centres; this much in a file that does not say

  bool operator==(const LearnedCue&) const = default;
};

}  // namespace baize::calibration
