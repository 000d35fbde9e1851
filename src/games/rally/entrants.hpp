#pragma once

#include <vector>

#include "games/api/game.hpp"
#include "games/rally/rules/driver.hpp"
#include "games/rally/seat.hpp"
#include "render/lens.hpp"

namespace baize::games::rally {

/// Whoever drives one car: a person at their pad or their keys, or the computer.
struct Entrant {
  bool person;
  Driver driver;  ///< also drives a person's car on, once it has finished
  Helm helm;
  Seat seat;
  Cluster keys;

  /// True if these have just come to ask for a reset.
  bool hold(const Cluster& held);
  /// What the person asks of their car, which is seen through that lens if it is in the room.
  Controls controls(const Car& own, const std::optional<render::Lens>& lens);
};

/// People have the first edges: the one where the race was started, the one opposite, and then the other two.
void seat_all(std::vector<Entrant>& entrants, GlassSize picture, ui::Edge first,
              const std::optional<Viewpoint>& viewpoint);

}  // namespace baize::games::rally
