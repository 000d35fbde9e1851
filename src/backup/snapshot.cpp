#include "backup/snapshot.hpp"

#include <algorithm>
#include <ctime>
#include <ranges>
#include <utility>

#include "backup/disk.hpp"
#include "backup/layout.hpp"
#include "backup/manifest.hpp"
#include "core/input_error.hpp"
#include "journal/game_folder.hpp"
#include "journal/index.hpp"

namespace baize::backup {
namespace fs = std::filesystem;
namespace {

using journal::carried_name;
using journal::game_file_name;
using journal::game_in_file;

constexpr std::uint64_t most_held_bytes = std::uint64_t{64} << 20;
constexpr std::size_t most_game_file_bytes = 2 * journal::max_game_bytes;  // as the journal reads

std::string games_member(std::string_view name) { return fmt::format("{}/games/{}", state_member, name); }

/// No more than `most` bytes. Nothing if there is no such file.
std::optional<std::string> start_of_file(const fs::path& path, std::size_t most) {
  const FileDescriptor file = open_if_there(path);
  if (!file) return std::nullopt;
  struct stat status{};
  if (::fstat(file.get(), &status) != 0) fail_reading(path);
  return read_at(file, path, 0, std::min(most, static_cast<std::size_t>(status.st_size)));
}

std::optional<journal::Carried> carried_if_readable(const fs::path& games) {
  try {
    return journal::glimpse_carried(journal::GameFolder(games));
  } catch (const InputError&) {
    return std::nullopt;
  }
}

bool is_same_name(const fs::path& a, const fs::path& b) {
  std::error_code ignored;
  return a.filename() == b.filename() &&
         fs::equivalent(fs::absolute(a).parent_path(), fs::absolute(b).parent_path(), ignored);
}

}  // namespace

Snapshot::Snapshot(Folders table, const Watch& watch) : table_(std::move(table)) {
  description_.made = std::time(nullptr);
  description_.time_zone = local_time_zone();
  for (const auto& [path, name] :
       {std::pair(table_.settings, settings_member), {table_.calibration, calibration_member}}) {
    const auto status = look_at(path);
    if (!status) continue;
    note_file(path, name, *status);
    if (path == table_.settings) description_.table = table_name_in(path);
  }
  for (const std::string& name : names_in(table_.state)) {
    watch.reach(0, 1);
    if (name != "games" && !stays_with_the_table(name))
      note(table_.state / name, fmt::format("{}/{}", state_member, name), true);
  }
  note_games(watch);
}

/// Through a link, as the table itself reads. Nothing for what is not there, or is to be left out.
std::optional<struct stat> Snapshot::look_at(const fs::path& path, bool may_link_to_folder) {
  const auto own = status_of(path);
  if (!own) return std::nullopt;
  struct stat status = *own;
  bool is_fit = true;
  if (S_ISLNK(own->st_mode)) {
    // Root must not be led by another user's link to what that user could not read.
    is_fit = ::stat(path.c_str(), &status) == 0 && (may_link_to_folder || !S_ISDIR(status.st_mode)) &&
             (::geteuid() != 0 || own->st_uid == 0 || own->st_uid == status.st_uid);
  }
  if (is_fit && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))) return status;
  left_out_.push_back(tr("{} is not an ordinary file, and is left out.", path.string()));
  return std::nullopt;
}

void Snapshot::note(const fs::path& path, const std::string& name, bool may_link_to_folder) {
  if (is_temporary(path.filename().native())) return;
  if (is_same_name(path, table_.settings) || is_same_name(path, table_.calibration)) return;
  if (!is_member_name(name)) return left_out_.push_back(tr("{} lies too deep, and is left out.", path.string()));
  const auto status = look_at(path, may_link_to_folder);
  if (!status) return;
  if (S_ISDIR(status->st_mode)) {
    std::error_code ignored;
    if (fs::equivalent(path, table_.state, ignored)) return;  // a link back to where the walk began
    for (const std::string& inner : names_in(path)) note(path / inner, name + '/' + inner);
  } else if (!looks_like_backup(path)) {
    note_file(path, name, *status);
  }
}

void Snapshot::note_file(const fs::path& path, const std::string& name, const struct stat& status) {
  if (!S_ISREG(status.st_mode)) throw InputError("{} is not an ordinary file. Name a file.", path.string());
  File file{name, path, status.st_mtime};
  auto bytes = static_cast<std::uint64_t>(status.st_size);
  if (held_bytes_ + bytes <= most_held_bytes) {
    const std::optional<Member> member = member_of_file(name, path);
    if (!member) return;
    file.contents = contents_of(*member);
    held_bytes_ += bytes = member->bytes;
  }
  description_.bytes += bytes;
  files_.push_back(std::move(file));
}

