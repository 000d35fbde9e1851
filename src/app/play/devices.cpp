#include "app/play/devices.hpp"

#include <utility>

#include "app/commands/record.hpp"
#include "app/play/device_notes.hpp"
#include "config/locations.hpp"
#include "core/angles.hpp"
#include "core/language.hpp"

namespace baize::app {
namespace {

using ui::DeviceNote;

DeviceNote note_on(const touch::PanelStatus& status) {
  using enum touch::PanelState;
  if (status.state == working) return {tr("Touch panel"), status.detail, true};
  return {status.state == no_permission || status.state == unusable ? tr("Panel fault") : tr("No touch panel"),
          status.detail};
}

std::vector<std::string> figures_of(const vision::CameraReport& report) {
  const vision::CameraFigures& camera = report.figures;
  const vision::CueTrace& trace = report.trace;
  if (camera.width == 0) return {report.status.detail};
  std::vector<std::string> lines{
      tr("{} x {} {}, {:.0f} frames a second, exposure {}", camera.width, camera.height, camera.format, camera.rate_hz,
         camera.exposure_ms ? tr("{:.1f} ms", *camera.exposure_ms) : tr("unknown")),
      tr("ms: decode {:.1f}, find {:.1f}, measure {:.1f}, solve {:.1f}, detect {:.1f}", camera.decode_ms, trace.find_ms,
         trace.measure_ms, trace.solve_ms, trace.detect_ms)};
  if (const auto& pose = report.pose) {
    lines.push_back(tr("Aim {:.1f}°, butt {:.0f}° up, tip {:.0f} mm up", degrees(pose->azimuth),
                       degrees(pose->elevation), pose->height_mm));
    lines.push_back(tr("{} bands, fitting to {:.1f} mm", trace.bands.size(), pose->fit_error_mm) +
                    (report.addressing ? tr("; a stroke would count") : ""));
  } else {
    lines.emplace_back(tr("No cue in view"));
  }
  return lines;
}

/// A camera that has moved is left out, since the overlay offers to calibrate.
bool is_fault(vision::CameraState state) {
  using enum vision::CameraState;
  return state != starting && state != working && state != clip_ended && state != moved;
}

}  // namespace

Devices::Devices(const PlayOptions& options, const config::Settings& settings)
    : phones(options, settings, config::viewer_page()), wants_camera_(options.camera != "none") {
  touch::PanelOptions panel_options{.source = options.touch, .grab = !options.window_size};
  if (options.record_to) {
    const RecordingFolder folder({.folder = *options.record_to, .places = options.places});
    record_camera_to_ = folder.camera();
    panel_options.record_to = folder.touch();
  }
  if (options.touch != "none") panel.emplace(std::move(panel_options));
}

void Devices::watch(const std::optional<std::filesystem::path>& source, const calibration::Calibration& calibration,
                    const vision::CueTape& tape) {
  if (!wants_camera_) return;
  // A recording ends with the calibration that it holds.
  camera.emplace(source, calibration, tape, std::exchange(record_camera_to_, std::nullopt));
  bare_cue_ = tape.bands_mm.empty();
  report_ = {};
}

const vision::CameraReport& Devices::poll_camera() {
  report_ = camera->poll();
  if (auto preview = std::exchange(report_.preview, std::nullopt)) {
    picture_ = std::make_shared<const render::Bitmap>(
        render::Bitmap{preview->width, preview->height, std::move(preview->rgba)});
  }
  return report_;
}

DeviceNote Devices::camera_note() const {
  using enum vision::CameraState;
  if (!camera) return {tr("No camera"), tr("Play by touch. For a real cue, use Menu > Settings > Set up the table.")};
  const std::string& detail = report_.status.detail;
  switch (camera_state()) {
    case starting:
      return {.label = tr("Camera")};
    case working:
      return {tr("Camera"), detail, true};
    case clip_ended:
      return {tr("Clip ended"), detail};
    case not_found:
      return {tr("No camera"), detail};
    case covered:
      return {tr("Camera covered"), detail};
    case moved:
      return {tr("Camera moved"), detail};
    default:
      return {tr("Camera fault"), detail};
  }
}

ui::Status Devices::status() {
  ui::Status status{.camera_moved = camera && camera_state() == vision::CameraState::moved};
  if (wants_camera_) {
    const DeviceNote& note = status.devices.emplace_back(camera_note());
    log_if_new(
        camera
            ? note.detail
            : tr("no camera is set up, so play by touch; use Menu > Settings > Set up the table, or baize calibrate"),
        logged_.camera);
    status.devices.back().pressing = !camera || is_fault(camera_state());
  } else {
    status.devices.push_back(turned_off(tr("The camera is off")));
  }
  if (panel) {
    log_if_new(status.devices.emplace_back(note_on(panel->status())).detail, logged_.panel);
    panel_worked_ = panel_worked_ || status.devices.back().working;
    status.devices.back().pressing = panel_worked_ && !status.devices.back().working;
  } else {
    status.devices.push_back(turned_off(tr("The touch panel is off")));
  }
  phones.report(status);
  log_if_new(report_.recording_fault, logged_.camera_recording);
  if (panel) log_if_new(panel->recording_fault(), logged_.panel_recording);
  if (camera && bare_cue_) {
    status.devices.push_back({tr("Bare cue"), tr("A bare cue plays, but tape is more exact."), true, true});
  }
  return status;
}

ui::Diagnostics Devices::diagnostics() const {
  if (!camera) return {.figures = {tr("No camera is set up")}};
  return {picture_, report_.trace, figures_of(report_)};
}

}  // namespace baize::app
