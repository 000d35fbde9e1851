#pragma once

#include <string>

#include "games/billiards/practice/coaching.hpp"
#include "games/billiards/practice/drill.hpp"
#include "games/billiards/screens/table_play.hpp"

namespace baize::games::billiards {

/// One shot, set up again and again, and scored. The position's `run` counts the shots that were made.
class DrillScreen final : public Game {
 public:
  /// `name` is the drill's among the game's files, and `practice` is what to go back to.
  DrillScreen(std::string name, Drill drill, Record practice, const Setup& setup);

  void lay_out(GlassSize picture) override { play_.lay_out(picture); }
  bool covers(GlassPoint point) override { return play_.covers(point, own_buttons()); }
  void touch(const touch::Gesture& gesture, const Context& context) override;
  void cue(const vision::CueReading& reading, const Context& context) override;
  void review(const vision::WholeStroke& stroke) override { coaching_.review(stroke); }
  void advance(const Context& context) override;
  std::optional<GlassDisc> cue_target() const override { return play_.cue_target(); }
  void draw(render::Scene& scene, const Context& context) override;

  const TablePlay& play() const { return play_; }

 private:
  const Position& position() const { return state_.record.position; }
  bool finished() const { return position().shots == drill_.attempts; }
  void set_up(int shots, int made);
  void shoot(const Struck& struck);
  void keep_score();
  OwnButtons own_buttons();

  TableState state_;
  TablePlay play_{state_};
  Coaching coaching_{state_};
  std::string name_;
  Drill drill_;
  Record practice_;
  std::optional<std::string> miss_;
  int best_ = 0;
  double shown_seconds_ = 0;
};

}  // namespace baize::games::billiards