void Snapshot::note_games(const Watch& watch) {
  const fs::path folder = games_folder();
  if (!status_of(folder)) return;
  // A backup without them would be worse than none, as when their disk is not mounted.
  if (!look_at(folder, true)) fail_reading(folder, ENOTDIR);
  note(folder / carried_name, games_member(carried_name));
  carried_ = carried_if_readable(folder);

  std::set<int> ids;
  for (const std::string& name : names_in(folder)) {
    if (const int id = game_in_file(name); id > 0) {
      ids.insert(id);
    } else if (name != carried_name) {
      note(folder / name, games_member(name));
    }
  }
  // One listing can miss a game that changes its name meanwhile, as it does when it is compressed.
  for (const std::string& name : names_in(folder)) {
    if (const int id = game_in_file(name); id > 0) ids.insert(id);
  }
  games_.reserve(ids.size());
  for (const int id : ids | std::views::reverse) {
    watch.reach(games_.size(), ids.size());
    note_game(id);
  }
}

void Snapshot::note_game(int id) {
  // Its new form is there before its old one goes, and the plain one counts.
  for (const bool plain : {true, false, true}) {
    const std::string name = game_file_name(id, plain);
    const auto status = look_at(games_folder() / name);
    if (!status) continue;
    const auto bytes = static_cast<std::size_t>(status->st_size);
    if (!S_ISREG(status->st_mode) || bytes > most_game_file_bytes)
      return note(games_folder() / name, games_member(name));
    games_.push_back({id, plain, bytes, status->st_mtime});
    ++description_.games;
    description_.bytes += bytes;
    return;
  }
}

std::optional<std::string> Snapshot::contents_then(const Game& game) const {
  const fs::path then = games_folder() / game_file_name(game.id, game.plain);
  const std::size_t most = game.plain ? game.bytes : most_game_file_bytes;
  if (auto same = start_of_file(then, most)) return same;
  const auto other = start_of_file(games_folder() / game_file_name(game.id, !game.plain), most_game_file_bytes);
  if (!other) return start_of_file(then, most);
  return game.plain ? journal::decompress(*other, most_game_file_bytes).text.substr(0, game.bytes)
                    : journal::compress(*other);
}

std::optional<std::string> Snapshot::carried_with_deleted(const std::set<int>& saved) const {
  const std::optional<journal::Carried> latest = carried_ ? carried_if_readable(games_folder()) : std::nullopt;
  if (!latest) return std::nullopt;
  const int newest = games_.empty() ? 0 : games_.front().id;
  journal::Carried carried = *carried_;
  const auto is_missing = [&](int id) { return id <= newest && !saved.contains(id) && !carried.deleted.contains(id); };
  for (const auto& [id, result] : latest->deleted) {
    if (is_missing(id)) carried.deleted[id] = result;
  }
  // Until the table has noticed, only its index knows of one that was deleted by hand, or on a full disk.
  if (std::ranges::any_of(std::views::iota(1, newest + 1), is_missing)) {
    for (auto& game : journal::Index::glimpse(journal::GameFolder(games_folder()).index_file())) {
      if (const int id = game.result.id; is_missing(id)) carried.deleted[id] = std::move(game.result);
    }
  }
  if (carried.deleted.size() == carried_->deleted.size()) return std::nullopt;
  return journal::text_of(carried);
}

void Snapshot::hand_over(const TakeMember& take, const Watch& watch, int most_unreadable) {
  const std::uint64_t all = description_.bytes + (files_.size() + games_.size()) * file_overhead_bytes;
  std::uint64_t done = 0;
  const auto give = [&](Member member) {
    done += file_overhead_bytes;
    take(watched(std::move(member), watch, done, all));
  };

  std::set<int> saved;
  for (Game& game : games_) {
    if (game.given_up) continue;
    std::optional<std::string> contents;
    try {
      contents = contents_then(game);
    } catch (const InputError& error) {
      if (std::ssize(unreadable_) == most_unreadable) throw;
      unreadable_.emplace_back(error.what());
      game.given_up = true;
      --description_.games;
      description_.bytes -= game.bytes;
    }
    if (!contents) continue;
    give(member_of_text(games_member(game_file_name(game.id, game.plain)), *contents, game.modified));
    saved.insert(game.id);
  }
  const std::optional<std::string> carried = carried_with_deleted(saved);
  if (carried) give(member_of_text(games_member(carried_name), *carried, description_.made));
  for (const File& file : files_) {
    if (carried && file.name == games_member(carried_name)) continue;
    if (file.contents) {
      give(member_of_text(file.name, *file.contents, file.modified));
    } else if (std::optional<Member> member = member_of_file(file.name, file.path)) {
      give(*std::move(member));
    }
  }
}

}  // namespace baize::backup
