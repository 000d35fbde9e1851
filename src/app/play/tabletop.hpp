#pragma once

#include <memory>
#include <optional>
#include <set>

#include "app/play/room_view.hpp"
#include "games/api/game.hpp"
#include "touch/gesture.hpp"
#include "touch/hand_filter.hpp"
#include "ui/overlay.hpp"

namespace baize::app {

bool any_down(const games::HeldKeys& keys);

/// Everything on the glass: a game or a replay, the overlay above it, and what shows while nobody plays. It has no
/// device and no clock.
class Tabletop {
 public:
  /// Without a game it shows the home page.
  Tabletop(ui::MenuModel& menu, const games::Setup& setup);

  ui::Overlay& overlay() { return overlay_; }
  games::Game* game() { return game_.get(); }
  games::Game* replay() { return replay_.get(); }
  games::Game& backdrop() { return *exhibition_; }
  void set_game(std::shared_ptr<games::Game> game);
  /// While there is one, the game waits.
  void set_replay(std::unique_ptr<games::Game> replay);
  void lay_out(GlassSize picture);
  GlassSize picture() const { return picture_; }

  /// Takes a contact from a panel, which may be a finger or anything else.
  void touch(const touch::Contact& contact, double now);
  /// Takes one that is surely meant, such as the mouse's.
  void point(const touch::Contact& contact, double now);
  /// Moves the eye, while the room is on show.
  void steer(const ui::Steering& steering, double now);
  /// Whether the game has a use for the keys.
  bool hold(const games::HeldKeys& keys, double now);
  RoomView& room() { return room_; }
  /// Cancels every finger that is down, before something else takes the glass.
  void lift_all(double now);

  void cue(const vision::CueReading& reading, double now);
  std::optional<GlassDisc> cue_target() const;

  /// As a touch does, it puts off the idle show.
  void keep_awake(double now) { used_at_ = now; }
  void advance(double now);
  /// The next frame. The eye in the room moves on with it, since it follows what the game draws.
  render::Scene scene(double now);
  bool thinking() const { return (game_ && game_->thinking()) || (replay_ && replay_->thinking()); }
  /// The picture is too dark for the camera to judge anything by.
  bool dimmed() const { return rest_ == Rest::dimmed; }

 private:
  enum class Rest { awake, exhibition, dimmed };

  /// What lies under the overlay.
  games::Game& shown() const;
  games::Context context_of(const games::Game& game, double now) const;
  void hand_over(const touch::Gesture& gesture, double now);
  void rest(double now);

  ui::MenuModel& menu_;
  games::Setup setup_;
  GlassSize picture_;
  std::shared_ptr<games::Game> game_;
  std::unique_ptr<games::Game> replay_;
  std::unique_ptr<games::Game> exhibition_;  ///< standing still, it is the home page's backdrop
  ui::Overlay overlay_{menu_};
  RoomView room_{menu_};
  touch::HandFilter hands_;
  touch::GestureReader gestures_;
  std::set<int> unfiltered_;  ///< contacts that pass by the hand filter
  std::set<int> overlay_fingers_;
  std::set<int> waking_fingers_;
  Rest rest_ = Rest::awake;
  std::optional<double> used_at_;
};

}  // namespace baize::app
