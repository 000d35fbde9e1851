#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "games/api/game.hpp"
#include "games/kit/duel.hpp"
#include "games/kit/turn_clock.hpp"
#include "ui/dialog.hpp"

namespace baize::games {

// OLD: this file goes once nothing uses it.
/// Hands out room on a rail, from the menu's button leftwards and then row by row.
class RailFlow {
 public:
  explicit RailFlow(const ui::Rail& rail) : rail_(rail), right_mm_(rail.reach_mm() - ui::Rail::menu_mm) {}

  render::Box take(double width_mm);
  int rows() const { return row_ + 1; }

 private:
  ui::Rail rail_;
  double right_mm_;
  int row_ = 0;
};

/// What a game for two wants shown round its field, at one moment.
struct DuelPanels {
  Standing standing;
  RailFlow rail;  ///< with the room taken that its own buttons and controls need
  bool in_motion = false;
  std::string prompt;  ///< what the player has to know, beside the last ruling
  std::vector<ui::Button> buttons;
  std::optional<ui::Dialog> card;  ///< stops play, and takes the place of its buttons
};

/// All that games for two have round their fields: scores and a notice at both long edges, buttons at the players' own,
/// the cue's line, a replay and the result. The game hands it values, and carries out what it returns.
class DuelTable {
 public:
  DuelTable(const Setup& setup, Outbox& outbox);

  void lay_out(GlassSize picture) { picture_ = picture; }
  bool covers(GlassPoint point, const DuelPanels& panels);
  /// Presses the buttons. The gesture is for the field too, if the table is `attended` after the command.
  DuelTouch touch(const touch::Gesture& gesture, double now, const DuelPanels& panels);
  /// `piece` is what the cue may strike now, if anything.
  DuelCue cue(const vision::CueReading& reading, double now, const std::optional<GlassDisc>& piece);
  /// Returns the seconds that have passed for the game.
  double advance(const Context& context, const Standing& standing);
  /// Over the field, which the game leaves out while the table is `replaying`.
  void draw(render::Scene& scene, const Context& context, const DuelPanels& panels);

  /// Shows the entry's last shot again.
  void replay(ShotReplayMaker make_replay, const journal::Entry& entry);
  /// The first entry after a rematch begins a new game.
  void save(journal::Entry entry) { outbox_.save({std::move(entry), std::exchange(begins_game_, false)}); }

  double now() const { return clock_.now(); }
  GlassSize picture() const { return picture_; }
  const std::optional<Viewpoint>& viewpoint() const { return context_.viewpoint; }
  /// Where the players stand; in the room, the edge that the picture faces.
  ui::Edge edge() const { return viewpoint() ? viewpoint()->edge : edge_; }
  ui::Rail rail() const { return {picture_, edge()}; }
  /// The edges from which words are to be read.
  std::vector<ui::Edge> reading_edges() const;
  /// How far in from the long edges the buttons and the words reach.
  double clear_mm(const DuelPanels& panels);

  bool replaying() const { return replay_ != nullptr; }
  /// Nothing lies over the field. While something does, the game waits, unless a shot is in motion.
  bool attended() const { return !context_.covered && !replaying(); }
  /// The last shot is on disk, and is not being replayed.
  bool ready_for_shot() const { return !outbox_.unsaved() && !replaying(); }
  bool cue_is_at_the_piece() const { return addressing_; }

 private:
  struct Layout {
    std::vector<ui::Button> buttons;
    std::optional<ui::Dialog> card;
    int rows = 1;
  };

  Layout layout(const DuelPanels& panels);
  ui::Dialog result(const Standing& standing);
  void add_last_shot_buttons(std::vector<ui::Button>& buttons, RailFlow& flow, const Player& player);
  bool covers(GlassPoint point, const Layout& shown) const;
  void draw_scoreboard(render::Layer& layer, const DuelPanels& panels, int rows) const;

  Outbox& outbox_;
  GlassSize picture_;
  ui::Edge edge_;
  Context context_;  ///< as of the last `advance`
  TurnClock clock_;
  Standing saved_standing_;  ///< on show while a later one is unsaved
  bool begins_game_ = false;
  std::optional<vision::CuePose> pose_;
  bool addressing_ = false;
  std::unique_ptr<ShotReplay> replay_;
  ui::ButtonPresses presses_;
  DuelTouch::Command command_ = DuelTouch::Command::none;  ///< of the button that is being pressed
};

}  // namespace baize::games
