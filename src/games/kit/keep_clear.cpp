#include "games/kit/keep_clear.hpp"

#include <algorithm>
#include <cmath>

#include "ui/theme.hpp"
#include "ui/widget.hpp"

namespace baize::games {
namespace {

/// The share of a line that lies within `half` of the origin, along both axes.
double share_within(GlassPoint from, GlassPoint to, GlassPoint half) {
  double enters = 0;
  double leaves = 1;
  for (const auto& [start, run, reach] :
       {std::array{from.x, to.x - from.x, half.x}, std::array{from.y, to.y - from.y, half.y}}) {
    if (run == 0) {
      if (std::abs(start) > reach) return 0;
      continue;
    }
    enters = std::max(enters, -start / run - reach / std::abs(run));
    leaves = std::min(leaves, -start / run + reach / std::abs(run));
  }
  return std::max(leaves - enters, 0.0);
}

}  // namespace

double obstruction(const render::Box& box, const KeepClear& wanted, double clearance_mm) {
  constexpr double line_weight = 0.05;  // of a millimetre of line that is hidden, against one of a disc's radius
  const GlassPoint half{box.width_mm / 2, box.height_mm / 2};
  double sum = 0;
  for (const GlassDisc& disc : wanted.discs) {
    const GlassPoint local = ui::to_local(box, disc.centre);
    const double gap_mm =
        std::hypot(std::max(std::abs(local.x) - half.x, 0.0), std::max(std::abs(local.y) - half.y, 0.0));
    sum += std::max(disc.radius_mm + clearance_mm - gap_mm, 0.0);
  }
  const GlassPoint reach = half + GlassPoint{clearance_mm, clearance_mm};
  for (const auto& [from, to] : wanted.lines)
    sum += line_weight * distance(from, to) * share_within(ui::to_local(box, from), ui::to_local(box, to), reach);
  return sum;
}

}  // namespace baize::games
