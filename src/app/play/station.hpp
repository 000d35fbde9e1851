#pragma once

#include <optional>

#include "app/commands/play.hpp"
#include "app/play/delay_meter.hpp"
#include "app/play/devices.hpp"
#include "app/play/display.hpp"
#include "app/play/host.hpp"
#include "app/play/starting_files.hpp"
#include "backup/restore.hpp"
#include "calibration/calibration.hpp"
#include "core/file_descriptor.hpp"

namespace baize::app {

/// The running table's parts, which the loop and its modes share.
struct Station {
  /// Reads every file, and opens no window yet. A demonstration begins on a screen of the usual size, and its own game
  /// is not saved. Throws InputError.
  explicit Station(PlayOptions given);

  /// Whether touches come from the panel itself, and not from the desktop.
  bool reads_panel() const;
  bool panel_works() const { return reads_panel() && devices.panel->status().state == touch::PanelState::working; }

  PlayOptions options;
  FileDescriptor state_lock;
  std::optional<backup::Restored> restored;  ///< as it started
  StartingFiles files;
  calibration::TableCalibration calibration = files.calibration.value_or(calibration::TableCalibration{});
  Host host;
  Devices devices;
  std::optional<Display> display;
  DelayMeter delays;
};

}  // namespace baize::app
