#pragma once

#include <deque>
#include <vector>

#include "journal/entry.hpp"

namespace baize::app {

/// The latest entries of the game that is on the table, so that it can be replayed with no help from the disk.
class PresentGame {
 public:
  static constexpr std::size_t most_bytes = std::size_t{4} << 20;  ///< some hundreds of shots

  /// Another game has come to the table, with these entries so far.
  void begin(std::vector<journal::Entry> entries = {});
  void add(journal::Entry entry);
  /// Those of the shots before `last`, and then that.
  std::vector<journal::Entry> leading_to(journal::Entry last) const;

 private:
  std::deque<journal::Entry> entries_;
  std::size_t bytes_ = 0;
};

}  // namespace baize::app
