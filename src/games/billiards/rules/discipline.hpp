#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/language.hpp"
#include "games/billiards/rules/referee/terms.hpp"
#include "physics/table.hpp"

// Each game is one Discipline, in a file of rules/disciplines. Words marked `phrase` are translated when they are said.
namespace baize::games::billiards {

struct Match;
struct MatchRules;
struct Ruling;
struct Situation;

/// What one ball is called, and how it looks. No two kinds of ball differ by colour alone.
struct BallFace {
  enum class Marking { dots, solid, stripe, pips };

  std::string_view name;   ///< as files and messages spell it
  std::string_view words;  ///< a phrase, which may hold its number
  std::uint32_t colour;    ///< 0xrrggbb
  Marking marking;
  int number = 0;
};

constexpr std::uint32_t yellow_paint = 0xf7c317;
constexpr std::uint32_t red_paint = 0xdd2820;
constexpr std::uint32_t black_paint = 0x17171a;

/// The cue ball, and pool's solids and stripes.
BallFace numbered_ball(physics::BallId id, bool has_yellow = false);
/// On the foot spot, or as near behind it as there is room; failing that, in front of it (WPA 1.5).
physics::Vec2 pool_spot(const physics::Table& table, const Match& match, physics::BallId id);

struct Tables {
  bool have_pockets;
  std::array<physics::TableKind, 3> sizes;
  std::array<std::string_view, 3> labels;  ///< phrases
};
constexpr Tables pool_tables{true,
                             {physics::TableKind::pool_7ft, physics::TableKind::pool_8ft, physics::TableKind::pool_9ft},
                             {phrase("7 ft"), phrase("8 ft"), phrase("9 ft")}};

/// Phrases for one part of a race: a rack, or a game to a target.
struct RackWords {
  std::string_view one = phrase("One rack");
  std::string_view one_decides = phrase("{} rack decides the match.");
  std::string_view first_to = phrase("The first to win {} racks.");
  std::string_view next = phrase("Next rack");
  std::string_view won_by = phrase("Rack to {}");
};

/// A way to win a rack: the balls to be pocketed, those of them that are on, and whether they go in order of id.
struct Clearance {
  BallSet all;
  BallSet on;
  bool in_order = false;
};
using Clearances = std::array<std::optional<Clearance>, 2>;

/// How the computer sizes up a game.
struct Tactics {
  /// With pockets: the ways open to a player of that group, with these object balls left. None once the rack is won.
  Clearances (*clearances)(BallSet balls, std::optional<Group> group) = nullptr;
  /// Without: from 0 to 1, how well the balls lie for the next point. `corner` is as far as a ball's centre goes.
  double (*promise)(physics::Vec2 own, physics::Vec2 a, physics::Vec2 b, physics::Vec2 corner) = nullptr;
  std::array<double, 2> speeds{0.4, 4.5};  ///< of the strokes that it tries, m/s
  bool any_ball_scores = false;            ///< and not only one that is on
  bool breaks_from_the_side = false;       ///< sometimes
  bool break_crosses_lines = false;        ///< so the referee has to be told which balls did
};

/// One game of billiards. The defaults are pool's.
struct Discipline {
  std::string_view name;   ///< as flags, files and messages spell it
  std::string_view title;  ///< a phrase
  RackWords words;

  Tables tables = pool_tables;
  std::size_t usual_table = 2;  ///< of those three

  int ball_count = 16;  ///< with the cue ball. Their ids start at 0
  BallFace (*face)(physics::BallId id, bool has_yellow) = numbered_ball;
  std::optional<std::array<std::string_view, 2>> groups;  ///< their names, which are also phrases, by Group
  std::optional<physics::BallId> last_ball;  ///< is on the table until the rack ends. With none, every ball is
  bool own_balls = false;  ///< each side strikes the ball with its number, and the second may be a yellow one

  /// The balls for a break, in any order, less a cue ball that starts in hand.
  std::vector<physics::Ball> (*rack)(const physics::Table& table, const MatchRules& rules, Side breaker,
                                     std::uint64_t seed);
  std::optional<InHand> break_from = InHand::kitchen;  ///< with none, from either side of the head spot
  /// Where a ball is put back, with `match.turn` to play next.
  physics::Vec2 (*spot)(const physics::Table& table, const Match& match, physics::BallId id) = pool_spot;

  Ruling (*judge)(const Situation& situation);
  BallSet (*balls_on)(const Situation& situation);  ///< those that may be hit first, whatever is called
  std::optional<int> usual_target;                  ///< of a game that is played for points
  bool calls_shots = false;                         ///< pots and safeties
  bool counts_fouls = false;                        ///< in a row, and allows a push-out
  bool gives_free_shots = false;
  bool minds_snookers = false;  ///< and touching balls

  Tactics tactics;

  bool has_pockets() const { return tables.have_pockets; }
  bool scores_points() const { return usual_target.has_value(); }
  std::string_view name_of(physics::BallId ball) const { return face(ball, false).name; }
  std::string_view name_of(Group group) const { return groups.value().at(static_cast<std::size_t>(group)); }
  /// By id.
  std::vector<std::string_view> ball_names() const;
};

extern const Discipline eight_ball, nine_ball, blackball, french_carom, three_cushion;
/// In the lobby's order.
inline constexpr std::array disciplines{&eight_ball, &nine_ball, &blackball, &french_carom, &three_cushion};

std::vector<std::string_view> discipline_names();
/// Null if there is none.
const Discipline* discipline_named(std::string_view name);

}  // namespace baize::games::billiards
