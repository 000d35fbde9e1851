#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/commands/play.hpp"
#include "app/play/phone_links.hpp"
#include "calibration/calibration.hpp"
#include "config/settings.hpp"
#include "core/record_file.hpp"
#include "touch/panel.hpp"
#include "ui/status.hpp"
#include "vision/camera/camera_watcher.hpp"

namespace baize::app {

/// The camera, the panel, and the links to phones. Each may be turned off, missing, or come and go.
class Devices {
 public:
  /// Opens the panel and the links. Throws InputError for a recording that cannot be played or made.
  Devices(const PlayOptions& options, const config::Settings& settings);

  /// Follows the cue through a device or a clip; with no source, a camera is found. Throws InputError for a bad clip.
  void watch(const std::optional<std::filesystem::path>& source, const calibration::Calibration& calibration,
             const vision::CueTape& tape);
  /// What the camera has seen since the last call, while there is one.
  const vision::CameraReport& poll_camera();
  const vision::CameraReport& camera_report() const { return report_; }
  vision::CameraState camera_state() const { return report_.status.state; }

  /// How they are doing, for the overlay. Each change is also logged, once.
  ui::Status status();
  ui::Diagnostics diagnostics() const;

  std::optional<vision::CameraWatcher> camera;
  std::optional<touch::Panel> panel;
  PhoneLinks phones;

 private:
  ui::DeviceNote camera_note() const;

  bool wants_camera_;
  std::optional<RecordFile> record_camera_to_;
  bool bare_cue_ = false;
  bool panel_worked_ = false;
  vision::CameraReport report_;
  std::shared_ptr<const render::Bitmap> picture_;
  struct {
    std::string camera;
    std::string panel;
    std::string camera_recording;
    std::string panel_recording;
  } logged_;
};

}  // namespace baize::app
