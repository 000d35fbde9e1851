#pragma once

#include <optional>
#include <span>

#include "games/billiards/view/guide.hpp"

namespace baize::games::billiards {

/// The first contact with a ball, much enlarged, while a finger turns the aim. It stands on bare cloth, and stays there
/// for as long as that is clear.
class AimLens {
 public:
  /// Finds it a place clear of the balls, the line from the cue ball, and the finger.
  void follow(const TableView& view, std::span<const physics::Ball> balls, GlassPoint cue_ball, const Contact& contact,
              std::optional<GlassPoint> finger);
  void draw(render::Layer& layer, const TableView& view, std::span<const physics::Ball> balls,
            const Contact& contact) const;

 private:
  std::optional<GlassDisc> disc_;
};

}  // namespace baize::games::billiards
