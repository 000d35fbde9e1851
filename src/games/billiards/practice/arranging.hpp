#pragma once

#include <vector>

#include "games/table/table_view.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"

namespace baize::games::billiards {

/// Places any balls by touch. A drag moves one, and off the cloth takes it away. A tap on bare cloth adds the lowest
/// that is missing, and a tap on a ball swaps it for the next.
class Arranging {
 public:
  explicit Arranging(physics::BallId last_ball) : last_ball_(last_ball) {}

  /// `free` says that the finger landed on no control. True once a change is complete.
  bool touch(const touch::Gesture& gesture, bool free, std::vector<physics::Ball>& balls, const TableView& view);

 private:
  physics::BallId last_ball_;  ///< of the set
  ui::Grip grip_;
  physics::BallId held_ = physics::no_ball;
};

}  // namespace baize::games::billiards
