#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "broadcast/frame_stream.hpp"
#include "broadcast/pacer.hpp"
#include "games/api/game.hpp"
#include "games/api/preferences.hpp"
#include "games/billiards/codec/messages.hpp"
#include "games/billiards/computer/computer.hpp"
#include "games/billiards/controls/aiming.hpp"
#include "games/billiards/record.hpp"
#include "games/billiards/view/contact_dial.hpp"
#include "games/billiards/view/guide.hpp"
#include "games/billiards/view/playback.hpp"
#include "games/kit/background_search.hpp"
#include "ui/dialog.hpp"

namespace baize::games::billiards {

/// What practice and a match have in common: aiming, ball in hand, the shot, its replay and taking it back.
/// table_screen.cpp plays, table_panels.cpp shows, and table_hints.cpp advises.
///
///     aiming ── shot ── (saved) ── aiming, or a card with a question
class TableScreen : public Game {
 public:
  void lay_out(GlassSize picture) override;
  void set_cloth(render::Cloth cloth) override;
  bool covers(GlassPoint point) override;
  void touch(const touch::Gesture& gesture, double now) override;
  void cue(const vision::CueReading& reading, double now) override;
  void advance(double now) override;
  std::optional<GlassDisc> cue_target() const override;
  bool thinking() const override { return hinting_ && !hinting_->done(); }
  void draw(render::Scene& scene, double now) override;

  const Record& record() const { return record_; }
  const physics::Table& table() const { return table_; }
  const TableView& view() const { return view_; }
  ControlBoxes boxes() const { return ControlBoxes(view_.picture(), seat()); }

 protected:
  /// The game's own buttons: on the rail as far as there is room, and under *More*.
  struct OwnButtons {
    std::vector<ui::Button> rail;
    std::vector<ui::Button> more;
  };

  /// The subclass's constructor ends with `settle`.
  TableScreen(Record record, GlassSize picture);

  /// The position after this strike, and the turn that led to it.
  virtual std::pair<Position, Turn> play(const physics::Strike& strike) const = 0;
  /// Moves the shooter's ball towards that point, as far as is legal.
  virtual void move_ball(physics::Vec2 point) = 0;
  virtual OwnButtons own_buttons() = 0;
  /// A question or a result that stops play.
  virtual std::optional<ui::Dialog> card() { return std::nullopt; }
  /// What the shooter has to know, beside the last ruling.
  virtual std::string prompt() const { return ""; }
  /// True if a tap here means something to the game, and is no aim.
  virtual bool tap(GlassPoint /*point*/) { return false; }
  /// What undoes any `tap` from now on.
  virtual std::function<void()> checkpoint() {
    return [] {};
  }
  virtual void aimed(const physics::Strike& /*strike*/) {}
  /// That long has passed with the table waiting for a stroke.
  virtual void waited(double /*seconds*/) {}
  /// That long has passed with no shot on show and no page open, whatever the table is waiting for.
  virtual void go_by(double /*seconds*/) {}
  /// A hint's call is made, or withdrawn.
  virtual void hinted(const Plan& /*hint*/, bool /*holds*/) {}
  /// It is the computer's turn, so no finger or cue may play.
  virtual bool hands_off() const { return false; }
  /// Something else is being done, and no stroke is awaited.
  virtual bool paused() const { return false; }
  /// The gesture is in the places of the view from above. `free` says that it began on no button.
  virtual void touch_while_paused(const touch::Gesture& /*gesture*/, bool /*free*/) {}
  virtual bool in_hand() const { return record_.match() == nullptr || record_.match()->in_hand; }
  virtual bool is_kept() const { return true; }
  virtual bool may_take_back() const;
  /// There is a new position.
  virtual void settled() {}
  virtual void draw_marks(render::Layer& /*on_cloth*/) const {}
  virtual void draw_scores(render::Layer& /*notices*/) const {}

  bool awaits_stroke() const;
  bool shows_shot() const { return playback_.has_value(); }
  bool placing() const { return placing_ && !aiming_.cue_is_at_the_ball(); }
  /// The shooter's; in the room, at the edge that the picture faces.
  Seat seat() const;
  bool in_room() const { return viewpoint() || replaying(); }
  /// The edges from which a line of words is to be read: that one and its opposite, or in the room the one.
  std::vector<ui::Edge> reading_edges(ui::Edge edge) const;
  GlassDisc own_ball() const;
  /// Where a line of words stands at that edge, to one side of the side pocket: -1 is left, and 1 right.
  render::Box strip_at(ui::Edge edge, int side) const;

