#pragma once

#include <algorithm>
#include <cmath>

namespace baize::games {

/// For a game without balls: the share of its power that a cue or a finger at this many m/s asks for. Each doubling of
/// the speed is a quarter more, so 1.2 m/s is a half. A very hard stroke gives more than 1.
inline double power_of_stroke(double speed) {
  constexpr double gentlest = 0.3;
  return std::log2(std::max(speed, gentlest) / gentlest) / 4;
}

}  // namespace baize::games
