#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "games/billiards/screens/shooting.hpp"
#include "ui/dialog.hpp"

namespace baize::games::billiards {

/// What a screen adds to the buttons that every game of billiards has.
struct OwnButtons {
  std::vector<ui::Button> rail;    ///< as far as there is room
  std::vector<ui::Button> more;    ///< under *More*
  std::optional<ui::Dialog> card;  ///< a question or a result that stops play
};

/// What a touch has left for the screen to do.
struct Touched {
  std::optional<Struck> struck;
  std::optional<touch::Gesture> while_paused;  ///< in the places of the view from above
  bool on_button = false;
};

/// Takes a table from shot to shot: it changes the phase, with the buttons and questions that do so, and shows a shot,
/// replays it and takes it back. The screen that holds it says what each strike comes to.
class TablePlay {
 public:
  explicit TablePlay(TableState& state);

  const Record& record() const { return state_.record; }
  const physics::Table& table() const { return state_.table; }
  const TableView& view() const { return state_.view; }
  ControlBoxes boxes() const { return state_.boxes(); }
  Shooting& shooting() { return shooting_; }

  void lay_out(GlassSize picture);
  bool covers(GlassPoint point, OwnButtons own);
  std::optional<GlassDisc> cue_target() const;
  bool thinking() const { return shooting_.hint().thinking(); }
  Touched touch(const touch::Gesture& gesture, const Context& context, OwnButtons own);
  std::optional<Struck> cue(const vision::CueReading& reading, const Context& context);
  /// Plays on whatever is on show. Returns the seconds that have passed, unless a shot, a question or the menu holds
  /// the game up. Call `follow_aim` once the screen has spent them.
  std::optional<double> advance(const Context& context);
  void follow_aim();
  /// `marks` go on the cloth, and `prompt` beside the last ruling.
  void draw(render::Scene& scene, double now, OwnButtons own, const render::Layer& marks, const std::string& prompt);

  /// Starts to show a turn that leads to that position. Nobody struck if the shot clock ran out.
  void roll(Position next, Turn turn, std::optional<Source> struck_by);
  /// Makes this the record, and tells the phones.
  void settle(Record next);
  /// Whether there has been a new position since the last call.
  bool take_settled() { return std::exchange(settled_, false); }
  /// Goes on to a position without a shot, and saves it.
  void go_on(Position next);
  void take_back();

  ui::Button hint_button();
  /// Says *Why?* after a foul.
  ui::Button replay_button();
  bool may_take_back() const;
  ui::Button take_back_button();

 private:
  struct Card {
    ui::Dialog dialog;
    ui::Rail rail;
  };

  /// Streams the shot on show to the phones, and saves it, if that has yet to be done.
  void write_out_shot();
  void interrupt(Phase phase);
  void resume();
  std::optional<Card> card(const OwnButtons& own);
  std::vector<ui::Button> buttons(OwnButtons own);
  std::vector<ui::Button> control_buttons(OwnButtons own);
  void add_shooters_buttons(OwnButtons& own, std::vector<ui::Button>& placed);
  void add_more_buttons(std::vector<ui::Button>& placed, std::vector<ui::Button> more);
  std::string notice(const std::string& prompt) const;

  TableState& state_;
  Shooting shooting_;
  ui::ButtonPresses presses_;
  bool more_open_ = false;
  bool settled_ = false;
};

}  // namespace baize::games::billiards
