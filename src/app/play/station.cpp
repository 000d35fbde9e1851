#include "app/play/station.hpp"

#include <random>
#include <utility>

#include "app/appliance/state_lock.hpp"
#include "core/files.hpp"

namespace baize::app {
namespace {

Host::Options host_options(const PlayOptions& options, config::Settings settings, GlassSize screen,
                           const std::optional<Demo>& demo) {
  if (demo) settings.cue.gain = demo->cue_gain();
  return {.setup = {.picture = demo ? demo->calibration().screen : screen,
                    .seed = options.seed.value_or(std::random_device()()),
                    .players = options.players},
          .settings = std::move(settings),
          .settings_file = options.places.settings_file(),
          .state_folder = options.places.state(),
          .keeps_games = !demo};
}

}  // namespace

Station::Station(PlayOptions given, const std::optional<Demo>& demo)
    : options(std::move(given)),
      state_lock(lock_state_folder(options.places.state())),
      files(read_starting_files(options)),
      host(host_options(options, files.settings, calibration.screen, demo)),
      devices(options, host.settings()) {
  for (const std::string& line : files.complaints) host.warn(line);
  host.menu().apply(ui::ShowRoom{options.in_room});
  if (options.places.kiosk) host.menu().make_kiosk(files.settings_damaged);
}

/// A desktop knows where a window lies under the panel, and we do not. A recording is of the picture alone.
bool Station::reads_panel() const {
  return devices.panel && (!display->window().floats() || (options.touch && !names_device(*options.touch)));
}

}  // namespace baize::app
