#include "games/table/sounds.hpp"

#include "sound/timbre.hpp"

namespace baize::games {

// The figures are designed, not measured from a table.
const sound::Timbre* timbre_of(physics::EventKind kind) {
  using sound::make_timbre;
  static const sound::Timbre leather_on_wood = make_timbre(
      {{{310, 13, 0.5}, {640, 10, 1}, {1080, 7, 0.8}, {1750, 4, 0.5}, {2900, 2, 0.3}}, 2.5, 0.9, 3200, {{0, 1}}, 0.7});
  // On a heavy rail, with enough above 200 Hz for a screen's speakers.
  static const sound::Timbre rubber =
      make_timbre({{{115, 30, 0.8}, {190, 22, 1}, {305, 15, 0.8}, {520, 9, 0.5}}, 7, 1.5, 900, {{0, 1}}, 0.5});
  // The lining, the drop, and a rattle that dies away. A ball that only trickles in still falls the pocket's depth.
  static const sound::Timbre lined_cup =
      make_timbre({.modes = {{150, 30, 0.8}, {265, 22, 1}, {480, 14, 0.7}, {890, 9, 0.5}, {1650, 5, 0.35}},
                   .noise_ms = 6,
                   .noise_level = 1.2,
                   .cutoff_hz = 2600,
                   .blows = {{0, 0.6}, {105, 1}, {190, 0.5}, {252, 0.33}, {298, 0.2}, {331, 0.12}, {356, 0.06}},
                   .level = 0.5,
                   .fall_speed = 1.5});
  static const sound::Timbre felt_on_slate =
      make_timbre({{{170, 14, 1}, {390, 9, 0.8}, {760, 5, 0.5}}, 3, 1, 1500, {{0, 1}}, 0.5});
  switch (kind) {
    case physics::EventKind::strike:
      return &leather_on_wood;
    case physics::EventKind::ball:
      return &sound::click();
    case physics::EventKind::cushion:
      return &rubber;
    case physics::EventKind::pocket:
      return &lined_cup;
    case physics::EventKind::cloth:
      return &felt_on_slate;
    default:
      return nullptr;
  }
}

}  // namespace baize::games
