#pragma once

#include "broadcast/pacer.hpp"
#include "games/curling/controls/delivering.hpp"
#include "games/curling/controls/sweeping.hpp"
#include "games/curling/live_throw.hpp"
#include "games/curling/settings.hpp"
#include "games/curling/view/ice_view.hpp"
#include "games/kit/background_search.hpp"
#include "games/kit/duel_screen.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::curling {

/// A game of curling. screen.cpp plays it, and screen_picture.cpp shows it.
class Screen final : public DuelScreen {
 public:
  /// One with no stone thrown takes its sheet and colours from the settings.
  Screen(Record record, GlassSize picture, ui::Edge edge, std::uint64_t seed);

  bool thinking() const override { return computer_.thinking(); }
  bool takes_any_contact(GlassPoint point) override { return live_ && !covers(point); }  // a whole hand may sweep
  bool place_cue_target(GlassPoint point) override;

  const Record& record() const { return record_; }
  /// Carries the ice to the glass, as it is now seen.
  render::Lens lens() const;
  const Delivering::Boxes& boxes() const { return boxes_; }
  const std::optional<LiveThrow>& live() const { return live_; }

 private:
  Standing standing() const override;
  journal::Entry entry() const override;
  ShotReplayMaker replay_maker() const override;
  void open() override;
  void take_back() override;
  void rematch() override;

  bool in_motion() const override { return live_.has_value(); }
  bool paused() const override { return setting_ || match().end_is_over(); }
  std::optional<ui::Dialog> card() override;
  std::string prompt() const override;
  std::vector<ui::Button> own_buttons(RailFlow& flow) override;

  GlassDisc own_piece() const override;
  void addressed(double azimuth, double side) override;
  void stroke(const vision::Stroke& stroke) override;
  void touch_field(const touch::Gesture& gesture, bool free) override;
  void let_go() override;
  void go_by(double seconds, bool attended) override;
  void draw_field(render::Scene& scene, double clear_mm) override;

  const Match& match() const { return record_.match; }
  IceView view() const { return {match().sheet, picture()}; }
  /// Where a point of the sheet is drawn between throws.
  Vec2 drawn_at(Vec2 point) const;
  void take_settings();
  /// There is a new position.
  void settle();
  void begin_next_end();
  void throw_stone(const Delivery& delivery, Source source);
  void follow_throw(double seconds);
  void let_computer_play(double seconds);
  void follow_aim();

  ui::Dialog settings_card();
  void draw_throw(render::Scene& scene) const;
  void draw_forecast(render::Layer& layer) const;
  void draw_preview(render::Scene& scene) const;

  Record record_;
  std::uint64_t seed_;
  FamilySettings settings_ = usual_dials();
  std::optional<Rink> rink_;
  bool setting_ = false;
  double paused_seconds_ = 0;
  GlassPoint piece_shift_;  ///< from its usual place, for a recorded stroke

  Delivering delivering_;
  Delivering::Boxes boxes_;
  Flick flick_;
  ui::Grip skip_;
  Sweeping sweeping_;
  std::optional<Delivery> foreseen_;
  Forecast forecast_;
  broadcast::Pacer told_aim_;
  ComputerTurn<Plan> computer_;
  std::optional<LiveThrow> live_;
};

}  // namespace baize::games::curling
