#include "core/files.hpp"

#include <algorithm>
#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/statvfs.h>

#include "app/doctor/gather.hpp"
#include "core/input_error.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::doctor {
namespace fs = std::filesystem;
namespace {

// Far more files than a table keeps, and few enough to be quick if some other folder is named.
constexpr int most_entries = 20'000;

template <typename Load>
auto look_at_file(const fs::path& path, bool in_use, Load load) {
  FileFacts<decltype(load(path))> file{.path = path, .present = in_use};
  try {
    if (in_use) file.contents = load(path);
  } catch (const InputError& error) {
    file.fault = error.what();
  }
  return file;
}

FolderFacts look_at_folder(const fs::path& path) {
  std::error_code ignored;
  FolderFacts folder{.path = absolute(path, ignored), .present = is_there(path)};
  fs::path nearest = folder.path;
  while (nearest.has_relative_path() && !is_there(nearest)) nearest = nearest.parent_path();
  // Through ".", a file that stands in a folder's place is refused as such.
  if (::access((nearest / ".").c_str(), W_OK | X_OK) != 0) folder.write_fault = {errno, std::generic_category()};
  if (struct statvfs disk{}; ::statvfs(nearest.c_str(), &disk) == 0 && disk.f_blocks > 0) {
    const bool out_of_inodes = disk.f_files > 0 && disk.f_favail == 0;
    folder.free_bytes = out_of_inodes ? 0 : std::uintmax_t{disk.f_bavail} * disk.f_frsize;
  }
  return folder;
}

std::optional<fs::path> first_foreign(const fs::path& folder) {
  std::error_code error;
  fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
  for (int seen = 0; entry != fs::recursive_directory_iterator() && seen < most_entries;
       entry.increment(error), ++seen) {
    // Games are added to in place. Any other file is replaced whole, which takes only its folder.
    const int needed =
        entry->is_directory(error) || entry->path().parent_path().filename() == "games" ? R_OK | W_OK : R_OK;
    struct stat about{};
    if (::stat(entry->path().c_str(), &about) == 0 && about.st_uid != ::getuid() &&
        ::access(entry->path().c_str(), needed) != 0 && errno == EACCES) {
      return entry->path();
    }
  }
  return std::nullopt;
}

/// A running baize holds an exclusive lock on its state folder. Ours is let go at once.
bool is_locked(const fs::path& folder) {
  const FileDescriptor held(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  return held && ::flock(held.get(), LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::ranges::sort(entries);
  return entries;
}

bool all_denied(const fs::path& folder, std::string_view prefix) {
  bool denied = false;
  for (const fs::path& node : entries_of(folder)) {
    if (!node.filename().string().starts_with(prefix)) continue;
    if (::access(node.c_str(), R_OK | W_OK) == 0) return false;
    denied = true;
  }
  return denied;
}

FileFacts<calibration::TableCalibration> look_at_calibration(const app::Places& places) {
  return look_at_file(places.calibration_file(), places.calibration_in_use().has_value(),
                      calibration::load_table_calibration);
}

SettingsFacts look_at_settings(const app::Places& places) {
  const fs::path file = places.settings_file();
  const auto load = [](const fs::path& named) { return config::load_settings(named, games::house_settings()); };
  SettingsFacts facts{look_at_file(file, places.settings_in_use().has_value(), load),
                      look_at_folder(file.has_parent_path() ? file.parent_path() : ".")};
  if (!facts.file.fault.empty()) facts.file.contents.pin = config::legible_pin(file);
  return facts;
}

StateFacts look_at_state(const app::Places& places) {
  const fs::path folder = places.state();
  return {.folder = look_at_folder(folder), .foreign = first_foreign(folder), .baize_running = is_locked(folder)};
}

bool has_kiosk() { return is_there(app::Places{.kiosk = true}.state()); }

}  // namespace baize::doctor
