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
using ShotReplayMaker = std::unique_ptr<ShotReplay> (*)(const journal::Entry& entry);

}  // namespace baize::games
