#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "club/game_options.hpp"
#include "journal/entry.hpp"

namespace baize::club {

/// Someone in the queue, or at its table.
struct Queuer {
  std::string name;
  std::string ticket;  ///< of the phone that asked for the place; empty if it was taken at the table
  bool away = false;   ///< they have been skipped since the last match began

  bool operator==(const Queuer&) const = default;
};

/// Wins in a row.
struct Streak {
  std::string name;
  int wins = 0;

  bool operator==(const Streak&) const = default;
};

/// What the queue's matches are.
struct QueueTerms {
  std::string game;     ///< as the catalogue names it
  GameOptions options;  ///< as they were chosen
  bool handicaps = false;

  bool operator==(const QueueTerms&) const = default;
};

/// Winner stays. Everyone is in one line: the first holds the table, the second challenges, and the rest wait.
///
///     closed ── open ──> between matches ── begin ──> playing ── a winner ──> between matches, less the loser
///                                                        ^──────── take back ────────┘
class Queue {
 public:
  static constexpr std::size_t most_people = 100;
  /// Longer than any pause in an evening, and shorter than from closing time to opening time.
  static constexpr std::int64_t stale_after_s = std::int64_t{5} * 60 * 60;

  enum class Result { none, drawn, holder_won, challenger_won };

  /// The last match that was begun, whose result can change until the next begins.
  struct LastMatch {
    std::string occasion;  ///< as its game's summary has it
    Queuer holder;
    Queuer challenger;
    int streak = 0;  ///< the holder's, before it
    Streak best;     ///< before it
    Result result = Result::none;
    GameOptions options;  ///< with its own handicap and guides

    bool operator==(const LastMatch&) const = default;
  };

  /// All that is stored.
  struct State {
    QueueTerms terms;  ///< with no game while it is closed
    std::vector<Queuer> line;
    int streak = 0;  ///< of the first in line
    Streak best;
    std::optional<LastMatch> last_match;
    std::optional<Queuer> beaten;
    int matches = 0;              ///< ever begun, so that no two have one occasion
    std::int64_t opened_at = 0;   ///< Unix time
    std::int64_t changed_at = 0;  ///< Unix time

    bool operator==(const State&) const = default;
  };

  Queue() = default;
  explicit Queue(State state) : state_(std::move(state)) {}
  bool operator==(const Queue&) const = default;
  const State& state() const { return state_; }

  bool is_open() const { return !state_.terms.game.empty(); }
  const QueueTerms& terms() const { return state_.terms; }
  const std::vector<Queuer>& line() const { return state_.line; }
  /// These are null if there is nobody.
  const Queuer* holder() const { return at(0); }
  const Queuer* challenger() const { return at(1); }
  /// Who plays once the present match is over, or the holder's next opponent between matches.
  const Queuer* next() const { return at(playing() ? 2 : 1); }
  /// The loser of the last match, unless they have rejoined.
  const Queuer* beaten() const { return state_.beaten ? &*state_.beaten : nullptr; }
  /// Those behind the challenger.
  std::vector<Queuer> waiting() const;
  int streak() const { return state_.streak; }
  const Streak& best() const { return state_.best; }
  /// The match between the holder and the challenger has begun, and has no winner yet.
  bool playing() const { return state_.last_match && state_.last_match->result == Result::none; }
  /// Whether a game with this `Summary::occasion` is the last match that was begun.
  bool owns(std::string_view occasion) const { return state_.last_match && state_.last_match->occasion == occasion; }
  bool has(std::string_view name) const { return place_of(name).has_value(); }
  bool full() const { return state_.line.size() >= most_people; }
  /// Nothing has happened for so long that it is another night's.
  bool is_stale(std::int64_t unix_time) const;

  /// One that is open keeps its people. With another game its streaks end, and a match is called off.
  void open(QueueTerms terms, std::int64_t unix_time);
  void close() { state_ = {.matches = state_.matches}; }
  /// It has just changed. A clock that has been put back is not believed.
  void stamp(std::int64_t unix_time);

  /// At the end of the line. False if it is closed or full, they are in it, or that is no person's name.
  bool join(Queuer person);
  /// A match that they are playing is called off.
  void leave(std::string_view name);
  /// Whether anyone who waits could go before them.
  bool can_skip(std::size_t place) const { return std::max<std::size_t>(place, 1) + 1 < state_.line.size(); }
  /// For someone who is away: they change places with the next who is not. A holder's streak ends, and a match that
  /// they are playing is called off.
  void skip(std::string_view name);

  /// Begins the match between the challenger and the holder, unless it has begun. Gives its occasion, or nothing if
  /// there are not two to play.
  std::optional<std::string> begin(GameOptions options = {});
  /// The match that is being played will not count.
  void call_off();
  /// Takes in how a game stands, however often it is told. A result counts once, and is undone if it is taken back. A
  /// draw leaves the match to be played again. Any game but the last match is ignored.
  void follow(const journal::Summary& game);

  /// If both are in the line, the one further forward keeps the place.
  void rename(std::string_view from, const std::string& to);
  void forget(std::string_view name);

 private:
  const Queuer* at(std::size_t place) const { return place < state_.line.size() ? &state_.line[place] : nullptr; }
  std::optional<std::size_t> place_of(std::string_view name) const;
  /// Ends the match and the streak of someone who is about to leave that place without having lost.
  void vacate(std::size_t place);
  void count(Result result);
  /// Puts things back as they were when the last match began, but for those who wait.
  void uncount();
  void remove(std::string_view name);

  State state_;
};

}  // namespace baize::club
