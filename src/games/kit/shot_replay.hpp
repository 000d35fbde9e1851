#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/api/game.hpp"
#include "journal/entry.hpp"
#include "render/scene.hpp"
#include "sound/knock.hpp"
#include "ui/rail.hpp"

namespace baize::games {

/// When a replayed shot is struck, and how fast it runs.
struct Showing {
  double start = 0;
  double rate = 1;

  double shot_time(double now) const { return (now - start) * rate; }
  double time_of(double shot_time) const { return start + shot_time / rate; }
};

/// One saved shot being shown again, from what was saved and with no physics. Its times, `now` among them, are seconds
/// from the strike, and are negative before it.
class ShotReplay {
 public:
  /// Time enough before the strike to see how things lie.
  static constexpr double lead_seconds = 1.1;

  ShotReplay() = default;
  ShotReplay(const ShotReplay&) = delete;
  ShotReplay& operator=(const ShotReplay&) = delete;
  virtual ~ShotReplay() = default;

  virtual std::vector<sound::Knock> knocks() const = 0;
  virtual bool over(double now) const = 0;
  /// In `scene.picture`, facing that edge, at any `context.now` in any order. If it gives the scene an eye, the scene
  /// must do without it too, for those who watch from above.
  virtual void draw(render::Scene& scene, ui::Edge edge, const Context& context) = 0;
  virtual std::string player() const = 0;
  /// The stroke, and once it is over what came of it.
  virtual std::string caption(double now) const = 0;

  virtual bool can_be_practised() const { return false; }
  /// A game for one, with things as they lay before the shot.
  virtual std::unique_ptr<Game> practice(const Setup& /*setup*/) const { return nullptr; }
};

/// From the strike until it is over.
double seconds_of(const ShotReplay& replay);

/// The replay of the last shot in an entry, or none if it holds none. Throws InputError.
struct ShotReplayMaker {  // OLD: becomes a plain pointer once no maker takes a Showing
  using Made = std::unique_ptr<ShotReplay>;
  ShotReplayMaker(Made (*make)(const journal::Entry&)) : make_(make) {}
  ShotReplayMaker(Made (*make)(const journal::Entry&, Showing))
      : make_([make](const journal::Entry& entry) { return make(entry, {}); }) {}
  Made operator()(const journal::Entry& entry, Showing /*showing*/ = {}) const { return make_(entry); }
  std::function<Made(const journal::Entry&)> make_;
};

}  // namespace baize::games
