#pragma once

#include "games/billiards/rules/discipline.hpp"
#include "games/table/table_view.hpp"

namespace baize::games::billiards {

/// Which set of balls is on the table.
struct BallStyle {
  const Discipline* game = &eight_ball;
  bool has_yellow = false;  ///< carom games: in place of the spotted white
};

inline BallPaints paints_of(BallStyle style) {
  return [style](physics::BallId id) {
    const BallFace face = style.game->face(id, style.has_yellow);
    return Paint{render::rgb(face.colour), static_cast<render::Ball::Marking>(face.marking), face.number};
  };
}

}  // namespace baize::games::billiards
