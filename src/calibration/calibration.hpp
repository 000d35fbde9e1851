#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "calibration/camera_model.hpp"
#include "calibration/learned_cue.hpp"
#include "calibration/panel_map.hpp"
#include "core/glass.hpp"

namespace baize::calibration {

/// The camera's controls as calibration fixed them, to be set again each time that it is opened: raw V4L2 values by
/// name, such as "exposure". A control that the camera lacks is left out.
using CameraControls = std::map<std::string, int>;

/// What has been measured of a table's camera and cue.
struct Calibration {
  GlassSize screen;
  CameraModel camera;
  std::string device;  ///< the camera that was chosen, by a name that survives replugging; empty for any
  CameraControls controls;
  std::optional<LearnedCue> cue;
};

/// The whole calibration file. A table with no camera still has a screen and a panel.
struct TableCalibration {
  GlassSize screen;
  std::optional<PanelMap> panel;
  std::optional<Calibration> optics;  ///< the file holds one screen: if there are optics, it is theirs
};

/// Throws InputError if the file is missing, damaged or from a newer baize.
TableCalibration load_table_calibration(const std::filesystem::path& path);

/// The same, and also throws if the table was calibrated without a camera.
Calibration load_calibration(const std::filesystem::path& path);

/// Throws InputError, with any old file untouched.
void save_table_calibration(const TableCalibration& table, const std::filesystem::path& path);

/// The same, keeping the old file's panel map if that can be read.
void save_calibration(const Calibration& calibration, const std::filesystem::path& path);

}  // namespace baize::calibration
