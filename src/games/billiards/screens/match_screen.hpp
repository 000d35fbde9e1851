#pragma once

#include "games/billiards/controls/calling.hpp"
#include "games/billiards/screens/table_screen.hpp"

namespace baize::games::billiards {

/// A match of any of the five games on the table. The computer's turns are in match_computer.cpp.
class MatchScreen final : public TableScreen {
 public:
  MatchScreen(Record record, GlassSize picture);

  bool place_cue_target(GlassPoint point) override;
  bool over() const override { return match().outcome.has_value(); }
  bool thinking() const override;
  void draw(render::Scene& scene, double now) override;

  const Match& match() const { return *record_.match(); }

 private:
  std::pair<Position, Turn> play(const physics::Strike& strike) const override {
    return judged(strike, plan_ ? plan_->call : calling_.call(match()));
  }
  void move_ball(physics::Vec2 point) override { record_.position.game = place_cue_ball(table_, match(), point); }
  OwnKeys own_keys() override;
  std::optional<ui::Dialog> card() override;
  std::string prompt() const override;
  bool tap(GlassPoint point) override { return calling_.tap(point, table_, view_, match()); }
  std::function<void()> checkpoint() override;
  void aimed(const physics::Strike& strike) override { calling_.infer(table_, match(), strike); }
  void waited(double seconds) override;
  void go_by(double seconds) override;
  void hinted(const Plan& hint, bool holds) override {
    holds ? calling_.declare(hint.call, hint.strike.azimuth) : calling_.withdraw(hint.call);
  }
  bool hands_off() const override { return level_to_play().has_value(); }
  void settled() override;
  void draw_marks(render::Layer& layer) const override;
  void draw_scores(render::Layer& layer) const override;

  std::pair<Position, Turn> judged(const physics::Strike& strike, const Call& call) const;
  void go_on_to(Match next);
  void rematch();
  void winner_stays();
  bool is_timed() const { return record_.terms.shot_clock_seconds > 0 && !match().is_break && !hands_off(); }
  std::optional<int> level_to_play() const;
  void take_up(const Plan& plan);

  Calling calling_;
  double seconds_left_ = 0;
  std::optional<std::pair<int, Choice>> chosen_;  ///< by which computer player, to lead to this position
  double turn_seconds_ = 0;
  std::optional<BackgroundSearch<std::optional<Plan>>> thought_;
  std::optional<Plan> plan_;  ///< that the computer is showing
};

}  // namespace baize::games::billiards
