#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "journal/carried.hpp"
#include "journal/entry.hpp"
#include "journal/game_folder.hpp"
#include "journal/past_games.hpp"

namespace baize::journal {

/// The games on disk. The one on the table is the newest, unless another has been resumed since. Every call waits for
/// the disk, and what it wrote is synced when it returns. Any of them may throw InputError, after which nothing is lost
/// and it can be tried again.
class Journal {
 public:
  /// Touches nothing yet.
  explicit Journal(const std::filesystem::path& state_folder) : folder_(state_folder / "games") {}
  Journal(const Journal&) = delete;
  Journal& operator=(const Journal&) = delete;

  /// The entries of the game that is on the table, if any. It reads no other.
  std::vector<Entry> open_game();
  /// Adds to the game on the table, or begins one.
  void append(const Entry& entry);
  /// Puts a new game on the table.
  void begin_game(const Entry& entry);
  /// Puts a past game back on the table.
  void resume(int id);

  /// `count` games from the `first`, the newest being 0. The game on the table is among them, and counted.
  History history(std::size_t first, std::size_t count);
  /// The same without the careers.
  History page(std::size_t first, std::size_t count);
  /// That game's id, once the games have been opened or listed; 0 if there is none.
  int on_table() const { return on_table_; }
  std::vector<Entry> read(int id) { return folder_.read(id).entries; }
  /// Its players keep what they won in it.
  void remove(int id);
  /// No game so far counts for them any more.
  void forget_player(const std::string& name);

  /// Does a little indexing or compressing of past games. False once there is no more to do.
  bool catch_up();
  /// Whether the careers still lack some games.
  bool counting() const { return past_ && past_->counting(); }

  /// A line for each file that has been set aside or passed over since the last call.
  std::vector<std::string> take_notices() { return folder_.take_notices(); }

 private:
  /// Where the next entry of the game on the table goes.
  struct Tail {
    int first_id = 0;  ///< the file in which that game began; 0 if there is no game
    std::size_t whole_bytes = 0;
  };

  /// Takes the folder and finds which game is on the table, unless that is done.
  void take_up();
  std::vector<Entry> find_tail();
  void begin_file(const Entry& entry, int continues);
  void commit(Carried next);

  GameFolder folder_;
  Carried carried_;
  std::optional<PastGames> past_;  ///< once the folder has been taken
  int newest_ = 0;
  int on_table_ = 0;
  std::optional<Tail> tail_;
};

}  // namespace baize::journal
