#pragma once

#include <array>
#include <vector>

#include "render/scene.hpp"

namespace baize::games {

/// What the next shot needs in view, on the glass as it is seen from above.
struct KeepClear {
  std::vector<GlassDisc> discs;
  std::vector<std::array<GlassPoint, 2>> lines;
};

/// How badly a box is in the way, to compare one place with another. It is 0 when all is `clearance_mm` clear of it.
double obstruction(const render::Box& box, const KeepClear& wanted, double clearance_mm);

}  // namespace baize::games
