#include "app/play/start_up.hpp"

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::app {

bool plays_a_clip(const PlayOptions& options) {
  return options.camera && options.camera != "none" && !names_device(*options.camera);
}

StartingSettings starting_settings(const PlayOptions& options, std::vector<std::string>& complaints) {
  try {
    return {options.places.read_settings()};
  } catch (const InputError& error) {
    if (!options.places.kiosk) throw;
    complaints.emplace_back(error.what());
    return {.settings = {.pin = config::legible_pin(options.places.settings_file())}, .damaged = true};
  }
}

std::optional<calibration::TableCalibration> starting_calibration(const PlayOptions& options,
                                                                  std::vector<std::string>& complaints) {
  std::optional<calibration::TableCalibration> table;
  const std::optional<std::filesystem::path> file = options.places.calibration_in_use();
  try {
    if (file) table = calibration::load_table_calibration(*file);
  } catch (const InputError& error) {
    if (!options.only_set_up && !options.places.kiosk) throw;
    // A missing or damaged calibration is just what set-up mends. A copy is kept, since saving will replace it.
    std::error_code ignored;
    std::filesystem::copy_file(*file, file->string() + ".unreadable", ignored);
    if (!options.only_set_up) complaints.emplace_back(error.what());
  }
  if (plays_a_clip(options) && !(table && table->optics)) {
    throw InputError("{}: a clip cannot be tracked without its camera's calibration; name one with --calibration",
                     options.camera->string());
  }
  return table;
}

}  // namespace baize::app
