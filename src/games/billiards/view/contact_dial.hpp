#pragma once

#include <optional>
#include <span>

#include "games/billiards/controls/spin_disc.hpp"
#include "games/table/table_view.hpp"
#include "physics/strike.hpp"

namespace baize::games::billiards {

/// The cue ball as the player sees it along the cue, with a dot where the tip will meet it and the elevation in
/// degrees. It stands beside the ball, clear of the cue, its line and the other balls, and stays there while the aim
/// changes little.
class ContactDial {
 public:
  static constexpr double radius_mm = 22;

  /// Finds it a place, unless the one that it has still suits.
  void follow(const TableView& view, std::span<const physics::Ball> balls, const physics::Strike& strike);
  void draw(render::Layer& layer, const Spin& spin) const;

 private:
  GlassPoint ball_;
  std::optional<render::Box> box_;
};

}  // namespace baize::games::billiards
