#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <sys/stat.h>

#include "backup/member.hpp"
#include "backup/table.hpp"
#include "backup/watch.hpp"
#include "journal/carried.hpp"

namespace baize::backup {

/// A table's files as they were at one moment, though it plays on. The small files are read at once, and before the
/// games, which they may lag as after a power cut but never lead. Of a game only the length is noted, since it is only
/// ever added to. Every call throws InputError or Cancelled.
class Snapshot {
 public:
  Snapshot(Folders table, const Watch& watch);

  const Description& description() const { return description_; }
  const std::vector<std::string>& left_out() const { return left_out_; }
  /// The reason for each game that has been given up.
  const std::vector<std::string>& unreadable() const { return unreadable_; }

  /// All but the manifest. Games that cannot be read, up to so many in all, are given up and leave the description.
  void hand_over(const TakeMember& take, const Watch& watch, int most_unreadable = 0);

 private:
  struct File {
    std::string name;
    std::filesystem::path path;
    std::int64_t modified = 0;
    std::optional<std::string> contents;  ///< unless it is too large to hold
  };
  struct Game {
    int id = 0;
    bool plain = false;
    std::size_t bytes = 0;
    std::int64_t modified = 0;
    bool given_up = false;
  };

  std::optional<struct stat> look_at(const std::filesystem::path& path, bool may_link_to_folder = false);
  void note(const std::filesystem::path& path, const std::string& name, bool may_link_to_folder = false);
  void note_file(const std::filesystem::path& path, const std::string& name, const struct stat& status);
  void note_games(const Watch& watch);
  void note_game(int id);

  std::filesystem::path games_folder() const { return table_.state / "games"; }
  /// In the form that it had. Nothing if it has been deleted.
  std::optional<std::string> contents_then(const Game& game) const;
  /// A new carried.json, if games that are not among these have been deleted since, so that they still count.
  std::optional<std::string> carried_with_deleted(const std::set<int>& saved) const;

  Folders table_;
  Description description_;
  std::vector<File> files_;
  std::vector<Game> games_;                  ///< the newest first
  std::optional<journal::Carried> carried_;  ///< unless it is damaged
  std::uint64_t held_bytes_ = 0;
  std::vector<std::string> left_out_;
  std::vector<std::string> unreadable_;
};

}  // namespace baize::backup
