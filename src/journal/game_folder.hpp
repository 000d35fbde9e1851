#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/file_descriptor.hpp"
#include "journal/game_file.hpp"

namespace baize::journal {

constexpr std::string_view index_name = "index.sqlite";
constexpr std::string_view carried_name = "carried.json";

/// If it is not `plain`, it is compressed.
std::string game_file_name(int id, bool plain);
/// The number of the game whose file has that name, or 0 if it is no game's.
int game_in_file(std::string_view name);

/// Enough of a file to tell that it has changed.
struct FileStamp {
  std::int64_t bytes = 0;
  std::int64_t modified_ns = 0;

  bool operator==(const FileStamp&) const = default;
};

/// The games' files, by number. Each is plain or compressed; if a power cut has left both, the plain one counts. What
/// is written is synced when a call returns. Any call may throw InputError, and can then be tried again.
class GameFolder {
 public:
  /// Touches nothing yet.
  explicit GameFolder(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const std::filesystem::path& path() const { return folder_; }
  std::filesystem::path index_file() const { return folder_ / index_name; }
  bool exists() const;
  /// Makes the folder, keeps any other baize out of it, and clears away writes that were cut off.
  void take();

  /// In rising order.
  std::vector<int> ids() const { return numbered(true); }
  /// Those that are not compressed.
  std::vector<int> plain_ids() const { return numbered(false); }
  /// Nothing if there is no such game.
  std::optional<FileStamp> stamp(int id) const;
  bool is_plain(int id) const;

  GameFile read(int id) const { return read_game(file_of(id)); }
  /// Reads a game. If it is damaged, the file is set aside and what is whole of it takes its place.
  GameFile salvage(int id);

  /// Returns the file's size.
  std::size_t write(int id, const GameFile& game);
  /// Adds a line to a plain file, in place of whatever lies beyond its whole lines.
  void append(int id, std::size_t whole_bytes, std::string_view line);
  void compress(int id);
  void decompress(int id);
  void remove(int id);

  /// Renames a damaged file, with a notice.
  void set_aside(const std::filesystem::path& file);
  void notice(std::string line) { notices_.push_back(std::move(line)); }
  std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

 private:
  std::vector<int> numbered(bool with_compressed) const;
  std::filesystem::path plain_file(int id) const { return folder_ / game_file_name(id, true); }
  std::filesystem::path compressed_file(int id) const { return folder_ / game_file_name(id, false); }
  std::filesystem::path file_of(int id) const { return is_plain(id) ? plain_file(id) : compressed_file(id); }

  std::filesystem::path folder_;
  FileDescriptor lock_;
  std::vector<std::string> notices_;
};

}  // namespace baize::journal
