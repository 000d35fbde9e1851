#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>

#include "app/commands/play.hpp"
#include "bluetooth/link.hpp"
#include "calibration/calibration.hpp"
#include "config/settings.hpp"
#include "core/record_file.hpp"
#include "touch/panel.hpp"
#include "ui/status.hpp"
#include "vision/camera/camera_watcher.hpp"
#include "wifi/server.hpp"

namespace baize::app {

/// The camera, the panel, the Bluetooth link and the Wi-Fi server. Each may be turned off, missing, or come and go.
class Devices : public broadcast::Sink {
 public:
  /// Opens the panel and the link. Throws InputError for a recording that cannot be played or made.
  Devices(const PlayOptions& options, const config::Settings& settings);

  /// Follows the cue through a device or a clip; with no source, a camera is found. Throws InputError for a bad clip.
  void watch(const std::optional<std::filesystem::path>& source, const calibration::Calibration& calibration,
             const vision::CueTape& tape);
  /// What the camera has seen since the last call, while there is one.
  const vision::CameraReport& poll_camera();
  vision::CameraState camera_state() const { return report_.status.state; }

  /// How they are doing, for the overlay. Each change is also logged, once.
  ui::Status status();
  ui::Diagnostics diagnostics() const;
  /// Whether any phone was following at the last `status`.
  bool followed() const { return followed_; }
  void serve(const config::WifiSettings& settings);
  /// To the phones, by whichever ways there are.
  void send(const broadcast::Line& line) override;

  std::optional<vision::CameraWatcher> camera;
  std::optional<touch::Panel> panel;
  std::optional<bluetooth::Link> link;
  wifi::Server server;

 private:
  void add_phones(ui::Status& status);
  ui::DeviceNote camera_note() const;

  bool wants_camera_;
  std::optional<RecordFile> record_camera_to_;
  bool followed_ = false;
  bool bare_cue_ = false;
  bool panel_worked_ = false;
  vision::CameraReport report_;
  std::shared_ptr<const render::Bitmap> picture_;
  std::array<std::string, 6> logged_;
};

}  // namespace baize::app
