#pragma once

#include <array>
#include <optional>
#include <span>

namespace baize::calibration {

/// From a touch panel's axes, each 0 to 1, to the picture's, 0 to 1 from its top left. It is a full affine map, so it
/// corrects axes that are swapped, mirrored, turned, shifted or scaled.
struct PanelMap {
  std::array<double, 6> matrix{1, 0, 0, 0, 1, 0};  ///< a to f, where x' = ax + by + c and y' = dx + ey + f

  std::array<double, 2> operator()(std::array<double, 2> touched) const {
    const auto [x, y] = touched;
    return {matrix[0] * x + matrix[1] * y + matrix[2], matrix[3] * x + matrix[4] * y + matrix[5]};
  }

  /// Whether a real panel could need this map: it neither flattens the panel nor magnifies a patch of it.
  bool plausible() const;

  bool operator==(const PanelMap&) const = default;
};

struct PanelSample {
  std::array<double, 2> touched{};  ///< what the panel reported
  std::array<double, 2> target{};   ///< where the target was drawn
};

struct PanelFit {
  PanelMap map;
  double worst_miss = 0;  ///< between a mapped touch and its target, as a share of the picture's width
};

/// The least-squares map. Nothing for fewer than four samples, for touches in a line or a huddle, or if one of them is
/// not where the others say that it should be. `aspect` is the picture's width over its height.
std::optional<PanelFit> fit_panel_map(std::span<const PanelSample> samples, double aspect = 16.0 / 9);

}  // namespace baize::calibration
