#include <tuple>

#include <spdlog/spdlog.h>
#include <sys/stat.h>
#include <unistd.h>

#include "app/commands/commands.hpp"
#include "backup/restore.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace fs = std::filesystem;
namespace {

/// Whether it is there, and the fault is not merely that it could not be written.
bool is_damaged(const fs::path& file) {
  try {
    config::load_settings(file, games::house_settings());
    return false;
  } catch (const InputError&) {
    std::error_code error;
    return exists(fs::symlink_status(file, error));
  }
}

/// Returns its new name, which no other file had. Empty settings take its place, or a kiosk that is still running would
/// write its own there, with their PIN.
fs::path set_aside(const fs::path& file) {
  fs::path aside = name_to_set_aside(file);
  std::error_code error;
  fs::rename(file, aside, error);
  if (error) throw InputError("{}: {}; run this with sudo, or check the disk", file.string(), error.message());
  config::save_changes(file, {}, {}, games::house_settings());
  if (struct stat folder{}; ::stat(file.parent_path().c_str(), &folder) == 0) {
    std::ignore = ::chown(file.c_str(), folder.st_uid, folder.st_gid);  // for one who ran this as root
  }
  return aside;
}

}  // namespace

void reset_pin(const Places& places) {
  backup::settle(places.folders());
  const fs::path file = places.settings_file();
  try {
    if (!places.settings_in_use() || !config::remove_pin(file, games::house_settings())) {
      spdlog::info("{} has no PIN{}", file.string(), places.kiosk ? "" : "; for a table in kiosk mode, add --kiosk");
      return;
    }
  } catch (const InputError& error) {
    // Only the kiosk's own file: damage locks nobody out of any other, and one that was named may not be settings.
    if (!places.kiosk || places.config || !is_damaged(file)) throw;
    const fs::path aside = set_aside(file);
    spdlog::info("{}", error.what());
    spdlog::info("that file is set aside as {}, and the table is back to the usual settings", aside.string());
  }
  spdlog::info("the PIN is removed; {}", places.kiosk
                                             ? "run sudo systemctl restart baize, and choose a new one on the table"
                                             : "start baize again, and set a new one under Menu > Settings");
}

}  // namespace baize::app
