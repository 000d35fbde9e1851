#include "backup/restore.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "backup/backup.hpp"
#include "backup/backup_file.hpp"
#include "backup/disk.hpp"
#include "backup/exchange.hpp"
#include "backup/layout.hpp"
#include "backup/manifest.hpp"
#include "backup/snapshot.hpp"
#include "config/locations.hpp"
#include "config/settings.hpp"
#include "core/files.hpp"
#include "core/folder_lock.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

/// Writes members below a folder, and gets them onto the disk.
class Unpacker {
 public:
  explicit Unpacker(fs::path folder) : folder_(std::move(folder)) {}

  void take(const Member& member) {
    const fs::path path = folder_ / member.name;
    if (folders_.insert(path.parent_path()).second) make_folders(path.parent_path());
    const FileDescriptor file = make_file(path);
    for (std::string_view piece = member.read(); !piece.empty(); piece = member.read()) {
      if (!write_all(file, piece)) fail_writing(path);
      unsynced_ += piece.size();
      if (unsynced_ >= most_unsynced_bytes) sync_disk();
    }
    unsynced_ += file_overhead_bytes;
    if (++files_ <= most_synced_singly && ::fsync(file.get()) != 0) fail_writing(path);
  }

  void finish() {
    if (files_ > most_synced_singly) sync_disk();
    for (const fs::path& folder : folders_) sync_names(folder);
  }

 private:
  /// Syncing a whole disk waits for other programs' writes too, but a memory card takes hours to sync a club's games
  /// one by one.
  static constexpr int most_synced_singly = 100;

  void sync_disk() {
    if (::syncfs(disk_.get()) != 0) fail_writing(folder_);
    unsynced_ = 0;
  }

  fs::path folder_;
  FileDescriptor disk_ = open_if_there(folder_);  ///< from the start, so that syncfs reports every failed write
  std::set<fs::path> folders_;
  std::uint64_t unsynced_ = 0;
  int files_ = 0;
};

/// All that is in the state folder gets replaced, so a slip in naming it must not be taken at its word.
void check_places(const Folders& table) {
  std::error_code ignored;
  const fs::path state = fs::canonical(table.state, ignored);
  const fs::path home = fs::canonical(config::environment("HOME"), ignored);
  const auto status = status_of(state);
  const bool holds_home = !home.empty() && std::ranges::mismatch(state, home).in1 == state.end();
  const bool is_shared = status && (holds_home || (status->st_mode & S_ISVTX) != 0) && state.filename() != "baize";
  if (is_shared || (status && !S_ISDIR(status->st_mode)))
    throw InputError("{} is not a table’s own folder. Name its state folder.", table.state.string());
  for (const fs::path& file : {table.settings, table.calibration}) {
    const auto own = status_of(file);
    if ((own && !S_ISREG(own->st_mode) && !S_ISLNK(own->st_mode)) || looks_like_backup(file))
      throw InputError("{} is in the way of the restore. Move it elsewhere.", file.string());
  }
  if (const fs::path kept = table.state / kept_folder; status_of(kept) && !is_real_folder(kept))
    throw InputError("{} is in the way of the restore. Move it elsewhere.", kept.string());
}

FileDescriptor lock_stopped(const fs::path& folder) {
  std::optional<FileDescriptor> lock = lock_folder(folder);
  if (!lock) throw InputError("{} is being used by another baize. Stop that one first.", folder.string());
  return *std::move(lock);
}

/// Unless it is in use. What cannot be removed does no harm but to take room.
bool clear_staging(const fs::path& folder) {
  try {
    if (!status_of(folder)) return true;
    const std::optional<FileDescriptor> lock = lock_folder(folder);
    if (lock) remove_tree(folder);
    return lock.has_value();
  } catch (const InputError&) {
    return false;
  }
}

constexpr std::string_view discarded_prefix = ".discarded-";

void clear_discarded(const fs::path& kept) {
  for (const std::string& name : names_in(kept)) {
    if (name.starts_with(discarded_prefix)) remove_tree(kept / name);
  }
  ::rmdir(kept.c_str());  // if it is empty
}

void move_synced(const fs::path& from, const fs::path& to) {
  make_folders(to.parent_path());
  move_name(from, to);
  sync_names(to.parent_path());
  sync_names(from.parent_path());
}

}  // namespace

