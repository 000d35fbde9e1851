#pragma once

#include "games/rally/record.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"
#include "ui/rail.hpp"

namespace baize::games::rally {

/// One player's part of the rail: their standing, a round pad, and a place for the reset button.
class Seat {
 public:
  /// `across_the_room`, it makes way for the room's buttons, and its words stand as the room does.
  void lay_out(GlassSize picture, ui::Edge edge, bool across_the_room);

  const GlassDisc& pad() const { return pad_; }
  const render::Box& reset_box() const { return reset_box_; }
  bool on_pad(GlassPoint point) const;

  /// A finger that lands on the pad keeps it, wherever it goes.
  void touch(const touch::Gesture& gesture);
  /// From the middle of the pad towards the finger, up to 1 at its rim. Nothing while it is not held.
  const std::optional<GlassPoint>& push() const { return push_; }

  void draw_pad(render::Layer& layer, int car) const;
  /// `ms` is the race's clock.
  void draw_standing(render::Layer& layer, const Record& record, int car, int ms) const;

 private:
  GlassDisc pad_;
  render::Box reset_box_;
  render::Box plate_;
  ui::Grip grip_;
  std::optional<GlassPoint> push_;
};

}  // namespace baize::games::rally
