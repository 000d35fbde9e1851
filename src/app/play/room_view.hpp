#pragma once

#include <map>
#include <vector>

#include "games/api/game.hpp"
#include "ui/menu_model.hpp"
#include "ui/orbit.hpp"
#include "ui/pane.hpp"

namespace baize::app {

/// Stands between the fingers and a game that is seen in the room. A finger on a control or on the table is the game's.
/// One that lands beside the table moves the eye, and so do any two at once. In a large venue the playing area stands
/// for the table, and while the eye is directed there every finger is the game's.
class RoomView {
 public:
  explicit RoomView(ui::MenuModel& menu) : menu_(menu) {}

  ui::Orbit& orbit() { return orbit_; }
  const ui::Orbit& orbit() const { return orbit_; }
  /// Whether the last scene was of the room, by choice or because it was a replay's.
  bool showing() const { return showing_; }

  void touch(const touch::Gesture& gesture, games::Game& game, const games::Context& context);
  /// Moves the eye on, gives it to a game's scene, and notes what fingers will now be landing on. `from_above`
  /// overrules the players' choice of the room.
  void follow(render::Scene& scene, bool from_above, bool with_buttons, double now);
  /// The fade from one view to the other, under the game's controls, and the room's own buttons over them.
  void draw(render::Layer& controls, double now) const;

 private:
  bool on_table(GlassPoint point) const;
  /// Whether a finger that lands there, on no control, moves the eye.
  bool steers(GlassPoint point) const;
  ui::Placed buttons(const render::Scene& scene, const ui::Rail& rail);

  ui::MenuModel& menu_;
  ui::Orbit orbit_;
  bool showing_ = false;
  bool directed_ = false;
  std::optional<double> cut_at_;
  GlassSize picture_;
  bool seen_table_ = false;
  std::shared_ptr<const render::Venue> venue_;
  std::map<int, touch::Gesture> on_table_;  ///< the game's fingers there, each with what it last did
  std::vector<ui::Placed> shown_buttons_;
  ui::Pane pane_;
};

}  // namespace baize::app
