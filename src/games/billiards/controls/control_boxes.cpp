#include "games/billiards/controls/control_boxes.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "games/billiards/controls/control_rail.hpp"
#include "ui/layout.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

// Nearer to the cue than this, a control would lie under the bridge arm.
constexpr double arm_mm = 75;

render::Box berth_of(GlassSize picture, const Seat& seat) {
  return ui::Rail(picture, seat.edge).free_berth(seat.half());
}

/// How near a cue comes to a berth, up to `arm_mm`.
double clearance_mm(const render::Box& berth, GlassPoint tip, double azimuth) {
  constexpr int steps = 32;
  const GlassPoint back{-std::cos(azimuth), -std::sin(azimuth)};
  double nearest_mm = arm_mm;
  for (int step = 0; step <= steps; ++step) {
    const GlassPoint way = ui::from_local(berth, {berth.width_mm * (1.0 * step / steps - 0.5), 0}) - tip;
    if (dot(way, back) > 0) nearest_mm = std::min(nearest_mm, std::abs(cross(way, back)));
  }
  return nearest_mm;
}

/// The other half of a long rail; from an end of the table, the two berths round its corners.
std::vector<Seat> seats_beside(const Seat& seat) {
  if (ui::is_long(seat.edge)) return {{seat.edge, seat.left_handed, ui::other(seat.half())}};
  const ui::Edge on_right = ui::edges.at((static_cast<std::size_t>(seat.edge) + 1) % ui::edges.size());
  std::vector<Seat> seats{{on_right, seat.left_handed, ui::Half::left},
                          {ui::opposite(on_right), seat.left_handed, ui::Half::right}};
  if (seat.left_handed) std::ranges::reverse(seats);
  return seats;
}

}  // namespace

Seat clear_of_cue(GlassSize picture, Seat seat, GlassPoint tip, double azimuth) {
  constexpr double worth_moving_mm = 20;
  const auto clearance = [&](const Seat& each) { return clearance_mm(berth_of(picture, each), tip, azimuth); };
  const Seat best = std::ranges::max(seats_beside(seat), {}, clearance);
  const double present_mm = clearance(seat);
  const bool better = clearance(best) >= std::min(present_mm + worth_moving_mm, arm_mm);
  return present_mm < arm_mm && better ? best : seat;
}

ControlBoxes::ControlBoxes(GlassSize picture, Seat seat) {
  const auto part = [](const char* name) { return ui::Widget{}.named(name); };
  const ui::Placed rail = place_controls({.slider = part("slider"),
                                          .wheel = part("wheel"),
                                          .keys = part("keys"),
                                          .spin = part("spin"),
                                          .more = more_button({})},
                                         picture, seat);
  slider = ui::box_of(rail, "slider").value();
  wheel = ui::box_of(rail, "wheel").value();
  keys = ui::box_of(rail, "keys").value();
  spin = ui::box_of(rail, "spin");
  more = ui::box_of(rail, more_button({}).label).value();
}

}  // namespace baize::games::billiards