StagedRestore::StagedRestore(Folders table, const fs::path& source, const Watch& watch) : table_(std::move(table)) {
  const Description description = describe(source);
  check_places(table_);
  const Exchange exchange(table_);
  if (exchange.is_planned() || !clear_staging(exchange.folder()))
    throw InputError("{} has another restore under way. Restart the table first.", table_.state.string());

  std::optional<Snapshot> kept;
  std::optional<BackupFile> file;
  if (std::error_code ignored; fs::is_directory(source, ignored)) {
    kept.emplace(Folders{source / state_member, source / settings_member, source / calibration_member},
                 watch.part(0, 0.5));
    need_room(table_.state, static_cast<std::uint64_t>(kept->description().games), kept->description().bytes);
  } else {
    file.emplace(source).check(table_.state, watch.part(0, 0.5));
  }

  make_folders(exchange.folder());
  lock_ = lock_stopped(exchange.folder());
  try {
    make_folders(exchange.incoming() / state_member);
    Unpacker unpacker(exchange.incoming());
    const auto take = [&](const Member& member) { unpacker.take(member); };
    take(member_of_text(manifest_member, manifest_of(description), 0));
    if (kept) kept->hand_over(take, watch.part(0.5, 1));
    if (file) file->hand_over(take, watch.part(0.5, 1));
    unpacker.finish();
    for (const auto& [own, member] :
         {std::pair(table_.settings, settings_member), {table_.calibration, calibration_member}}) {
      if (status_of(exchange.incoming() / member))
        move_synced(exchange.incoming() / member, exchange.incoming(own, member));
    }
    watch.reach(1, 1);
  } catch (...) {
    lock_ = FileDescriptor();
    clear_staging(exchange.folder());
    throw;
  }
}

StagedRestore::~StagedRestore() {
  lock_ = FileDescriptor();
  if (!committed_) clear_staging(table_.state / staging_folder);
}

bool StagedRestore::set_pin(const std::string& pin, std::span<const config::Setting> house) {
  const Exchange exchange(table_);
  const fs::path file = exchange.incoming(table_.settings, settings_member);
  config::Settings theirs;
  bool is_readable = true;
  try {
    if (status_of(file)) theirs = config::load_settings(file, house);
  } catch (const InputError&) {
    is_readable = false;
    move_synced(file, exchange.incoming() / state_member / "settings.json.damaged");
  }
  config::Settings ours = theirs;
  ours.pin = pin;
  if (ours.pin != theirs.pin) config::save_changes(file, theirs, ours, house);
  return is_readable;
}

void StagedRestore::commit() {
  const Exchange exchange(table_);
  try {
    exchange.plan();
  } catch (const InputError&) {
    if (!exchange.is_planned()) throw;  // otherwise only its sync has failed, and the next start will find it
  }
  committed_ = true;
}

std::optional<std::string> Restored::missing_time_zone() const {
  const bool is_missing = failure.empty() && !description.time_zone.empty() && local_time_zone().empty();
  return is_missing ? std::optional(description.time_zone) : std::nullopt;
}

std::optional<Restored> finish_restore(const Folders& table) {
  const Exchange exchange(table);
  if (exchange.is_planned()) return exchange.carry_out();
  clear_staging(exchange.folder());
  try {
    if (is_real_folder(table.state / kept_folder)) clear_discarded(table.state / kept_folder);
  } catch (const InputError&) {
    return std::nullopt;  // it only takes room
  }
  return std::nullopt;
}

void settle(const Folders& table) {
  if (!Exchange(table).is_under_way()) return;
  const FileDescriptor lock = lock_stopped(table.state);
  finish_restore(table);
}

Restored restore(const Folders& table, const fs::path& source, const Watch& watch) {
  describe(source);
  std::vector<fs::path> made;  // for the lock, the innermost first
  for (fs::path folder = fs::absolute(table.state); !status_of(folder); folder = folder.parent_path())
    made.push_back(folder);
  try {
    make_folders(table.state);
    const FileDescriptor state_lock = lock_stopped(table.state);
    const FileDescriptor games_lock = lock_stopped(table.state / "games");
    finish_restore(table);
    StagedRestore(table, source, watch).commit();
    Restored restored = Exchange(table).carry_out();
    if (!restored.failure.empty()) throw InputError("{} Nothing has been changed.", restored.failure);
    return restored;
  } catch (...) {
    for (const fs::path& folder : made) ::rmdir(folder.c_str());
    throw;
  }
}

std::vector<Kept> kept_by_restores(const Folders& table) {
  const fs::path folder = table.state / kept_folder;
  std::vector<Kept> all;
  if (!is_real_folder(folder)) return all;
  for (const std::string& name : names_in(folder)) {
    if (name.starts_with(discarded_prefix)) continue;
    try {
      all.push_back({folder / name, description_at(folder / name / kept_manifest)});
    } catch (const InputError&) {
      continue;  // something of the owner's
    }
  }
  std::ranges::reverse(all);
  std::ranges::stable_sort(all, std::greater(), [](const Kept& kept) { return kept.description.made; });
  return all;
}

void discard(const Folders& table, const Kept& kept) {
  const fs::path folder = table.state / kept_folder;
  // Half of one must never be put back, so it is first hidden by a new name, which a full disk allows too.
  const std::string name = kept.folder.filename();
  move_synced(folder / name, folder / (std::string(discarded_prefix) + name));
  clear_discarded(folder);
}

}  // namespace baize::backup
