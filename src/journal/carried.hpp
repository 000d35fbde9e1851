#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "journal/entry.hpp"
#include "journal/game_folder.hpp"

namespace baize::journal {

/// How a game's file ends.
struct Result {
  Header header;
  Summary summary;
};

/// What the history holds that no game's file does. It is kept beside those files, so that the index can be thrown
/// away.
struct Carried {
  /// The totals of version 1's ledger, which may include games that had been deleted by then.
  struct Ledger {
    int through = 0;  ///< the last game that they count
    std::vector<Career> careers;
    std::set<int> resumed;  ///< games up to that one which have been played on since, and so count by their files
  };
  struct Resumption {
    int game = 0;
    int newest = 0;  ///< at that time; once there is a newer game, that one is on the table
  };

  std::optional<Ledger> ledger;
  std::map<int, Result> deleted;
  std::map<std::string, int> forgotten;  ///< a name, and the last game that does not count for it
  std::optional<Resumption> resumption;

  void forget(const std::string& name, int through);
  /// The highest number that it knows a game to have had.
  int newest() const;
};

/// Reads carried.json, and takes in ledger.json if that has not been done. A damaged one is set aside. Throws
/// InputError if either cannot be read, or a newer baize wrote it.
Carried read_carried(GameFolder& folder);

/// Throws InputError.
void write_carried(const Carried& carried, const GameFolder& folder);

}  // namespace baize::journal
