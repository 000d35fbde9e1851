#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/player.hpp"
#include "games/billiards/controls/control_boxes.hpp"
#include "games/billiards/rules/match/match.hpp"
#include "games/billiards/rules/practice.hpp"
#include "games/billiards/view/guide.hpp"
#include "games/billiards/view/paint.hpp"
#include "journal/entry.hpp"
#include "physics/table.hpp"

// A game of billiards as a value. The screens play it, and the codecs write it down.
namespace baize::games::billiards {

/// What stays the same from the first shot to the last.
struct Terms {
  physics::TableKind table = physics::TableKind::pool_9ft;
  physics::Parameters parameters;
  BallStyle balls;
  bool opponent_confirms = false;  ///< a take-back, and the use of hints
  int shot_clock_seconds = 0;      ///< 0 for none
};

inline physics::Table table_of(const Terms& terms) { return {terms.table, terms.parameters}; }

/// Someone at the table, and their own ways.
struct Participant {
  Player player;  ///< whose id is their place in the record
  Seat seat;
  GuideLength guide = GuideLength::ghost;
  std::optional<std::size_t> colour = {};  ///< their side's, of `ui::side_colours`; with none it has the side's number
};

/// Gives the players the ids and letters of their present order.
void seat_in_order(std::vector<Participant>& players);
/// Each takes the place of their opponent.
void change_sides(std::vector<Participant>& players);

/// What one side has done in a match.
struct Tally {
  int made = 0;  ///< balls or points, as they count towards a run
  int fouls = 0;
  int innings = 0;       ///< visits to the table, with one that is under way
  int rack_innings = 0;  ///< those of the present rack
  bool at_table = false;
};

/// What each player's own shots come to, for their statistics. match/figures.hpp keeps it.
struct Scorecard {
  std::vector<journal::Figures> players;
  bool breaker_is_in = false;  ///< and has been since the break
};

/// All that a shot changes, and a take-back restores.
struct Position {
  std::variant<Practice, Match> game;
  int shots = 0;
  int run = 0;  ///< balls pocketed or points made in this visit to the table: in snooker, the break
  std::vector<int> best_runs{0, 0, 0, 0};  ///< by player, and never fewer than four
  /// By side. Practice has none, and nor has a match that was begun by a release that kept none.
  std::optional<std::vector<Tally>> tallies;
  std::optional<Scorecard> scorecard;  ///< likewise

  std::vector<physics::Ball>& balls();
  const std::vector<physics::Ball>& balls() const;
  /// Nothing in practice.
  const Match* match() const { return std::get_if<Match>(&game); }
  /// Who is to shoot or choose.
  int player() const { return match() != nullptr ? match()->player() : 0; }

  /// Counts a shot of that player's, which made so many balls or points.
  void count(int shooter, int made, bool stays_at_table);
};

/// The balls or points of a shot that count towards the shooter's run.
int made_in(const Match& before, const physics::Shot& shot, bool fouled, const Match& after);

/// Before a match's first shot.
Position opening_position_of(Match match);
/// After a shot of a match.
Position after_playing(Position position, const Played& played);
/// After a choice, a stalemate, a concession, a ball spotted from the kitchen or the end of a rack.
Position gone_on_to(Position position, Match next);

/// A shot that has been played, and can be explained, replayed and taken back.
struct Turn {
  Position before;
  physics::Strike strike;
  physics::Shot shot;
  std::optional<Fault> fault;
  std::optional<Ending> ending;
  bool timed_out = false;  ///< the shot clock ran out, and nothing was struck
  Call call;
  bool reracked = false;  ///< see Ruling::rerack
};

/// The help that the players have had in one match. No take-back undoes it.
struct Help {
  bool hints_agreed = false;
  bool used = false;  ///< a hint, or the full guide
};

struct Record {
  /// What led here.
  enum class Cause { shot, choice, take_back };

  Terms terms;
  std::vector<Participant> players;
  Position position;
  std::optional<Turn> last;
  Cause cause = Cause::choice;
  Help help;

  const Match* match() const { return position.match(); }
  const Player& player(int id) const { return players.at(id).player; }
  std::vector<Player> roster() const;
  /// As the catalogue spells it.
  std::string_view game_name() const;
};

constexpr std::string_view practice_name = "practice";

}  // namespace baize::games::billiards
