#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/club/stored_value.hpp"
#include "club/events/events.hpp"
#include "games/api/game_files.hpp"
#include "ui/pages/page.hpp"

namespace baize::app {

/// Runs the events for the host: it keeps their file, says which game a match is, and takes results from saved games.
/// A game's summary always has the last word, so after a power cut it is enough to see the game again.
class EventDirector {
 public:
  explicit EventDirector(std::shared_ptr<games::GameFiles> files);

  /// Reads the events' file. If it cannot be read, it is left alone and nothing is saved.
  void read();
  /// Never null. It is replaced whole when they change.
  const std::shared_ptr<const club::Events>& events() const { return events_.shared(); }
  void change(const ui::ChangeEvents& change, std::int64_t unix_time);
  void rename(const std::string& from, const std::string& to);
  void forget(const std::string& name);

  /// That of the saved game with which the match goes on. Empty if it is to be started.
  std::string occasion_to_resume(const ui::PlayEventMatch& wish) const;
  /// The game to put on the table, if the match can be played.
  std::optional<ui::StartGame> start(int match, const ui::MenuView& view);
  /// The same when no saved game has that occasion, as none of its shots was played or it has been deleted.
  std::optional<ui::StartGame> start_unsaved(std::string_view occasion, const ui::MenuView& view);

  /// Of each step that is saved, and of the last one of a game that is resumed.
  void see(const journal::Summary& game);
  /// For when all that it has seen is on disk. `in_play` is the occasion of the game on the table unless that shows as
  /// over, so that no result is given away while the balls roll.
  void take_results(std::string_view in_play);

  /// For the result card of a game with that occasion. None if it is not the running event's.
  std::vector<ui::Button> ways_on(std::string_view occasion, ui::Send send) const;
  /// What it has to say since the last call.
  std::vector<std::string> take_lines() { return std::exchange(lines_, {}); }

 private:
  void follow(const journal::Summary& game);
  void keep(club::Events next);

  StoredValue<club::Events> events_;
  std::map<std::string, journal::Summary> unsaved_;  ///< the latest of each game, by its occasion
  std::string uncounted_;                            ///< the last occasion that was said not to count
  std::vector<std::string> lines_;
};

}  // namespace baize::app
