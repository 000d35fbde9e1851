#pragma once

#include <optional>
#include <vector>

#include "games/castles/rules/duel.hpp"

namespace baize::games::castles {

/// Makes a shot of what a hand does. The same pull or stroke carries about as far whatever the gravity and the drag.
class Gunnery {
 public:
  /// This much power carries a shell at 45 degrees to the other castle, in still air and on the level.
  static constexpr double usual_power = 0.6;

  explicit Gunnery(const Air& air);

  /// `way` is in the field, and `power` from 0 to 1. Nothing for a way that is well backwards or downwards.
  std::optional<Launch> launch(int side, Vec2 way, double power) const;
  double power_for(double speed) const;

 private:
  double usual_speed_;
  double full_speed_;
};

/// The first stretch of a shell's way, which is all that a gunner is shown.
std::vector<Vec2> guide_for(const Duel& duel, const Launch& launch);

}  // namespace baize::games::castles
