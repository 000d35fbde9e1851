#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "games/api/game.hpp"
#include "games/kit/shot_replay.hpp"
#include "ui/dialog.hpp"

namespace baize::games {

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

/// What every game for two who take turns has round its field: scores and a notice at both long edges, buttons at the
/// players' own, taking back, a replay and the result. A family fills in the field.
///
///     awaiting a stroke ── in motion ── (saved) ── awaiting a stroke, or a card
class DuelScreen : public Game {
 public:
  void lay_out(GlassSize picture) override { picture_ = picture; }
  bool covers(GlassPoint point) override;
  void touch(const touch::Gesture& gesture, double now) final;
  void cue(const vision::CueReading& reading, double now) final;
  void advance(double now) final;
  std::optional<GlassDisc> cue_target() const final;
  bool over() const final { return standing().winner.has_value(); }
  void draw(render::Scene& scene, double now) final;

 protected:
  /// How the game stands, in the present language. While something is in motion, how it stood before.
  struct Standing {
    std::array<std::string, 2> players;  ///< empty for one who gave no name
    std::array<render::Colour, 2> colours;
    std::array<std::string, 2> details;  ///< beside each name
    std::array<int, 2> score{};
    int turn = 0;
    int shots = 0;
    std::optional<int> last_player;  ///< of the shot that can be replayed or taken back
    std::optional<int> winner;
    std::string said;  ///< of that shot
  };

  DuelScreen(std::string name, GlassSize picture, ui::Edge edge);

  virtual Standing standing() const = 0;
  /// The game as the journal would have it.
  virtual journal::Entry entry() const = 0;
  virtual ShotReplayMaker replay_maker() const = 0;
  /// The game's files can be reached from now on.
  virtual void open() = 0;
  virtual void take_back() = 0;
  virtual void rematch() = 0;

  virtual bool in_motion() const = 0;
  /// A page of the game's own stops play.
  virtual bool paused() const { return false; }
  /// That page.
  virtual std::optional<ui::Dialog> card() { return std::nullopt; }
  /// What the player has to know, beside the last ruling.
  virtual std::string prompt() const = 0;
  /// Takes the room that its controls need, and returns those that are buttons.
  virtual std::vector<ui::Button> own_buttons(RailFlow& flow) = 0;

  /// What the cue strikes.
  virtual GlassDisc own_piece() const = 0;
  /// The real cue points at it, so far to its right in radii.
  virtual void addressed(double azimuth, double side) = 0;
  virtual void stroke(const vision::Stroke& stroke) = 0;
  /// `free` says that the finger landed on no button, and is no bridge hand.
  virtual void touch_field(const touch::Gesture& gesture, bool free) = 0;
  /// Fingers that are down mean nothing more.
  virtual void let_go() = 0;
  /// That long has passed. Unless something is in motion, the game waits while `attended` is false.
  virtual void go_by(double seconds, bool attended) = 0;
  /// `clear_mm` is how far in from the long edges the buttons and the words reach.
  virtual void draw_field(render::Scene& scene, double clear_mm) = 0;

  double now() const { return now_; }
  GlassSize picture() const { return picture_; }
  /// Where the players stand; in the room, the edge that the picture faces.
  ui::Edge edge() const { return viewpoint() ? viewpoint()->edge : edge_; }
  /// The edges from which words are to be read.
  std::vector<ui::Edge> reading_edges() const;
  bool awaits_stroke() const;
  std::optional<int> level_to_play() const;
  bool persons_turn() const { return awaits_stroke() && !level_to_play(); }
  bool cue_is_at_the_piece() const { return addressing_; }
  std::string name_of_player(int player) const;

  /// The summary of an entry.
  journal::Summary summary() const;
  /// Keeps the game as it now is.
  void save();
  /// The next entry is of a new game.
  void begin_anew() { begins_game_ = true; }
  /// All of a `state` message but its `balls`.
  nlohmann::json state_body() const;
  /// `foul` is null or its name.
  void tell_ruling(const nlohmann::json& foul);

 private:
  struct Layout {
    std::vector<ui::Button> buttons;
    std::optional<ui::Dialog> card;
    int rows = 1;
  };

  ui::Rail rail() const { return {picture_, edge()}; }
  /// The last shot is at rest and on disk, so its outcome may be shown.
  bool settled() const { return !in_motion() && !unsaved(); }
  Layout layout();
  std::vector<ui::Button> buttons_of_the_last_shot();
  ui::Dialog result_card();
  std::string result_in_words() const;
  void draw_strips(render::Layer& layer, int rows) const;

  std::string name_;
  GlassSize picture_;
  ui::Edge edge_;
  double now_ = 0;
  std::optional<double> advanced_at_;
  Standing saved_standing_;  ///< on show while a later one is unsaved
  bool begins_game_ = false;
  std::optional<vision::CuePose> pose_;
  bool addressing_ = false;
  std::unique_ptr<ShotReplay> replay_;
  ui::ButtonPresses buttons_;
};

}  // namespace baize::games
