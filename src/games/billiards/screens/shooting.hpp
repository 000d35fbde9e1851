#pragma once

#include <optional>
#include <string>
#include <vector>

#include "broadcast/pacer.hpp"
#include "games/api/preferences.hpp"
#include "games/billiards/codec/messages.hpp"
#include "games/billiards/screens/ball_in_hand.hpp"
#include "games/billiards/screens/hint.hpp"
#include "games/billiards/view/contact_dial.hpp"
#include "ui/button.hpp"

namespace baize::games::billiards {

/// A strike that has been made, and has yet to be played.
struct Struck {
  physics::Strike strike;
  Source source;
};

/// Getting a shot ready, with fingers or the real cue: the ball's place, the aim, the call, the guide and the hint.
class Shooting {
 public:
  explicit Shooting(TableState& state);

  /// `on_cloth` is the same gesture in the places of the view from above.
  std::optional<Struck> touch(const touch::Gesture& gesture, const touch::Gesture& on_cloth, bool on_button);
  /// Unless `may_move_controls`, they stay put whichever way the player walks.
  std::optional<Struck> cue(const vision::CueReading& reading, double now, bool may_move_controls);
  /// Keeps the hint, the guide, the call and the phones up with the aim.
  void follow_aim();
  /// Fingers that are down mean nothing more.
  void let_go();

  /// There is a new position.
  void begin();
  /// The shot has been played.
  void end();
  /// The balls have been moved by hand.
  void rearranged();
  /// Shows a strike as if it had been aimed by hand, with the balls as they now lie.
  void line_up(const physics::Strike& strike);
  void show_taken_back(const physics::Strike& strike);
  void look_for_hint();
  void send_state();
  void lay_out();

  const AimControls& aim() const { return aim_; }
  const Hint& hint() const { return hint_; }
  Calling& calling() { return calling_; }
  bool carrying() const { return in_hand_.carried(); }
  bool placing() const { return state_.is<Placing>() && !aim_.cue_is_at_the_ball(); }
  ui::Button spin_from_cue_button();

  /// The line of words on show, given what was `said` of the last shot and what the screen has to add.
  std::string notice(std::string said, const std::string& prompt) const;
  /// All but the controls on the rail.
  void draw(render::Scene& scene) const;

 private:
  /// What undoes the touches since a time, in case they were a bridge hand's.
  struct Checkpoint {
    double t;
    Position position;
    bool placing;
    Calling calling;
  };

  physics::Strike at_own_ball(physics::Strike strike) const;
  physics::Strike intended() const { return at_own_ball(aim_.intended()); }
  void touch_cloth(const touch::Gesture& gesture, bool on_control);
  void forget_old_checkpoints();
  void undo_bridge_hand();
  void follow_player(const vision::CuePose& pose);
  void note_help();
  void read_preferences();
  bool shows_contact() const;

  TableState& state_;
  AimControls aim_;
  Calling calling_;
  BallInHand in_hand_;
  Hint hint_;
  Guide guide_;
  double guided_azimuth_ = 0;
  ContactDial contact_dial_;
  std::optional<physics::Strike> taken_back_;
  std::vector<Checkpoint> checkpoints_;
  broadcast::Pacer aim_pacer_;
  bool aim_hidden_ = false;
  Preferences preferences_;
  bool preferences_refused_ = false;  ///< their file is at fault, and is left alone
};

}  // namespace baize::games::billiards
