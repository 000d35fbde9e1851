#include "games/billiards/screens/table_state.hpp"

#include <algorithm>
#include <utility>

#include "games/billiards/codec/saving.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {

TableState::TableState(Record opening, const Setup& setup, Outbox& out, Purpose used_for)
    : record(std::move(opening)),
      table(table_of(record.terms)),
      view(table, setup.picture, paints_of(record.terms.balls)),
      outbox(out),
      files(setup.files),
      purpose(used_for) {}

const Playback* TableState::playback() const { return is<Rolling>() ? &std::get<Rolling>(phase).shot.shot() : nullptr; }

void TableState::await(bool placing) {
  phase = placing ? Phase(Placing{}) : Aiming{};
  if (record.match() != nullptr && !record.match()->awaits_stroke()) phase = Deciding{};
}

void TableState::heed(const Context& context) {
  clock.note(context.now);
  viewpoint = context.viewpoint;
  covered = context.covered;
}

void TableState::save(const Record& kept) {
  if (purpose == Purpose::game) outbox.save({entry_of(kept)});
}

bool TableState::computers_turn() const {
  return record.match() != nullptr && !record.match()->rack_outcome && shooter().player.is_computer();
}

bool TableState::ball_in_hand() const {
  return record.match() != nullptr ? record.match()->in_hand.has_value() : purpose != Purpose::drill || ball_is_free;
}

physics::BallId TableState::own_ball_id() const {
  return record.match() != nullptr ? shooters_ball(*record.match()) : physics::cue_ball;
}

physics::Vec2 TableState::place_of(physics::BallId id) const {
  return physics::flat(physics::ball_of(record.position.balls(), id).pos);
}

void TableState::move_ball(physics::Vec2 point) {
  auto& game = record.position.game;
  if (record.match() != nullptr) {
    game = place_cue_ball(table, *record.match(), point);
  } else if (physics::can_place(table, record.position.balls(), point, physics::cue_ball)) {
    game = *with_cue_ball_at(table, std::get<Practice>(game), point);
  }
}

Seat TableState::seat() const { return viewpoint ? Seat{viewpoint->edge, shooter().seat.left_handed} : shooter().seat; }

}  // namespace baize::games::billiards
