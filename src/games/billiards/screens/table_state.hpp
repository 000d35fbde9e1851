#pragma once

#include <memory>
#include <optional>
#include <variant>
#include <vector>

#include "games/api/game.hpp"
#include "games/billiards/record.hpp"
#include "games/billiards/view/playback.hpp"
#include "games/kit/shot_player.hpp"
#include "games/kit/turn_clock.hpp"

namespace baize::games::billiards {

struct Aiming {};
/// A tap on the cloth puts the ball there, and does not aim.
struct Placing {};
struct Rolling {
  ShotPlayer<Playback> shot;
  Record outcome;
  std::optional<double> unwritten_since;  ///< until it has been given to the journal and the phones
};
/// The opponent is asked to agree.
struct Asking {
  enum class For { take_back, hints, stalemate } request;
  bool was_placing = false;
};
/// The match waits for a choice, or a rack is over.
struct Deciding {};
/// The screen is busy with something of its own, such as a list of drills.
struct Paused {};

///     Placing ⇄ Aiming ── Rolling ── (saved) ── Placing, Aiming or Deciding
///
/// Asking and Paused each go back to where they came from.
using Phase = std::variant<Aiming, Placing, Rolling, Asking, Deciding, Paused>;

/// The journal keeps only a game. In a drill the cue ball stays where it is put, and no shot is taken back.
enum class Purpose { game, unsaved_practice, drill };

/// Whether the table has one. It gives a reading before every `advance`, even when it sees nothing.
enum class Camera { unknown, none, present };

/// How a game of billiards stands on the table: what a screen and its parts all look at.
struct TableState {
  TableState(Record opening, const Setup& setup, Outbox& out, Purpose used_for = Purpose::game);

  Record record;
  const physics::Table table;
  TableView view;
  Phase phase;
  TurnClock clock{0.0};
  std::optional<Viewpoint> viewpoint;  ///< this and `covered` are of the last context
  bool covered = false;
  Camera camera = Camera::unknown;
  Outbox& outbox;
  const std::shared_ptr<GameFiles> files;
  const Purpose purpose;
  bool ball_is_free = false;      ///< the cue ball may be moved, though this is a drill
  bool expects_real_cue = false;  ///< so none is drawn from above

  template <typename... Phases>
  bool is() const {
    return (std::holds_alternative<Phases>(phase) || ...);
  }
  bool awaits_stroke() const { return is<Aiming, Placing>(); }
  /// The shot on show, if any.
  const Playback* playback() const;
  /// Enters the phase that the position calls for.
  void await(bool placing = false);
  void heed(const Context& context);
  /// For the journal.
  void save(const Record& kept);

  Participant& shooter() { return record.players.at(record.position.player()); }
  const Participant& shooter() const { return record.players.at(record.position.player()); }
  /// Then no finger or cue may play.
  bool computers_turn() const;
  bool ball_in_hand() const;
  physics::BallId own_ball_id() const;
  physics::Vec2 place_of(physics::BallId id) const;
  GlassDisc own_ball() const { return view.ball_disc({place_of(own_ball_id()), 0}); }
  /// Moves the shooter's ball towards that point, as far as is legal.
  void move_ball(physics::Vec2 point);

  /// The shooter's; in the room, at the edge that the picture faces.
  Seat seat() const;
  ControlBoxes boxes() const { return ControlBoxes(view.picture(), seat()); }
  /// The half of that edge's rail that the controls leave free.
  ui::Half free_half(ui::Edge edge) const { return edge == seat().edge ? ui::other(seat().half()) : ui::Half::left; }
  bool in_room() const { return viewpoint.has_value(); }
};

}  // namespace baize::games::billiards
