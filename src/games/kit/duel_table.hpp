#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "games/api/game.hpp"
#include "games/kit/announcer.hpp"
#include "games/kit/celebration.hpp"
#include "games/kit/result_card.hpp"
#include "games/kit/standing.hpp"
#include "games/kit/turn_clock.hpp"
#include "ui/card.hpp"
#include "ui/pane.hpp"

namespace baize::games {

/// What a game for two wants shown round its field, at one moment.
struct DuelView {
  Standing standing;
  Score score;  ///< `standing.scoreboard()`, with any details and trays
  bool in_motion = false;
  std::string prompt;                ///< what the player has to know, beside the last ruling
  std::vector<ui::Widget> controls;  ///< side by side in one row of the rail, which is 130 mm at the least
  std::vector<ui::Button> buttons;   ///< in the rail's other row, or under *More* where there is no room
  std::optional<ui::Card> card;      ///< stops play, and takes the place of controls and buttons
  std::optional<Result> interval;    ///< so does this, after an end or a round
  std::vector<Figure> figures;       ///< for the result
  KeepClear next_shot;               ///< where announcements must not lie
};

/// What a finger asks of the game.
struct DuelTouch {
  enum class Command { none, let_go, take_back, rematch };

  Command command = Command::none;
  bool free = false;  ///< it landed on no button, and is no bridge hand
};

/// What the real cue asks of the game.
struct DuelCue {
  bool arrived = false;           ///< it has just come to the piece, so any finger that is down is the bridge hand
  std::optional<double> azimuth;  ///< while it points at the piece
  double side = 0;                ///< to the right of the piece's centre, in radii
  std::optional<vision::Stroke> stroke;
};

/// All that games for two have round their fields: the scoreboard and a notice at both long edges, controls at the
/// players' own, announcements, the cue's line, *Replay*, *Take back* and the result. The game hands it values, and
/// carries out what it returns.
class DuelTable {
 public:
  /// `entry` gives the game as it stands, for the journal.
  DuelTable(const Setup& setup, Outbox& outbox, ShotReplayMaker make_replay, std::function<journal::Entry()> entry);

  void lay_out(GlassSize picture) { picture_ = picture; }
  bool covers(GlassPoint point, DuelView view);
  /// Where the control of that name is, if it is on show.
  std::optional<render::Box> box_of(std::string_view name, DuelView view);
  /// Works the controls and the buttons. The gesture is for the field too, if the table is `attended` afterwards.
  DuelTouch touch(const touch::Gesture& gesture, double now, DuelView view);
  /// `piece` is what the cue may strike now, if anything.
  DuelCue cue(const vision::CueReading& reading, double now, const std::optional<GlassDisc>& piece);
  /// Returns the seconds that have passed for the game.
  double advance(const Context& context, const Standing& standing);
  /// Over the field, which the game leaves out while the table is `replaying`.
  void draw(render::Scene& scene, const Context& context, DuelView view);

  /// It is shown once the last shot is on disk.
  void announce(Announcement announcement) { unannounced_ = std::move(announcement); }
  void save() { outbox_.save({entry_()}); }

  double now() const { return clock_.now(); }
  GlassSize picture() const { return picture_; }
  const std::optional<Viewpoint>& viewpoint() const { return context_.viewpoint; }
  /// Where the players stand; in the room, the edge that the picture faces.
  ui::Edge edge() const { return viewpoint() ? viewpoint()->edge : edge_; }
  bool is_on_picture(GlassPoint point) const {
    return std::abs(point.x) < picture_.width_mm / 2 && std::abs(point.y) < picture_.height_mm / 2;
  }
  ui::Rail rail() const { return {picture_, edge()}; }
  /// The edges from which words are to be read.
  std::vector<ui::Edge> reading_edges() const;
  /// The winning shot is being shown again behind the result.
  bool replaying() const { return celebration_.shows_shot(now()); }
  /// Nothing lies over the field. While something does, the game waits, unless a shot is in motion.
  bool attended() const { return !context_.covered; }
  /// The last shot is on disk.
  bool ready_for_shot() const { return !outbox_.unsaved(); }
  bool cue_is_at_the_piece() const { return addressing_; }

 private:
  std::vector<ui::Placed> shown(DuelView view);
  std::vector<ui::Placed> cards(DuelView& view);
  Result result(DuelView& view);
  std::vector<ui::Button> last_shot_buttons(const DuelView& view);
  void place_controls(std::vector<ui::Placed>& placed, DuelView view);
  void follow_result(const Standing& standing);
  void draw_scores(render::Scene& scene, const DuelView& view);
  bool settled(const DuelView& view) const { return !view.in_motion && !outbox_.unsaved(); }

  Outbox& outbox_;
  ShotReplayMaker make_replay_;
  std::function<journal::Entry()> entry_;
  GlassSize picture_;
  ui::Edge edge_;
  Context context_;  ///< as of the last `advance`
  TurnClock clock_;
  Score saved_score_;  ///< on show while a later one is unsaved
  std::optional<vision::CuePose> pose_;
  bool addressing_ = false;
  std::optional<Announcement> unannounced_;
  Announcer announcer_;
  Celebration celebration_;
  std::optional<double> card_since_;
  bool more_open_ = false;
  ui::Pane pane_;
  DuelTouch::Command command_ = DuelTouch::Command::none;  ///< of the button that is being pressed
};

}  // namespace baize::games
