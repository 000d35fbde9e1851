#pragma once

#include <optional>
#include <set>
#include <vector>

#include "journal/index.hpp"

namespace baize::journal {

/// Keeps the index true to the games' files, and answers from it. A damaged index is built anew, and one that the disk
/// will not take is kept in memory.
class PastGames {
 public:
  /// Both outlive it. Touches nothing yet.
  PastGames(GameFolder& folder, Carried& carried) : folder_(folder), carried_(carried) {}

  /// Reads only the games of the page, and `on_table`, if the index lacks them.
  History history(std::size_t first, std::size_t count, int on_table);
  /// The same without the careers.
  History page(std::size_t first, std::size_t count, int on_table);
  void remove(int id);

  /// The next `catch_up` compares every file with the index.
  void doubt() { surveyed_ = false; }
  /// Does a little of what is left to do: it indexes games, and then compresses all but one. False if nothing is left.
  bool catch_up(int on_table);
  bool counting() const { return !unindexed_.empty(); }

 private:
  auto with_index(auto work);
  void survey();
  History list(std::size_t first, std::size_t count, int on_table);
  void carry_deleted(const std::map<int, std::optional<FileStamp>>& indexed);
  void index(const std::vector<int>& ids);
  void compress(int id);

  GameFolder& folder_;
  Carried& carried_;
  std::optional<Index> index_;
  int failures_ = 0;  ///< of the index; after two, it is in memory
  bool surveyed_ = false;
  std::vector<int> ids_;  ///< of the files, in rising order
  std::set<int> unindexed_;
  std::set<int> uncompressed_;
  std::set<int> unreadable_;  ///< and said to be, once
  std::set<int> empty_;       ///< when they were last read
};

}  // namespace baize::journal
