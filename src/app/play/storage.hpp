#pragma once

#include <deque>
#include <filesystem>
#include <future>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "app/club/bookkeeper.hpp"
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
    std::optional<std::vector<journal::Entry>> game;  ///< that was asked to be read
    std::optional<SavedGame> to_resume;
    std::optional<std::string> never_played;  ///< an occasion that was asked for, and has no saved game
    std::shared_ptr<const club::Books> books;
  };

  Storage(std::filesystem::path state_folder, std::filesystem::path settings_file);

  /// Has the books made. They are then made again after each rack, correction, and change of names or seasons.
  void open_books() { books_open_ = may_be_behind_ = true; }
  /// It costs nothing if they are the same as before.
  void set_book_sources(const Bookkeeper::Sources& sources);
  /// The entries of the game that was on the table, if one was. It waits for the disk, so it is for start-up. Here and
  /// in the news, summaries have people's present names.
  std::vector<journal::Entry> saved_game();

  void keep(games::Step step, double now);
  /// The steps that follow are of this past game.
  void resume(int id, double now);
  void write_file(games::GameFiles::Change change, double now);
  void save_settings(config::Settings before, config::Settings after, double now);
  /// Tries at once whatever waits to be written, as before quitting.
  void retry(double now);

  void list(std::size_t first, double now);
  void read(int id, double now);
  void read_to_resume(int id, double now);
  /// The newest game that was played for that occasion.
  void read_to_resume(std::string occasion, double now);
  void remove(int id, double now);

  /// If `to` is already someone's name, the two become one. If it is empty, they are forgotten.
  void rename(std::string from, std::string to, double now);
  void start_season(double now);
  void cancel_season(double now);

  News poll(double now);
  /// Whether play has to wait: something is being written, and the disk has not yet taken too long over it.
  bool busy() const { return waiting_since() && !stalled_; }
  /// Whether past games are being indexed, counted or compressed, which nothing waits for.
  bool catching_up() const { return catching_up_.valid() || bookkeeper_.busy(); }
  /// A line to show for as long as shots or progress wait to be saved; otherwise empty.
  std::string fault() const;

 private:
  struct Job {
    double asked_at;
    std::future<News> news;
  };

  /// What books are made from. They are made again when it changes.
  struct Edition {
    int revision = 0;      ///< the journal's
    bool is_part = false;  ///< some games are still being read
    Bookkeeper::Sources sources;

    bool operator==(const Edition&) const = default;
  };

  /// What one step of catching up has come to.
  struct Progress {
    std::vector<std::string> lines;
    bool behind = false;                      ///< past games are left to index or compress
    std::optional<journal::Archive> archive;  ///< if the books are to be made again
    Bookkeeper::Sources sources;              ///< as they were when the journal was like that
  };

  void ask(double now, std::function<void(News&)> work);
  /// In its turn among the shots, and tried again like them.
  void amend(std::function<void()> change, double now);
  /// Whether a game's file has all its shots. Otherwise it says so.
  bool may_resume();
  void catch_up(double now);
  /// On the worker.
  Progress step(bool wants_whole, bool wants_part, Bookkeeper::Sources sources);
  void take_progress(double now, News& news);
  std::optional<double> waiting_since() const;
  void say_once(std::string_view failure, const std::string& reason, News& news);

  // The worker's alone.
  std::filesystem::path state_folder_;
  std::filesystem::path settings_file_;
  journal::Journal journal_;
  std::optional<Edition> handed_on_;

  Worker worker_;  ///< finishes its jobs after the queues have gone, and before the journal does
  WriteQueue steps_{worker_};
  WriteQueue files_{worker_};
  WriteQueue settings_{worker_};
  std::deque<Job> jobs_;
  int games_begun_ = 0;
  journal::Summary last_kept_;
  std::optional<std::size_t> listed_from_;
  bool list_is_stale_ = false;
  bool may_be_behind_ = false;
  std::future<Progress> catching_up_;
  Bookkeeper bookkeeper_;
  Bookkeeper::Sources sources_;
  bool books_open_ = false;
  std::optional<double> counted_at_;
  std::set<std::string_view> failing_;  ///< what has been said, and has not worked since
  std::vector<std::string> lines_;
  bool stalled_ = false;
};

}  // namespace baize::app
