#include "games/billiards/screens/ball_in_hand.hpp"

#include <algorithm>

#include "ui/theme.hpp"

namespace baize::games::billiards {

double BallInHand::reach_mm(const TableState& state) {
  constexpr double least_grab_mm = 18;
  return state.ball_in_hand() ? std::max(least_grab_mm, 1.5 * state.own_ball().radius_mm) : 0;
}

BallInHand::Did BallInHand::touch(const touch::Gesture& gesture, bool free, TableState& state) {
  using Kind = touch::Gesture::Kind;
  const bool on_ball = distance(gesture.at, state.own_ball().centre) <= reach_mm(state);
  if (!grip_.follows(gesture, state.ball_in_hand() && free && on_ball)) {
    if (gesture.kind != Kind::tap || !state.is<Placing>() || !free) return Did::nothing;
    state.move_ball(state.view.to_table(gesture.start));
  }
  if (gesture.kind == Kind::press) lifted_from_ = state.place_of(state.own_ball_id());
  if (gesture.kind == Kind::drag && free) {
    const double ahead_of_finger_mm = state.viewpoint ? 0 : 22;
    const render::Box facing = ui::Rail(state.view.picture(), state.seat().edge).whole();
    state.move_ball(state.view.to_table(gesture.at + ui::from_local(facing, {0, ahead_of_finger_mm})));
  }
  if (gesture.kind == Kind::cancel) state.move_ball(lifted_from_);  // it was no finger after all
  if (gesture.kind == Kind::release || gesture.kind == Kind::tap) state.await();
  return gesture.ends() ? Did::put_down : Did::carry;
}

}  // namespace baize::games::billiards
