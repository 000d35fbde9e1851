#include "app/play/station.hpp"

#include <random>
#include <system_error>
#include <utility>

#include <spdlog/spdlog.h>

#include "core/files.hpp"
#include "core/folder_lock.hpp"
#include "core/input_error.hpp"

namespace baize::app {
namespace {

/// Throws InputError if another baize has it. A folder that cannot be made needs no lock, and the journal reports it.
FileDescriptor lock_state_folder(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  std::optional<FileDescriptor> lock = lock_folder(folder);
  if (!lock) {
    throw InputError("{}: another baize is using this state folder; quit that one, or name another with --state-dir",
                     folder.string());
  }
  return *std::move(lock);
}

void tell_of_restore(Host& host, const backup::Restored& restored) {
  if (!restored.failure.empty()) return host.warn(tr("The backup has not been restored. {}", restored.failure));
  host.tabletop().overlay().announce(tr("The backup has been restored."), ui::Tone::good);
  spdlog::info("The backup has been restored.{}",
               restored.kept ? " What it replaced is kept in " + restored.kept->string() : "");
}

Host::Options host_options(const PlayOptions& options, config::Settings settings, GlassSize screen) {
  return {.setup = {.picture = options.demo ? GlassSize{} : screen,
                    .seed = options.seed.value_or(std::random_device()()),
                    .players = options.players},
          .settings = std::move(settings),
          .settings_file = options.places.settings_file(),
          .state_folder = options.places.state(),
          .keeps_games = !options.demo};
}

}  // namespace

Station::Station(PlayOptions given)
    : options(std::move(given)),
      state_lock(lock_state_folder(options.places.state())),
      restored(backup::finish_restore(options.places.folders())),
      files(read_starting_files(options)),
      host(host_options(options, files.settings, calibration.screen)),
      devices(options, host.settings()) {
  if (restored) tell_of_restore(host, *restored);
  for (const std::string& line : files.complaints) host.warn(line);
  host.menu().apply(ui::ShowRoom{options.in_room});
  if (options.places.kiosk) host.menu().make_kiosk(files.settings_damaged, options.no_login);
}

/// A desktop knows where a window lies under the panel, and we do not. A recording is of the picture alone.
bool Station::reads_panel() const {
  return devices.panel && (!display->window().floats() || (options.touch && !names_device(*options.touch)));
}

}  // namespace baize::app
