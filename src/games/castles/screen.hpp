#pragma once

#include "broadcast/frame_stream.hpp"
#include "broadcast/pacer.hpp"
#include "games/castles/gunnery.hpp"
#include "games/castles/settings.hpp"
#include "games/castles/view/field_view.hpp"
#include "games/kit/background_search.hpp"
#include "games/kit/duel_screen.hpp"
#include "games/kit/messages.hpp"
#include "ui/grip.hpp"

namespace baize::games::castles {

/// A duel of castles. screen.cpp plays it, and screen_picture.cpp shows it.
class Screen final : public DuelScreen {
 public:
  /// One with no shot fired takes its air from the settings.
  Screen(Record record, GlassSize picture, ui::Edge edge);

  bool thinking() const override { return computer_.thinking(); }
  bool place_cue_target(GlassPoint point) override;

  /// A shell that is still on show has already done its work here.
  const Record& record() const { return record_; }
  FieldProjection projection() const { return {picture(), edge()}; }
  /// How far back a finger pulls for that power.
  double pull_mm(double power) const;

 private:
  /// A shot while it is on show.
  struct Flying {
    double seconds = 0;
    broadcast::FrameStream frames;
  };

  Standing standing() const override;
  journal::Entry entry() const override;
  ShotReplayMaker replay_maker() const override;
  void open() override;
  void take_back() override;
  void rematch() override;

  bool in_motion() const override { return flying_.has_value(); }
  bool paused() const override { return setting_; }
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

  const Duel& duel() const { return record_.duel; }
  Standing standing_of(const Duel& duel) const;
  void take_settings();
  /// There is a new position.
  void settle();
  std::optional<Launch> launch_along(double azimuth, double power) const;
  void aim(const std::optional<Launch>& launch);
  void fire_shell(Launch launch, Source source);
  void follow_shell(double seconds);
  void let_computer_play(double seconds);
  void draw_aim(render::Layer& layer) const;

  Record record_;
  FamilySettings settings_ = usual_dials();
  Gunnery gunnery_;
  FieldView view_;
  bool setting_ = false;
  GlassPoint ball_shift_;  ///< from the gun, for a recorded stroke

  ui::Grip pull_;
  GlassPoint pulled_by_;
  std::optional<Launch> aim_;
  std::vector<Vec2> guide_;
  broadcast::Pacer told_aim_;
  ComputerTurn<Launch> computer_;
  std::optional<Flying> flying_;
};

}  // namespace baize::games::castles
