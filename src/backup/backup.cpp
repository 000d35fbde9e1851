#include "backup/backup.hpp"

#include <algorithm>
#include <iterator>

#include "backup/backup_file.hpp"
#include "backup/disk.hpp"
#include "backup/exchange.hpp"
#include "backup/layout.hpp"
#include "backup/manifest.hpp"
#include "backup/restore.hpp"
#include "backup/snapshot.hpp"
#include "backup/zip_writer.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

/// Whether the table would take a file there for one of its own.
bool is_tables_own(const fs::path& file, const Folders& table) {
  std::error_code ignored;
  const auto is = [&](const fs::path& a, const fs::path& b) {
    return fs::weakly_canonical(fs::absolute(a), ignored) == fs::weakly_canonical(fs::absolute(b), ignored);
  };
  return is(file, table.settings) || is(file, table.calibration) || is(file, table.state / "games") ||
         is(file.parent_path(), table.state / "games") ||
         (is(file.parent_path(), table.state) && stays_with_the_table(file.filename().native()));
}

/// Through a link, if it is one. An empty file is nobody's loss.
fs::path file_to_write(const fs::path& named, const Folders& table) {
  std::error_code error;
  const bool exists = status_of(named).has_value();
  fs::path file = exists ? fs::canonical(named, error) : fs::absolute(named, error);
  if (error || !file.has_filename() || fs::is_directory(file, error))
    throw InputError("{} is not an ordinary file. Name a file.", named.string());
  if (is_tables_own(file, table))
    throw InputError("{} is a place for the table’s own files. Choose another.", named.string());
  if (exists && !looks_like_backup(file) && !(fs::is_regular_file(file, error) && fs::is_empty(file, error)))
    throw InputError("{} is there already, and is not a backup. Choose another name.", named.string());
  return file;
}

/// A restore that has come and gone adds to these.
std::vector<std::string> kept_names(const Folders& table) {
  return is_real_folder(table.state / kept_folder) ? names_in(table.state / kept_folder) : std::vector<std::string>{};
}

Made made_from(const Snapshot& snapshot) {
  Made made{snapshot.description()};
  if (const int lost = static_cast<int>(snapshot.unreadable().size()); lost > 0) {
    made.left_out = {counted(lost, phrase("{} game cannot be read, and is left out. Check the table’s disk."),
                             phrase("{} games cannot be read, and are left out. Check the table’s disk."))};
  }
  std::ranges::copy(snapshot.unreadable(), std::back_inserter(made.left_out));
  std::ranges::copy(snapshot.left_out(), std::back_inserter(made.left_out));
  return made;
}

}  // namespace

Made make_backup(const Folders& table, const fs::path& file, const Watch& watch) {
  const fs::path target = file_to_write(file, table);
  settle(table);
  const std::vector<std::string> kept_before = kept_names(table);
  Snapshot snapshot(table, watch.part(0, 0.02));
  // A bad sector must not cost the owner the other games. But an earlier backup may hold the only good copy.
  const int most_unreadable = looks_like_backup(target) ? 0 : snapshot.description().games / 2;
  std::optional<ZipWriter> zip;
  // The manifest comes first and counts the games, so the file is begun again if any is given up.
  for (int promised = -1; promised != snapshot.description().games;) {
    promised = snapshot.description().games;
    zip.emplace(target).add_text(manifest_member, manifest_of(snapshot.description()));
    snapshot.hand_over([&](const Member& member) { zip->add(member); }, watch.part(0.02, 0.75), most_unreadable);
  }
  if (Exchange(table).is_under_way() || !std::ranges::includes(kept_before, kept_names(table)))
    throw InputError("{} changed while it was read. Try again.", table.state.string());
  zip->finish(watch.part(0.75, 1));
  if (watch.progress) watch.progress(1);
  return made_from(snapshot);
}

Description describe(const fs::path& source) {
  if (std::error_code ignored; !fs::is_directory(source, ignored)) return BackupFile(source).description();
  if (!status_of(source / kept_manifest)) refuse_as_foreign(source);
  return description_at(source / kept_manifest);
}

std::string size_in_words(std::uint64_t bytes) {
  const auto in = [&](std::uint64_t unit) { return (bytes + unit - 1) / unit; };
  if (in(1000) < 1000) return tr("{} kB", in(1000));
  return in(1'000'000) < 10'000 ? tr("{} MB", in(1'000'000)) : tr("{} GB", in(1'000'000'000));
}

}  // namespace baize::backup
