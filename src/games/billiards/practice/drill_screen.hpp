#pragma once

#include <string>

#include "games/billiards/practice/drill.hpp"
#include "games/billiards/practice/solo_screen.hpp"

namespace baize::games::billiards {

/// One shot, set up again and again, and scored. It is not kept in the journal.
class DrillScreen final : public SoloScreen {
 public:
  /// `name` is the drill's among the game's files, and `practice` is what to go back to.
  DrillScreen(std::string name, Drill drill, Record practice, GlassSize picture);

 private:
  std::pair<Position, Turn> play(const physics::Strike& strike) const override;
  void move_ball(physics::Vec2 /*point*/) override {}
  OwnKeys own_keys() override;
  std::optional<ui::Dialog> card() override;
  std::string prompt() const override;
  bool in_hand() const override { return false; }
  bool is_kept() const override { return false; }
  bool may_take_back() const override { return false; }
  bool paused() const override { return record_.last.has_value(); }
  void go_by(double seconds) override;
  void settled() override;
  void draw_marks(render::Layer& layer) const override;
  void draw_scores(render::Layer& layer) const override;

  bool finished() const { return record_.position.shots == drill_.attempts; }
  void set_up(int shots, int made);
  void keep_score();
  void go_back();

  std::string name_;
  Drill drill_;
  Record practice_;
  std::optional<std::string> miss_;
  int best_ = 0;
  double shown_seconds_ = 0;
};

}  // namespace baize::games::billiards
