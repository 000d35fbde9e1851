#include "app/modes/play_mode.hpp"

#include <cmath>
#include <numbers>

#include "app/cue_tape.hpp"
#include "core/clock.hpp"
#include "core/input_error.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace {

std::string in_words(const std::optional<Delay>& delay) {
  if (!delay) return tr("Strike a ball to measure the delay");
  return tr("Last stroke: {:.0f} ms from the camera to the screen, {:.1f} without drawing", delay->whole_ms,
            delay->own_ms);
}

}  // namespace

bool has_moved(const vision::CuePose& from, const vision::CuePose& to) {
  constexpr double noise_mm = 2;
  constexpr double noise_radians = 0.01;
  return distance(from.tip, to.tip) > noise_mm ||
         std::abs(std::remainder(to.azimuth - from.azimuth, 2 * std::numbers::pi)) > noise_radians;
}

void PlayMode::start_named_game() {
  const PlayOptions& options = station_.options;
  station_.host.start({options.game.value_or(games::solo_game_name()), options.players});
  if (const auto& at = options.cue_ball_at; at && !tabletop_.game()->place_cue_target({(*at)[0], (*at)[1]})) {
    throw InputError("--cue-ball-at {},{} is not on the cloth; give millimetres from the picture's centre", (*at)[0],
                     (*at)[1]);
  }
}

void PlayMode::watch_camera() {
  if (const auto& optics = station_.calibration.optics) {
    station_.devices.watch(station_.options.camera, *optics, cue_tape(station_.host.settings().cue, optics->cue));
  }
  // A window can be anywhere, and a clip shows some other picture.
  camera_is_live_ = !station_.options.plays_a_clip();
  if (camera_is_live_ && !station_.options.window_size) {
    screen_copier_.emplace([this] { return station_.display->copy_screen(); });
  }
}

void PlayMode::resume() {
  station_.display->set_screen(station_.calibration.screen);
  tabletop_.lay_out(station_.display->picture());
  if (camera_is_live_) watch_camera();
}

void PlayMode::touch(const touch::Contact& contact, Pointer pointer, double now) {
  if (pointer == Pointer::mouse) return tabletop_.point(contact, now);
  touch::Contact placed = contact;
  if (pointer == Pointer::panel && station_.calibration.panel) {
    const auto [x, y] = (*station_.calibration.panel)({contact.point.x, contact.point.y});
    placed.point = {x, y};
  }
  tabletop_.touch(placed, now);
}

Host::Requests PlayMode::advance(double now) {
  cue_stirred_ = false;
  if (station_.devices.camera) read_camera(now);
  return station_.host.advance(now);
}

void PlayMode::read_camera(double now) {
  // In the room the ball is not drawn where a real cue would meet it.
  const bool hidden = tabletop_.room().showing() && camera_is_live_;
  station_.devices.camera->set_cue_ball(hidden ? std::nullopt : tabletop_.cue_target());
  const vision::CameraReport& report = station_.devices.poll_camera();
  const bool moved = report.pose && (!stirred_pose_ || has_moved(*stirred_pose_, *report.pose));
  if (moved) stirred_pose_ = report.pose;
  cue_stirred_ = moved || !report.strokes.empty();
  station_.host.cue({.pose = report.pose, .addressing = report.addressing}, now);
  for (const vision::Stroke& stroke : report.strokes) station_.host.cue({.stroke = stroke}, now);
  if (!report.strokes.empty() && !tabletop_.cue_target()) station_.delays.struck(report.stroke_times, now);
  if (report.whole_stroke && tabletop_.game() != nullptr) tabletop_.game()->review(*report.whole_stroke);
}

void PlayMode::amend(ui::Status& status) {
  constexpr int preview_width_px = 640;
  if (!station_.host.menu().view().diagnosing) return;
  status.diagnostics = station_.devices.diagnostics();
  if (!station_.devices.camera) return;
  status.diagnostics.figures.push_back(in_words(station_.delays.last()));
  station_.devices.camera->request_preview(preview_width_px);
}

bool PlayMode::present(render::Scene scene, double now) {
  station_.delays.composed(monotonic_seconds());
  const bool drawn = station_.display->show(std::move(scene), now, !tabletop_.thinking());
  if (drawn) station_.delays.shown(monotonic_seconds());
  return drawn;
}

bool PlayMode::show(double now) {
  const Display& display = *station_.display;
  const bool drawn = present(tabletop_.scene(now), now);
  if (!station_.devices.camera || !screen_copier_) return drawn;
  if (auto copy =
          screen_copier_->news(display.shown(), display.scenes_shown(), tabletop_.cue_target().has_value(), now)) {
    station_.devices.camera->set_screen({copy->width, copy->height, std::move(copy->rgba)});
  }
  return drawn;
}

}  // namespace baize::app
