#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "backup/table.hpp"
#include "backup/watch.hpp"
#include "config/setting.hpp"
#include "core/file_descriptor.hpp"

// Putting a backup in place of all that a table has stored. The table keeps its own Wi-Fi token and hotspot password,
// which no backup holds. A `source` is a backup, or the folder of a `Kept`. Every call waits for the disk.
namespace baize::backup {

/// What a restore has replaced. It stays until the owner discards it.
struct Kept {
  std::filesystem::path folder;
  Description description;
};

struct Restored {
  Description description;                    ///< of the backup
  std::optional<std::filesystem::path> kept;  ///< none if the table was empty
  std::string failure;                        ///< if not empty: why the table is, after all, as it was before

  /// The backup's, if this computer is still on UTC, as one is that has just had the image written to it.
  std::optional<std::string> missing_time_zone() const;
};

/// A backup that has been checked whole, and unpacked beside the table's files. The table may be running, and nothing
/// of it changes. Unless it is committed, it is thrown away with this object. A table has only one at a time.
class StagedRestore {
 public:
  /// Throws InputError or Cancelled. Afterwards the source is no longer needed.
  StagedRestore(Folders table, const std::filesystem::path& source, const Watch& watch = {});
  StagedRestore(const StagedRestore&) = delete;
  StagedRestore& operator=(const StagedRestore&) = delete;
  ~StagedRestore();

  /// In place of the backup's; empty for none. False if its settings cannot be read. Those are set aside, since a kiosk
  /// that started with them would lock its owner out. Throws InputError.
  bool set_pin(const std::string& pin, std::span<const config::Setting> house);
  /// The next `finish_restore` puts it in place, even after a power cut. Throws InputError.
  void commit();

 private:
  Folders table_;
  FileDescriptor lock_;
  bool committed_ = false;
};

/// For start-up, with the state folder locked and before any file is read. It carries out a restore that was committed
/// or cut off, or undoes it if it cannot. Nothing if there was none. Throws InputError if it can do neither.
std::optional<Restored> finish_restore(const Folders& table);

/// For a command that takes no lock: sees to it that the table is not halfway through a restore. Throws InputError.
void settle(const Folders& table);

/// The whole of it, for a table that is stopped. Throws InputError or Cancelled, with nothing changed.
Restored restore(const Folders& table, const std::filesystem::path& source, const Watch& watch = {});

/// The newest first.
std::vector<Kept> kept_by_restores(const Folders& table);

/// Deletes one of those. Throws InputError.
void discard(const Folders& table, const Kept& kept);

}  // namespace baize::backup
