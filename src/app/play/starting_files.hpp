#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/commands/play.hpp"
#include "calibration/calibration.hpp"
#include "config/settings.hpp"

namespace baize::app {

/// The owner's two files, as they were when the table started.
struct StartingFiles {
  std::optional<calibration::TableCalibration> calibration;  ///< none if the table has yet to be set up
  config::Settings settings;
  bool settings_damaged = false;  ///< they are the defaults, with the file's PIN if that can be made out
  std::vector<std::string> complaints;
};

/// Also loads the phrase books. A bad file is an InputError, except where nobody could then correct it: a kiosk has no
/// keyboard, so it starts without the file, leaves that as it is, and adds a line to `complaints`.
StartingFiles read_starting_files(const PlayOptions& options);

}  // namespace baize::app
