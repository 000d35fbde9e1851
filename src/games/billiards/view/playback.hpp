#pragma once

#include <vector>

#include "games/billiards/view/cue_stick.hpp"
#include "games/billiards/view/director.hpp"
#include "games/table/table_view.hpp"
#include "physics/shot.hpp"
#include "physics/timeline.hpp"
#include "sound/knock.hpp"
#include "ui/rail.hpp"

namespace baize::games::billiards {

/// A solved shot being played out.
class Playback {
 public:
  Playback(const physics::Table& table, const physics::Shot& shot, const physics::Strike& strike, double started);

  const physics::Timeline& timeline() const { return timeline_; }
  double shot_time(double now) const { return now - started_; }
  /// Every ball has stopped and turned its number up, or dropped out of sight.
  bool over(double now) const { return shot_time(now) >= duration_; }
  /// The balls as they are last shown.
  std::vector<physics::Ball> outcome() const { return timeline_.balls_at_rest(duration_); }
  /// All that is to be heard, each at its own time.
  const std::vector<sound::Knock>& knocks() const { return knocks_; }

  void draw(render::Scene& scene, const TableView& view, double now) const;
  /// An eye that follows it, facing that edge.
  render::Eye eye(double now, GlassSize picture, ui::Edge edge) const;

 private:
  /// A ball leaves play, and is seen for a moment more on its way out.
  struct Exit {
    physics::BallId ball;
    double t;
    physics::Vec2 towards;
  };

  physics::Timeline timeline_;
  CueStick cue_;
  Director director_;
  std::vector<Exit> exits_;
  std::vector<sound::Knock> knocks_;
  double started_;
  double duration_;
};

}  // namespace baize::games::billiards
