#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "broadcast/message.hpp"
#include "config/settings.hpp"
#include "core/glass.hpp"
#include "games/api/game_files.hpp"
#include "journal/entry.hpp"
#include "render/scene.hpp"
#include "sound/knock.hpp"
#include "touch/gesture.hpp"
#include "ui/pages/command.hpp"
#include "ui/rail.hpp"
#include "vision/cue.hpp"

namespace baize::games {

/// What a game starts from.
struct Setup {
  GlassSize picture;
  std::uint64_t seed = 0;
  std::vector<std::string> players;  ///< empty for one who gave no name
  config::HouseSettings house;
  ui::Chosen options;              ///< those left out have their usual values
  ui::Edge edge = ui::Edge::near;  ///< where it was started from
};

/// Something for the journal.
struct Step {
  journal::Entry entry;
  bool begins_game = false;  ///< the entries before it were of another, as after a rematch
};

class Game;

/// The players are done with a game.
struct Leaving {
  std::string again;                 ///< the game to offer them next, if any
  std::vector<std::string> players;  ///< who is to play that
  std::unique_ptr<Game> next;        ///< or what takes its place at once, within the same saved game
};

/// All that a game has for the world.
struct Output {
  std::vector<broadcast::Message> messages;
  std::vector<Step> steps;
  bool hush = false;  ///< knocks that were given earlier are not to sound
  std::vector<sound::Knock> knocks;
  std::vector<std::string> warnings;
  std::optional<Leaving> leaving;
};

/// How the room is being looked at.
struct Viewpoint {
  render::Eye eye;
  ui::Edge edge = ui::Edge::near;
};

/// Four keys that lie as the arrows do, and whether each is down.
struct Cluster {
  bool up = false;
  bool left = false;
  bool down = false;
  bool right = false;
};
/// The arrows; where a US keyboard has WASD, and IJKL; and 8456 on the keypad.
using HeldKeys = std::array<Cluster, 4>;

/// A game as the loop knows it: input and time go in, a scene and its output come out. It touches no device and reads
/// no clock, so a test can play it from end to end.
class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game();

  /// The picture has changed its size.
  virtual void lay_out(GlassSize picture) = 0;

  virtual void set_cloth(render::Cloth /*cloth*/) {}

  /// Whether a finger that lands here is on one of its controls.
  virtual bool covers(GlassPoint /*point*/) { return false; }
  /// Whether whatever lands here is meant, so that it need not wait to be told from a palm or a sleeve.
  virtual bool takes_any_contact(GlassPoint /*point*/) { return false; }
  virtual void touch(const touch::Gesture& /*gesture*/, double /*now*/) {}
  /// Given at every turn. True if it has a use for them now, so that the arrows are not to move the eye.
  virtual bool hold(const HeldKeys& /*keys*/) { return false; }
  /// What the camera last saw of the real cue. A stroke is given once.
  virtual void cue(const vision::CueReading& /*reading*/, double /*now*/) {}
  /// A stroke that was given a moment ago, now that its follow-through has been seen.
  virtual void review(const vision::WholeStroke& /*stroke*/) {}
  virtual void advance(double now) = 0;

  /// What the real cue may strike now; nothing while a shot plays.
  virtual std::optional<GlassDisc> cue_target() const { return std::nullopt; }
  /// Puts that thing where a recorded stroke will meet it. False if it cannot go there.
  virtual bool place_cue_target(GlassPoint /*point*/) { return false; }
  /// A search is under way, on other threads.
  virtual bool thinking() const { return false; }
  /// It has been won or drawn.
  virtual bool over() const { return false; }

  /// It may give the scene an eye, as a replay does, and is then seen in the room whatever the view.
  virtual void draw(render::Scene& scene, double now) = 0;

  /// What has come of it since the last call. While a step is unsaved, a ruling or a state is held back, with all that
  /// is told after it: nobody hears of a shot that a power cut could still undo.
  Output take_output();
  /// Every step that has been taken from it is on disk, or never will be.
  void set_saved() { unsaved_ = !output_.steps.empty(); }
  /// Whether a page of the menu lies on the cloth, where a card of the game's own would get in its way.
  void set_covered(bool covered) { covered_ = covered; }
  /// In the room the picture faces one edge, and a finger means the place that is seen under it. None is from above.
  void set_viewpoint(const std::optional<Viewpoint>& viewpoint) { viewpoint_ = viewpoint; }
  void set_files(std::shared_ptr<GameFiles> files) { files_ = std::move(files); }

 protected:
  GameFiles& files() const { return *files_; }
  void warn(std::string line) { output_.warnings.push_back(std::move(line)); }
  const std::optional<Viewpoint>& viewpoint() const { return viewpoint_; }
  bool covered() const { return covered_; }
  /// A state replaces one just before it that no phone has yet heard, and a hello replaces all such.
  void tell(broadcast::Message message);
  void keep(Step step);
  /// While this holds, the shot that was last kept must not be shown as finished.
  bool unsaved() const { return unsaved_; }
  void make_sound(const std::vector<sound::Knock>& knocks);
  void hush();
  void leave(Leaving leaving = {});

 private:
  Output output_;
  std::shared_ptr<GameFiles> files_ = std::make_shared<GameFiles>();
  std::optional<Viewpoint> viewpoint_;
  bool unsaved_ = false;
  bool covered_ = false;
};

}  // namespace baize::games
