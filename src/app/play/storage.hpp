#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/play/write_queue.hpp"
#include "config/settings.hpp"
#include "core/worker.hpp"
#include "games/api/game.hpp"
#include "journal/journal.hpp"

namespace baize::app {

/// Does the table's work on the disk, on a thread of its own. Nothing here throws: what goes wrong becomes a line to
/// say, once, and what could not be written is tried again.
class Storage {
 public:
  struct SavedGame {
    int id = 0;
    std::vector<journal::Entry> entries;  ///< at least one
  };

  /// What has been finished since the last `poll`.
  struct News {
    std::vector<std::string> lines;
    std::optional<journal::History> history;
    int on_table = 0;                                 ///< the id of the game that was, when `history` was listed
    std::optional<journal::History> later_page;       ///< without careers, and newer than `history`
    std::optional<std::vector<journal::Entry>> game;  ///< that was asked to be read
    std::optional<SavedGame> to_resume;
    bool behind = false;  ///< past games are left to index or compress
  };

  Storage(std::filesystem::path state_folder, std::filesystem::path settings_file);

  /// The entries of the game that was on the table, if one was. It waits for the disk, so it is for start-up.
  std::vector<journal::Entry> saved_game();

  void keep(games::Step step, double now);
  /// The steps that follow are of this past game.
  void resume(int id, double now);
  void write_file(games::GameFiles::Change change, double now);
  void save_settings(config::Settings before, config::Settings after, double now);
  /// Tries at once whatever waits to be written, as before quitting.
  void retry(double now);

  /// Only the first page comes with the careers, which are slow to count.
  void list(std::size_t first, double now);
  void read(int id, double now);
  void read_to_resume(int id, double now);
  void remove(int id, double now);
  void forget(std::string player, double now);

  News poll(double now);
  /// Whether play has to wait: something is being written, and the disk has not yet taken too long over it.
  bool busy() const { return waiting_since() && !stalled_; }
  /// Whether past games are being indexed or compressed, which nothing waits for.
  bool catching_up() const { return catching_up_.valid(); }
  /// A line to show for as long as shots or progress wait to be saved; otherwise empty.
  std::string fault() const;

 private:
  struct Job {
    double asked_at;
    std::future<News> news;
  };

  void ask(double now, std::function<void(News&)> work);
  /// On the worker.
  void read_history(std::size_t first, News& news);
  void list_with_careers(double now);
  void catch_up();
  std::optional<double> waiting_since() const;
  void say_once(std::string_view failure, const std::string& reason, News& news);

  // The worker's alone.
  std::filesystem::path state_folder_;
  std::filesystem::path settings_file_;
  journal::Journal journal_;

  Worker worker_;  ///< finishes its jobs after the queues have gone, and before the journal does
  WriteQueue steps_{worker_};
  WriteQueue files_{worker_};
  WriteQueue settings_{worker_};
  std::deque<Job> jobs_;
  int games_begun_ = 0;
  std::size_t listed_from_ = 0;
  bool list_is_short_ = false;  ///< the last history lacked some games' results
  bool may_be_behind_ = false;
  std::future<News> catching_up_;
  std::set<std::string_view> failing_;  ///< what has been said, and has not worked since
  std::vector<std::string> lines_;
  bool stalled_ = false;
};

}  // namespace baize::app
