#pragma once

#include <cstdint>
#include <ctime>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/club/stored_value.hpp"
#include "broadcast/joining/join_gate.hpp"
#include "club/queue/queue.hpp"
#include "club/queue/requests.hpp"
#include "games/api/game_files.hpp"
#include "ui/pages/page.hpp"

namespace baize::app {

/// Whether a phone's request would be shown at the table.
bool phones_may_join(const ui::MenuView& view);

/// Runs winner stays for the host: it carries out what the pages ask, follows the matches, and keeps the queue on disk.
class QueueKeeper {
 public:
  /// Gives the Unix time, by which last night's queue is known.
  using Calendar = std::function<std::int64_t()>;

  explicit QueueKeeper(std::shared_ptr<games::GameFiles> files, Calendar calendar = [] { return std::time(nullptr); });

  /// Takes up the queue that is among the files.
  void read();
  /// Why its file could not be read, or empty.
  const std::string& fault() const { return queue_.fault(); }

  /// Each is replaced whole when it changes.
  const std::shared_ptr<const club::Queue>& queue() const { return queue_.shared(); }
  const std::shared_ptr<const club::Requests>& requests() const { return requests_; }

  /// Gives the match to put on the table, if one is asked for. It may have been begun before.
  std::optional<ui::StartGame> carry_out(const ui::QueueCommand& command, const ui::MenuView& view);
  /// Hears of each step of any game, and of a game that is put back on the table.
  void follow(const journal::Summary& game);
  void ask(broadcast::JoinRequest request, double now);
  /// For when all that it has heard of is on disk. `in_play` is the occasion of the game on the table, until it shows
  /// its result: a winning shot is saved as it is struck, and the queue must not give it away.
  void take_result(std::string_view in_play);
  /// Ends the requests and the queue that have waited too long.
  void advance(const ui::MenuView& view, double now);

  void rename(std::string_view from, const std::string& to);
  void forget(std::string_view name);

 private:
  void change(const std::function<void(club::Queue&)>& how);
  void change_requests(const std::function<void(club::Requests&)>& how);
  void accept(const std::string& ticket, const ui::MenuView& view);
  std::optional<ui::StartGame> next_match(const ui::Chosen& agreed, const ui::MenuView& view);
  bool is_stale(double now) const;

  StoredValue<club::Queue> queue_;
  Calendar calendar_;
  std::shared_ptr<const club::Requests> requests_ = std::make_shared<club::Requests>();
  std::optional<journal::Summary> unseen_;  ///< the end of the queue's match, until it is saved and shown
  bool just_changed_ = false;
  std::optional<double> changed_at_;  ///< when the queue last changed, if it has since baize started
};

}  // namespace baize::app
