#pragma once

#include "games/billiards/screens/table_state.hpp"
#include "ui/grip.hpp"

namespace baize::games::billiards {

/// Moves the shooter's ball while it is in hand: a finger carries it, or while placing a tap puts it down.
class BallInHand {
 public:
  enum class Did { nothing, carry, put_down };

  /// Nearer to the ball than this, a finger picks it up. 0 while it is not in hand.
  static double reach_mm(const TableState& state);

  /// `free` says that the finger landed on bare cloth.
  Did touch(const touch::Gesture& gesture, bool free, TableState& state);
  bool carried() const { return grip_.held(); }
  void let_go() { grip_.let_go(); }

 private:
  ui::Grip grip_;
  physics::Vec2 lifted_from_{0};
};

}  // namespace baize::games::billiards
