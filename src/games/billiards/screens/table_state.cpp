#include "games/billiards/screens/table_state.hpp"

#include <algorithm>
#include <utility>

#include "games/billiards/codec/saving.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

render::Box strip_at(const TableState& state, ui::Edge edge, int side) {
  const ui::Rail rail(state.view.picture(), edge);
  if (state.in_room()) {  // along the top, clear of the table
    return rail.across(ui::is_long(edge) ? rail.strip(side * rail.reach_mm() / 2, rail.reach_mm() - ui::Rail::gap_mm)
                                         : rail.strip(0, 2 * rail.reach_mm(), side < 0 ? 1 : 2));
  }
  const ControlBoxes controls = state.boxes();
  const int rows = edge == controls.edge ? controls.rows : 1;
  if (!ui::is_long(edge)) return rail.strip(0, 2 * rail.reach_mm(), rows);
  const std::vector<GlassDisc>& holes = state.view.look()->holes;
  const double width_mm = rail.reach_mm() - ui::Rail::gap_mm - (holes.empty() ? 0 : 1.2 * holes.front().radius_mm);
  return rail.strip(side * (rail.reach_mm() - width_mm / 2), width_mm, rows);
}

}  // namespace

TableState::TableState(Record opening, const Setup& setup, Outbox& out, Purpose used_for)
    : record(std::move(opening)),
      table(record.terms.table, record.terms.parameters),
      view(table, setup.picture, paints_of(record.terms.balls)),
      outbox(out),
      files(setup.files),
      purpose(used_for) {}

const Playback* TableState::playback() const {
  if (is<Rolling>()) return &std::get<Rolling>(phase).shot.shot();
  return is<Replaying>() ? &std::get<Replaying>(phase).shot.shot() : nullptr;
}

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
  if (purpose == Purpose::game) outbox.save({entry_of(kept), std::exchange(begins_game, false)});
}

bool TableState::computers_turn() const {
  return record.match() != nullptr && !record.match()->rack_outcome && shooter().player.is_computer();
}

bool TableState::ball_in_hand() const {
  return record.match() != nullptr ? record.match()->in_hand.has_value() : purpose == Purpose::game;
}

physics::BallId TableState::own_ball_id() const {
  return record.match() != nullptr ? shooters_ball(*record.match()) : physics::cue_ball;
}

physics::Vec2 TableState::place_of(physics::BallId id) const {
  return physics::flat(std::ranges::find(record.position.balls(), id, &physics::Ball::id)->pos);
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

std::vector<render::Box> TableState::strips(ui::Edge edge, int side) const {
  if (in_room()) return {strip_at(*this, seat().edge, side)};
  return {strip_at(*this, edge, side), strip_at(*this, ui::opposite(edge), side)};
}

}  // namespace baize::games::billiards
