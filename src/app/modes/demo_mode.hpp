#pragma once

#include "app/modes/play_mode.hpp"

namespace baize::app {

/// Play with recorded strokes for a camera, until a visitor chooses a game.
class DemoMode final : public PlayMode {
 public:
  DemoMode(Station& station, Demo demo) : PlayMode(station), demo_(std::move(demo)) { rack(); }

  void resume() override {}

  Host::Requests advance(double now) override {
    Devices& devices = station_.devices;
    const bool waits = station_.host.menu().page() || tabletop_.replay() != nullptr;
    const bool played = !devices.camera || devices.camera_state() == vision::CameraState::clip_ended;
    if (is_over()) {
      devices.camera.reset();
    } else if (const auto stroke = demo_.due(played && !waits && tabletop_.cue_target(), now)) {
      if (stroke->breaks && devices.camera) rack();
      tabletop_.game()->place_cue_target(stroke->cue_ball);
      devices.watch(stroke->clip, demo_.calibration(), {});
    }
    return PlayMode::advance(now);
  }

  void amend(ui::Status& status) override {
    status.camera_inset = !is_over();
    add_diagnostics(status);
  }

 private:
  void rack() {
    start_named_game();
    own_games_ = station_.host.games_started();
  }

  bool is_over() const { return station_.host.games_started() > own_games_; }

  Demo demo_;
  int own_games_ = 0;  ///< how many games had been started when it last started one
};

}  // namespace baize::app
