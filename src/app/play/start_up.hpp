#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/commands/play.hpp"
#include "calibration/calibration.hpp"
#include "config/settings.hpp"

// Reading the table's files as it starts. A bad one is an InputError, except where nobody could then mend it: a kiosk
// has no keyboard, so it starts without the file, leaves that as it is, and adds a line to `complaints`.
namespace baize::app {

bool plays_a_clip(const PlayOptions& options);

struct StartingFiles {
  std::optional<calibration::TableCalibration> calibration;  ///< none if the table has yet to be set up
  config::Settings settings;
  bool settings_damaged = false;  ///< they are the defaults, with the file's PIN if that can be made out
  std::vector<std::string> complaints;
};

StartingFiles read_starting_files(const PlayOptions& options);

}  // namespace baize::app
