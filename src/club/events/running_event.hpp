#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "club/events/draw.hpp"
#include "club/game_options.hpp"
#include "journal/entry.hpp"

namespace baize::club {

constexpr std::size_t longest_event_name = 60;  ///< bytes

/// What is settled before the first match.
struct EventTerms {
  std::string name;  ///< may be empty
  std::string game;  ///< as the catalogue names it
  GameOptions options;
  bool handicaps = false;
  std::int64_t started = 0;  ///< Unix time

  bool operator==(const EventTerms&) const = default;
};

/// One go at a match on this table. Only the saved game whose occasion has its serial number can decide that match.
struct Bout {
  ///     unplayed ─ playing ─ over ─ corrected, by hand
  ///                   ^─────────┘ take-back
  enum class Stage { unplayed, playing, over, corrected };

  int match = 0;
  std::array<int, 2> entrants{};
  int serial = 0;       ///< from 1 in each event; 0 until it is started
  GameOptions options;  ///< with its handicap
  Stage stage = Stage::unplayed;
  bool swapped = false;  ///< the game has the match's second side first, as after a toss
  std::array<int, 2> score{};

  bool operator==(const Bout&) const = default;
};

/// An event, and what ties its matches to the games in which they are played.
class RunningEvent {
 public:
  /// Beyond this, the oldest that is not being played is let go.
  static constexpr std::size_t most_bouts = most_entrants;

  /// The event is consistent. Bouts that it has no use for are dropped.
  RunningEvent(EventTerms terms, Event event, std::vector<Bout> bouts = {}, int last_serial = 0);

  const EventTerms& terms() const { return terms_; }
  const Event& event() const { return event_; }
  const Draw& draw() const { return draw_; }
  const std::vector<Bout>& bouts() const { return bouts_; }
  int last_serial() const { return last_serial_; }
  /// Null if the match has none.
  const Bout* bout(int match) const;
  /// The one that a game with this occasion plays. Null for any other game, and for one that no longer counts.
  const Bout* bout_for(std::string_view occasion) const;
  std::string occasion_of(const Bout& bout) const;
  /// Whether the occasion is one of this event's, even if it no longer counts.
  bool has_occasion(std::string_view occasion) const;
  /// Whether the match has been decided by a game on this table, though that result may have been corrected since.
  bool was_played_out(int match) const;
  /// By side: the final score, or the score so far. None before the first shot, and for a walkover.
  std::optional<std::array<int, 2>> score_of(const Match& match) const;

  // Each of these is false, and changes nothing, if the event does not allow it.

  /// Keeps the options with which a ready match is to be played.
  bool agree(int match, GameOptions options);
  /// Gives a new serial number to a match that is ready or under way, so that no earlier game counts for it.
  bool start(int match, GameOptions options);
  /// Takes in how a saved game stands: its first shot, a rack, its result, or a take-back of that. Seeing the same
  /// twice changes nothing. False if the game does not count, as when later matches have been played on its result.
  bool follow(const journal::Summary& game);

  /// Enters or corrects a result by hand. No game that has been played for that match can decide it any more.
  bool decide(int match, Outcome outcome);
  /// The match is to be played from its start.
  bool clear(int match);
  bool enter(Entrant entrant);
  /// Whether someone can still leave as if they had never entered.
  bool can_be_redrawn() const;
  /// While it `can_be_redrawn`. The others are seeded afresh.
  bool take_out(int entrant);
  bool withdraw(int entrant);
  bool reinstate(int entrant);

  void rename(std::string_view from, const std::string& to);
  void forget(std::string_view name);

  bool operator==(const RunningEvent& other) const;

 private:
  bool become(std::optional<Event> next);
  void drop_bout(int match);
  Bout* open_bout(int match, GameOptions options);

  EventTerms terms_;
  Event event_;
  Draw draw_;
  std::vector<Bout> bouts_;  ///< the oldest first
  int last_serial_;
};

/// The matches, begun or decided, that `before` has and `after` lacks, in the order of play. `but` is left out.
std::vector<const Match*> undone_by(const RunningEvent& before, const Event& after, int but = -1);

}  // namespace baize::club
