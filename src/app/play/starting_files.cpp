#include "app/play/starting_files.hpp"

#include <system_error>

#include "core/input_error.hpp"

namespace baize::app {

StartingFiles read_starting_files(const PlayOptions& options) {
  StartingFiles files;
  const std::optional<std::filesystem::path> file = options.places.calibration_in_use();
  try {
    if (file) files.calibration = calibration::load_table_calibration(*file);
  } catch (const InputError& error) {
    if (!options.only_set_up && !options.places.kiosk) throw;
    // A missing or damaged calibration is just what set-up is for. A copy is kept, since saving will replace it.
    std::error_code ignored;
    std::filesystem::copy_file(*file, file->string() + ".unreadable", ignored);
    if (!options.only_set_up) files.complaints.emplace_back(error.what());
  }
  if (options.plays_a_clip() && !(files.calibration && files.calibration->optics)) {
    throw InputError("{}: a clip cannot be tracked without its camera's calibration; name one with --calibration",
                     options.camera->string());
  }

  load_phrases(config::data_folder() / "languages");
  try {
    files.settings = options.places.read_settings();
  } catch (const InputError& error) {
    if (!options.places.kiosk) throw;
    files.complaints.emplace_back(error.what());
    files.settings.pin = config::legible_pin(options.places.settings_file());
    files.settings_damaged = true;
  }
  return files;
}

}  // namespace baize::app
