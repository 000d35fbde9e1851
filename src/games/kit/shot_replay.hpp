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

/// One saved shot being shown again, from what was saved and with no physics.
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
  /// In `scene.picture`, facing that edge.
  virtual void draw(render::Scene& scene, ui::Edge edge, const Context& context) = 0;
  virtual std::string player() const = 0;
  /// The stroke, and once it is over what came of it.
  virtual std::string caption(double now) const = 0;
};

/// The replay of the last shot in an entry, or none if it holds none. Throws InputError.
using ShotReplayMaker = std::unique_ptr<ShotReplay> (*)(const journal::Entry& entry, Showing showing);

}  // namespace baize::games
