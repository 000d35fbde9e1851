#pragma once

#include <optional>

#include "render/scene.hpp"
#include "ui/rail.hpp"

namespace baize::games::billiards {

/// Where a player stands, and how they like their controls.
struct Seat {
  ui::Edge edge = ui::Edge::near;
  bool left_handed = false;
  std::optional<ui::Half> moved_to;  ///< where the controls have gone, to be out from under a real cue

  /// Of the rail, for the controls: at first the one under the better hand.
  ui::Half half() const { return moved_to.value_or(left_handed ? ui::Half::left : ui::Half::right); }
};

/// The seat as it is, unless a cue that points this way from here, or its bridge arm, would be over the controls.
Seat clear_of_cue(GlassSize picture, Seat seat, GlassPoint tip, double azimuth);

/// Where the controls are that every shot has. They depend on the seat alone.
struct ControlBoxes {
  explicit ControlBoxes(GlassSize picture, Seat seat = {});

  render::Box slider;
  render::Box wheel;
  render::Box keys;                 ///< draw, stun and follow
  std::optional<render::Box> spin;  ///< on a short rail it is under *More*
  render::Box more;
};

}  // namespace baize::games::billiards
