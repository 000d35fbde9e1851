#include "games/billiards/practice/practice_screen.hpp"

#include <algorithm>
#include <utility>

#include "core/language.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {

PracticeScreen::PracticeScreen(Record record, GlassSize picture) : SoloScreen(std::move(record), picture) {
  settle(record_);
}

std::pair<Position, Turn> PracticeScreen::play(const physics::Strike& strike) const {
  Turn turn{.before = record_.position, .strike = strike, .shot = physics::simulate(table_, practice().balls, strike)};
  const physics::Timeline timeline(table_, turn.shot);
  const bool scratched = turn.shot.balls.front().state != physics::BallState::on_table;
  const auto pocketed = std::ranges::count(turn.shot.balls, physics::BallState::pocketed, &physics::Ball::state);
  const int made = scratched ? 0 : static_cast<int>(pocketed);

  Position next = record_.position;
  next.game = after_shot(table_, practice(), timeline.balls_at_rest(timeline.spin_end()));
  next.count(0, made, made > 0);
  return {std::move(next), std::move(turn)};
}

void PracticeScreen::move_ball(physics::Vec2 point) {
  if (!physics::can_place(table_, practice().balls, point, physics::cue_ball)) return;
  record_.position.game = *with_cue_ball_at(table_, practice(), point);
}

bool PracticeScreen::place_cue_target(GlassPoint point) {
  std::optional<Practice> next = with_cue_ball_at(table_, practice(), view_.to_table(point));
  if (!next || shows_shot()) return false;
  record_.position.game = *std::move(next);
  rearranged();
  return true;
}

void PracticeScreen::lay(std::vector<physics::Ball> balls) {
  doing_ = Doing::shooting;
  go_on({.game = Practice{std::move(balls), practice().seed}, .best_runs = record_.position.best_runs});
}

void PracticeScreen::touch_while_paused(const touch::Gesture& gesture, bool free) {
  if (doing_ == Doing::arranging && arranging_.touch(gesture, free, record_.position.balls(), view_, table_))
    rearranged();
}

std::string PracticeScreen::prompt() const {
  return doing_ == Doing::arranging
             ? tr("Drag a ball, or off the table. Tap the cloth for a new one, or a ball to change it.")
             : "";
}

TableScreen::OwnButtons PracticeScreen::own_buttons() {
  if (doing_ == Doing::arranging) {
    const auto clear = [this] {
      record_.position.balls().resize(1);
      rearranged();
    };
    return {.rail = {ui::button(tr("Done"), [this] { lay(practice().balls); }, true), ui::button(tr("Clear"), clear)}};
  }
  const auto rack = [this] {
    go_on({.game = racked_again(table_, practice()), .best_runs = record_.position.best_runs});
  };
  OwnButtons buttons{.rail = {ui::button(tr("Rack again"), rack)}};
  if (!awaits_stroke()) return buttons;
  if (record_.last) {
    buttons.rail.push_back(ui::button(tr("Retry"), [this, strike = record_.last->strike] {
      take_back();
      line_up(strike);
    }));
  }
  const auto arrange = [this] {
    doing_ = Doing::arranging;
    arranging_ = {};
  };
  const auto rename = [this] { leave({std::string(practice_name), {record_.players.front().name}}); };
  buttons.more = {hint_button(), ui::button(tr("Drills"), [this] { open_list(Doing::choosing_drill); }),
                  ui::button(tr("Place balls"), arrange),
                  ui::button(tr("Layouts"), [this] { open_list(Doing::choosing_layout); }),
                  ui::button(tr("Who is playing?"), rename)};
  if (practice().balls.size() == 1) buttons.more.erase(buttons.more.begin());  // there is nothing to hint at
  return buttons;
}

}  // namespace baize::games::billiards
