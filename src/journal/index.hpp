#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "journal/carried.hpp"
#include "journal/database.hpp"

namespace baize::journal {

/// The result of every game, in SQLite. It holds nothing that cannot be had again from the games' files and what is
/// carried. Every call may throw DatabaseError.
class Index {
 public:
  struct Game {
    int id = 0;
    Result result;
    std::optional<FileStamp> stamp;  ///< of the file that this was read from; none if it has been deleted
  };

  /// `file` may be ":memory:". Throws if any page of it is unsound.
  explicit Index(const std::string& file);

  void put(std::span<const Game> games);

  std::map<int, std::optional<FileStamp>> stamps();
  std::optional<Result> result_of(int id);
  /// Whether a game has gone on in a later file.
  bool is_continued(int id);
  /// The most recent player first.
  std::vector<Career> careers(const Carried& carried);

 private:
  Database database_;
};

}  // namespace baize::journal
