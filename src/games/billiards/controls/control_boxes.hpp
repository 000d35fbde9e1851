#pragma once

#include <optional>
#include <vector>

#include "render/scene.hpp"
#include "ui/rail.hpp"

namespace baize::games::billiards {

/// Where a player stands, and how they like their controls.
struct Seat {
  ui::Edge edge = ui::Edge::near;
  bool left_handed = false;
  std::optional<double> cue_mm;  ///< where their real cue crosses that rail, to the right of its middle
};

/// Where the shooter's controls are. By touch they begin at the end of the seat's rail that is under the better hand.
/// With a real cue they begin beside it, clear of the bridge arm.
struct ControlBoxes {
  explicit ControlBoxes(GlassSize picture, Seat seat = {});

  ui::Edge edge = ui::Edge::near;  ///< the seat's, unless the cue leaves no room there
  int rows = 1;                    ///< more on a short rail
  render::Box slider;
  render::Box wheel;
  render::Box spin;
  render::Box more;
  std::vector<render::Box> buttons;  ///< for the game's own, as many as there is room for
};

}  // namespace baize::games::billiards
