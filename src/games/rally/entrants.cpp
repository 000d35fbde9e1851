#include "games/rally/entrants.hpp"

#include <utility>

namespace baize::games::rally {

bool Entrant::hold(const Cluster& held) {
  const auto asks_reset = [](const Cluster& cluster) { return cluster.left && cluster.right && cluster.down; };
  return !asks_reset(std::exchange(keys, held)) && asks_reset(held);
}

Controls Entrant::controls(const Car& own, const std::optional<render::Lens>& lens) {
  constexpr double dead_share = 0.15;  // a finger this near the middle of the pad points nowhere
  constexpr double full_speed = 15;
  const GlassPoint push = seat.push().value_or(GlassPoint{});
  if (const double share = distance(push, {}); share > dead_share) {
    // The car is to be seen to go the way that the finger points, from whatever side the table is seen.
    const Vec2 place = Vec2(own.motion().pos) / magnification;
    const Vec2 way =
        lens ? lens->to_level(lens->to_glass({place, 0}) + push, 0).value_or(place) - place : Vec2(push.x, push.y);
    return helm.towards(own, way, full_speed * share);
  }
  helm = {};
  const auto either = [](bool plus, bool minus) { return static_cast<int>(plus) - static_cast<int>(minus); };
  return by_hand(own, either(keys.left, keys.right), either(keys.up, keys.down));
}

void seat_all(std::vector<Entrant>& entrants, GlassSize picture, ui::Edge first,
              const std::optional<Viewpoint>& viewpoint) {
  constexpr std::array<std::size_t, most_cars> quarter_turns{0, 2, 3, 1};
  std::size_t taken = 0;
  for (const bool people : {true, false}) {
    for (Entrant& entrant : entrants) {
      if (entrant.person != people) continue;
      const ui::Edge edge =
          ui::edges.at((static_cast<std::size_t>(first) + quarter_turns.at(taken++)) % ui::edges.size());
      entrant.seat.lay_out(picture, edge, viewpoint && edge == ui::opposite(viewpoint->edge));
    }
  }
}

}  // namespace baize::games::rally
