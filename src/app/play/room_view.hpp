#pragma once

#include <map>
#include <vector>

#include "games/api/game.hpp"
#include "ui/orbit.hpp"
#include "ui/pages/desk.hpp"

namespace baize::app {

/// Stands between the fingers and a game that is seen in the room. A finger on a control or on the table is the game's.
/// One that lands beside the table moves the eye, and so do any two at once. In a venue the playing area stands for
/// the table, and while the eye is directed there every finger is the game's.
class RoomView {
 public:
  explicit RoomView(ui::Desk& desk) : desk_(desk) {}

  ui::Orbit& orbit() { return orbit_; }
  /// Whether the last scene was of the room, by choice or because it was a replay's.
  bool showing() const { return showing_; }

  void touch(const touch::Gesture& gesture, games::Game& game, double now);
  /// Gives a game's scene its eye and the room's own buttons, and fades from one view to the other.
  void dress(render::Scene& scene, ui::Edge facing, bool with_keys, double now);

 private:
  bool on_table(GlassPoint point) const;
  /// Whether a finger that lands there, on no control, moves the eye.
  bool steers(GlassPoint point) const;
  std::vector<ui::Button> buttons(const render::Scene& scene, ui::Edge facing);

  ui::Desk& desk_;
  ui::Orbit orbit_;
  bool showing_ = false;
  bool directed_ = false;
  std::optional<double> cut_at_;
  GlassSize picture_;
  std::optional<render::FloorPlan> plan_;
  std::shared_ptr<const render::Venue> venue_;
  std::map<int, touch::Gesture> on_table_;  ///< the game's fingers there, each with what it last did
  std::vector<ui::Button> shown_buttons_;
  ui::ButtonPresses buttons_;
};

}  // namespace baize::app
