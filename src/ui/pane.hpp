#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "ui/layout.hpp"

namespace baize::ui {

/// Draws widgets, and follows the fingers on them. Widgets are made afresh for each call, so it keeps what outlasts a
/// frame: which are pressed, and how far each list is scrolled. Later ones lie over earlier ones.
class Pane {
 public:
  /// Whether a finger that lands here is on a control, or on a panel that hides what is beneath.
  bool covers(std::span<const Placed> shown, GlassPoint point) const;
  /// Call it with every gesture.
  void touch(std::span<const Placed> shown, const touch::Gesture& gesture);
  /// Moves on a list that a finger has flung. In a pane that is never advanced, lists stay where they are let go.
  void advance(std::span<const Placed> shown, double now);
  bool coasting() const { return coast_.has_value(); }
  /// `now` shows how far a hold has got.
  void draw(render::Layer& layer, std::span<const Placed> shown, double now = 0) const;

  /// Where the uppermost control of that name is in sight, with the lists as they are scrolled.
  std::optional<render::Box> place_of(std::span<const Placed> shown, std::string_view name) const;

  bool pressed() const { return !fingers_.empty(); }
  /// The rest of the gestures of the fingers that are down mean nothing, and a coasting list stops.
  void let_go() {
    fingers_.clear();
    coast_.reset();
  }

 private:
  struct Finger {
    std::optional<std::string> control;  ///< the name of the one that it is pressing
    render::Box box;                     ///< of that, on the glass
    double landed = 0;
    std::optional<std::string> list;  ///< that it landed in
    double scrolled_mm = 0;           ///< how far that was scrolled then
    bool on_handle = false;
    double moved_at = 0;
    double speed_mm_s = 0;  ///< at which it has lately scrolled the list
  };

  /// A list that runs on after its finger has lifted.
  struct Coast {
    std::string list;
    double speed_mm_s = 0;
    std::optional<double> moved_at;
  };

  void land(std::span<const Placed> shown, const touch::Gesture& gesture);
  void scroll(std::span<const Placed> shown, Finger& finger, const touch::Gesture& gesture);
  /// As near to that position as the list goes. Returns how far that has moved it.
  double scroll_to(const Cell& list, double wanted_mm);
  void draw_cell(render::Layer& layer, const Placed& placed, const Cell& cell, double now) const;

  std::map<int, Finger> fingers_;
  ScrollPositions scrolled_;
  std::optional<Coast> coast_;
};

/// A widget that nobody touches.
void draw(render::Layer& layer, const Placed& placed);

}  // namespace baize::ui
