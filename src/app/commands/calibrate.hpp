#pragma once

#include <filesystem>
#include <optional>

#include "core/glass.hpp"

namespace baize::app {

struct CalibrateOptions {
  std::filesystem::path photograph;
  GlassSize screen;
  double camera_height_mm = 0;
  std::filesystem::path out;
  std::optional<std::filesystem::path> cue;     ///< a picture of the cue, lying on set-up's outline
  std::optional<std::filesystem::path> config;  ///< the settings, which say what tape to expect on it
};

/// `baize calibrate --camera PHOTOGRAPH`: solves the camera from one picture of the pattern.
void calibrate_from_photograph(const CalibrateOptions& options);

/// `baize calibrate --check`: prints where each of the pixels in `points` lies on the glass.
void check_calibration(const std::filesystem::path& calibration, const std::filesystem::path& points);

/// `baize calibrate --pattern`: writes the pattern as a picture, to be shown full screen and photographed.
void write_pattern(const std::filesystem::path& picture);

}  // namespace baize::app