  /// Makes this the record, and tells the phones.
  void settle(Record next);
  /// Goes on to a position without a shot, and keeps it.
  void go_on(Position next);
  /// Keeps a shot and starts to show it.
  void show_turn(Position next, Turn turn);
  /// The balls have been moved by hand.
  void rearranged();
  void begin_anew(Record next);
  /// Shows a strike as if it had been aimed by hand, with the balls as they now lie.
  void line_up(const physics::Strike& strike);
  void shoot(physics::Strike strike, Source source);
  void take_back();
  ui::Button hint_button();
  ui::Button take_back_button();
  ui::Button replay_button(std::string label);

  Record record_;
  const physics::Table table_;
  TableView view_;

 private:
  /// What the opponent may be asked to agree to.
  enum class Request { take_back, hints };

  /// What undoes the touches since a time, in case they were a bridge hand's.
  struct Checkpoint {
    double t;
    std::function<void()> restore;
  };

  Player& shooter() { return record_.players.at(record_.position.player()); }
  physics::BallId own_ball_id() const;
  bool replaying() const { return playback_ && !coming_; }
  /// The strike as it is lined up.
  physics::Strike intended() const;
  void touch_cloth(const touch::Gesture& gesture, bool on_control);
  bool carry_ball(const touch::Gesture& gesture, bool free);
  /// Fingers that are down mean nothing more.
  void let_go();
  void undo_bridge_hand();
  void follow_player(const vision::CuePose& pose);
  /// Readies the shot on show for the phones, and keeps it, if that has yet to be done.
  void write_out_shot();
  void keep_record(const Record& record);
  void finish_shot();
  void tell_state();
  void tell_aim(bool moved, double now);

  /// The name under which the shooter's preferences are kept.
  std::string shooters_name() const;
  /// They are read when first wanted, since the game's files comes after the constructor.
  Preferences& preferences();
  ui::Button spin_from_cue_button();
  bool shows_contact() const;

  void ask(Request request);
  /// The side that is being asked.
  Side asked() const;
  void note_help();
  void note_guided_aim(double azimuth);
  bool hints_allowed() const;
  void look_for_hint();
  void follow_hint();
  void drop_hint();
  void draw_hint(render::Layer& layer) const;
  std::string hint_in_words() const;

  std::vector<ui::Button> buttons();
  void add_control_buttons(std::vector<ui::Button>& buttons);
  /// Under *More*, and above the large ball while that is open.
  void add_spin_button(std::vector<ui::Button>& buttons, std::vector<ui::Button>& more);
  void add_more_buttons(std::vector<ui::Button>& buttons, std::vector<ui::Button> more);
  void add_seat_buttons(std::vector<ui::Button>& buttons);
  std::optional<ui::Dialog> shown_card();
  ui::Rail card_rail() const;
  std::string notice() const;
  void draw_cloth(render::Layer& layer) const;
  void draw_notice(render::Layer& layer) const;

  double now_ = 0;
  double advanced_at_ = 0;
  std::optional<Record> coming_;      ///< the outcome of the shot on show
  std::optional<Playback> playback_;  ///< of that shot, or without one a replay of the last
  std::optional<double> untold_since_;
  broadcast::FrameStream frames_;
  broadcast::Pacer told_aim_;
  bool aim_hidden_ = false;
  int unattended_turns_ = 0;  ///< that have timed out since anyone touched the table
  bool begins_game_ = false;
  std::optional<Request> asking_;
  std::optional<physics::Strike> taken_back_;
  bool placing_ = false;  ///< a tap on the cloth puts the ball there, and does not aim
  bool more_open_ = false;
  Aiming aiming_;
  std::optional<Preferences> preferences_;
  bool preferences_refused_ = false;  ///< their file is at fault, and is left alone
  ContactDial contact_dial_;
  Guide guide_;
  double guided_azimuth_ = 0;
  std::optional<BackgroundSearch<std::optional<Plan>>> hinting_;
  std::optional<Plan> hint_;
  bool hint_followed_ = false;
  Guide hint_guide_;
  std::vector<Checkpoint> checkpoints_;
  ui::Grip carry_;
  physics::Vec2 carried_from_{0};
  ui::ButtonPresses buttons_;
};

}  // namespace baize::games::billiards
