#include "app/modes/demo_mode.hpp"

namespace baize::app {

void DemoMode::rack() {
  play_.start_named_game();
  own_games_ = station_.host.games_started();
}

Host::Requests DemoMode::advance(double now) {
  Devices& devices = station_.devices;
  Tabletop& tabletop = station_.host.tabletop();
  const bool waits = station_.host.menu().page() || tabletop.replay() != nullptr;
  const bool played = !devices.camera || devices.camera_state() == vision::CameraState::clip_ended;
  if (is_over()) {
    devices.camera.reset();
  } else if (const auto stroke = demo_.due(played && !waits && tabletop.cue_target(), now)) {
    if (stroke->breaks && devices.camera) rack();
    tabletop.game()->place_cue_target(stroke->cue_ball);
    devices.watch(stroke->clip, demo_.calibration(), {});
  }
  return play_.advance(now);
}

void DemoMode::amend(ui::Status& status) {
  status.camera_inset = !is_over();
  play_.add_diagnostics(status);
}

}  // namespace baize::app
