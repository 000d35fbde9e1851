#include "app/stick/stick_files.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "backup/backup.hpp"
#include "backup/disk.hpp"
#include "backup/layout.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/local_time.hpp"
#include "core/text.hpp"

namespace baize::app {
namespace fs = std::filesystem;
namespace {

// A stick may also hold a lifetime's photographs. Its top is read first.
constexpr std::size_t most_names_looked_at = 20'000;
constexpr int deepest_folder_on_stick = 2;
constexpr std::size_t most_backups_listed = 100;

/// Small ASCII letters and digits, with one hyphen for each stretch of anything else.
std::string as_file_name(std::string_view words) {
  std::string name;
  for (const char letter : words) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9');
    if (plain || !name.ends_with('-')) name += plain ? letter : '-';
  }
  return name;
}

std::string fit_to_show(std::string bytes) {
  if (!is_utf8_text(bytes)) std::ranges::replace_if(bytes, [](unsigned char byte) { return byte >= 0x80; }, '?');
  std::ranges::replace_if(bytes, [](unsigned char byte) { return byte < ' '; }, ' ');
  return bytes;
}

/// One bad folder must not hide the backups in the others.
std::vector<std::string> names_on_stick(const fs::path& folder, const fs::path& within) try {
  return backup::names_in(folder / within);
} catch (const InputError&) {
  if (!within.empty()) return {};
  throw InputError("The stick cannot be read. Copy the backup to another, in exFAT or FAT32 format.");
}

/// Nothing for someone else's zip.
std::optional<ui::StickView::Backup> look_into(const fs::path& folder, const fs::path& source) {
  const std::string name = source.filename();
  try {
    if (!name.starts_with("baize-backup") && !backup::looks_like_backup(folder / source)) return std::nullopt;
    return backup_on_show(source, backup::describe(folder / source));
  } catch (const InputError& error) {
    return ui::StickView::Backup{.source = source, .fault = without_folder(error.what(), folder)};
  }
}

}  // namespace

fs::path new_file_in(const fs::path& folder, std::string_view kind, std::string_view table_name, std::int64_t time,
                     std::string_view extension) {
  constexpr std::size_t longest_table_name = 20;
  std::string minute = minute_of(time);
  std::erase(minute, ':');
  const std::string stem =
      as_file_name(fmt::format("baize {} {} {}", kind, plain_words(table_name).substr(0, longest_table_name), minute));
  fs::path file = folder / fmt::format("{}{}", stem, extension);
  for (int copy = 2; is_there(file); ++copy) file = folder / fmt::format("{}-{}{}", stem, copy, extension);
  return file;
}

std::vector<ui::StickView::Backup> backups_in(const fs::path& folder, const backup::Watch& watch) {
  std::vector<ui::StickView::Backup> backups;
  std::size_t looked_at = 0;
  for (std::deque<std::pair<fs::path, int>> folders{{"", 0}}; !folders.empty(); folders.pop_front()) {
    const auto [within, depth] = folders.front();
    for (const std::string& name : names_on_stick(folder, within)) {
      watch.reach(0, 1);
      // Other systems keep their bins and indexes under these.
      if (name.starts_with('.') || name.starts_with('$') || ++looked_at > most_names_looked_at) continue;
      std::error_code ignored;
      const fs::file_type type = fs::symlink_status(folder / within / name, ignored).type();
      if (type == fs::file_type::directory && depth < deepest_folder_on_stick)
        folders.emplace_back(within / name, depth + 1);
      if (type != fs::file_type::regular || !same_word(fs::path(name).extension().native(), ".zip")) continue;
      if (auto found = look_into(folder, within / name)) backups.push_back(*std::move(found));
    }
  }
  std::ranges::stable_sort(backups, std::greater(), &ui::StickView::Backup::made);
  backups.resize(std::min(backups.size(), most_backups_listed));
  return backups;
}

ui::StickView::Backup backup_on_show(const fs::path& source, const backup::Description& description) {
  return {source, description.table, description.made, description.games, backup::size_in_words(description.bytes)};
}

std::string without_folder(std::string line, const fs::path& folder) {
  const std::string prefix = folder / "";
  for (std::size_t at = line.find(prefix); at != std::string::npos; at = line.find(prefix, at))
    line.erase(at, prefix.size());
  return fit_to_show(std::move(line));
}

}  // namespace baize::app
