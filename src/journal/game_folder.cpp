#include "journal/game_folder.hpp"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <charconv>
#include <cstdio>
#include <memory>
#include <system_error>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "core/files.hpp"
#include "core/input_error.hpp"

namespace baize::journal {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void fail(const fs::path& path, std::error_code error = {errno, std::generic_category()}) {
  throw InputError("{}: {}; check that the disk has room and can be written", path.string(), error.message());
}

void remove_file(const fs::path& file) {
  if (::unlink(file.c_str()) != 0 && errno != ENOENT) fail(file);
}

FileDescriptor open_folder(const fs::path& folder) {
  FileDescriptor handle(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!handle) fail(folder);
  return handle;
}

/// A new folder outlasts a power cut only once its parent is synced.
void make_folder(const fs::path& folder) {
  if (is_there(folder)) return;
  make_folder(folder.parent_path());
  std::error_code error;
  fs::create_directory(folder, error);
  if (error) fail(folder, error);
  ::fsync(open_folder(folder.parent_path()).get());
}

/// Not as paths, which take ten times as long to make and to compare.
std::vector<std::string> names_in(const fs::path& folder) {
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
  if (listing == nullptr) fail(folder);
  std::vector<std::string> names;
  for (;;) {
    errno = 0;
    const dirent* entry = ::readdir(listing.get());
    if (entry == nullptr && errno != 0) fail(folder);
    if (entry == nullptr) return names;
    names.emplace_back(entry->d_name);
  }
}

}  // namespace

std::string game_file_name(int id, bool plain) { return fmt::format("{:06}.jsonl{}", id, plain ? "" : ".zst"); }

int game_in_file(std::string_view name) {
  int id = 0;
  std::from_chars(name.data(), name.data() + name.size(), id);
  return id > 0 && id <= most_games && name == game_file_name(id, !name.ends_with(".zst")) ? id : 0;
}

bool GameFolder::exists() const { return is_there(folder_); }

bool GameFolder::is_plain(int id) const { return is_there(plain_file(id)); }

void GameFolder::take() {
  make_folder(fs::absolute(folder_));
  lock_ = FileDescriptor();
  lock_ = open_folder(folder_);
  if (::flock(lock_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    throw InputError("{}: another baize is using it; quit that one, or give this one its own --state-dir",
                     folder_.string());
  }
  for (const std::string& name : names_in(folder_)) {
    if (!name.ends_with(".new")) continue;
    // As `write_atomically` and `salvage` name theirs: NAME.NUMBER.new.
    const fs::path file = folder_ / name;
    const bool is_draft = std::isdigit(static_cast<unsigned char>(file.stem().string().back())) != 0;
    if (is_draft && file.stem().has_extension()) ::unlink(file.c_str());
  }
}

std::vector<int> GameFolder::numbered(bool with_compressed) const {
  std::vector<int> found;
  for (const std::string& name : names_in(folder_)) {
    if (const int id = game_in_file(name); id > 0 && (with_compressed || !name.ends_with(".zst"))) found.push_back(id);
  }
  std::ranges::sort(found);
  found.erase(std::ranges::unique(found).begin(), found.end());
  return found;
}

std::optional<FileStamp> GameFolder::stamp(int id) const {
  struct stat status{};
  if (::stat(file_of(id).c_str(), &status) != 0) return std::nullopt;
  return FileStamp{status.st_size, std::int64_t{status.st_mtim.tv_sec} * 1'000'000'000 + status.st_mtim.tv_nsec};
}

GameFile GameFolder::salvage(int id) {
  const fs::path file = file_of(id);
  GameFile game = read_game(file);
  if (!game.damaged) return game;
  // The damaged file keeps its place until the whole lines have been written, in case the disk is full.
  const fs::path draft = plain_file(id) += ".0.new";
  const std::string text = text_of(game);
  if (!game.entries.empty()) write_atomically(draft, text);
  set_aside(file);
  if (!game.entries.empty() && ::rename(draft.c_str(), plain_file(id).c_str()) != 0) fail(draft);
  ::fsync(lock_.get());
  game.whole_bytes = text.size();
  return game;
}

std::size_t GameFolder::write(int id, const GameFile& game) {
  const std::string text = text_of(game);
  write_atomically(plain_file(id), text);
  return text.size();
}

void GameFolder::append(int id, std::size_t whole_bytes, std::string_view line) {
  const fs::path path = plain_file(id);
  const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC));
  if (!file || ::ftruncate(file.get(), static_cast<off_t>(whole_bytes)) != 0) fail(path);
  if (!write_all(file, line) || ::fsync(file.get()) != 0) fail(path);
}

void GameFolder::compress(int id) {
  write_atomically(compressed_file(id), journal::compress(read_file(plain_file(id), 2 * max_game_bytes)));
  remove_file(plain_file(id));
}

void GameFolder::decompress(int id) {
  if (is_plain(id) || !stamp(id)) return;
  if (const GameFile game = salvage(id); !game.damaged) write(id, game);
  remove_file(compressed_file(id));
}

void GameFolder::remove(int id) {
  remove_file(compressed_file(id));
  remove_file(plain_file(id));
  ::fsync(lock_.get());
}

void GameFolder::set_aside(const fs::path& file) {
  const fs::path aside = name_to_set_aside(file);
  if (::rename(file.c_str(), aside.c_str()) != 0) fail(aside);
  notice(tr("{} was damaged, and has been set aside as {}", file.string(), aside.filename().string()));
}

}  // namespace baize::journal
