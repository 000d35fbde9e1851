#include "games/billiards/practice/practice_screen.hpp"

#include <algorithm>

#include "games/billiards/practice/drill_screen.hpp"

namespace baize::games::billiards {

void PracticeScreen::touch(const touch::Gesture& gesture, const Context& context) {
  const Touched touched = play_.touch(gesture, context, own_buttons());
  coaching_.touch(gesture);
  if (touched.struck) shoot(*touched.struck);
  auto* arranging = std::get_if<Arranging>(&paused_for_);
  if (arranging == nullptr || !touched.while_paused) return;
  if (arranging->touch(*touched.while_paused, !touched.on_button, state_.record.position.balls(), state_.view))
    play_.shooting().rearranged();
}

void PracticeScreen::cue(const vision::CueReading& reading, const Context& context) {
  if (const auto struck = coaching_.cue(reading, play_.cue(reading, context))) shoot(*struck);
}

void PracticeScreen::advance(const Context& context) {
  play_.advance(context);
  play_.follow_aim();
}

void PracticeScreen::shoot(const Struck& struck) {
  Position next = state_.record.position;
  Turn turn{next, struck.strike, physics::simulate(state_.table, practice().balls, struck.strike)};
  const physics::Timeline timeline(state_.table, turn.shot);
  const bool scratched = turn.shot.balls.front().state != physics::BallState::on_table;
  const auto pocketed = std::ranges::count(turn.shot.balls, physics::BallState::pocketed, &physics::Ball::state);
  const int made = scratched ? 0 : static_cast<int>(pocketed);
  next.game = after_shot(state_.table, practice(), timeline.balls_at_rest(timeline.spin_end()));
  next.count(0, made, made > 0);
  play_.roll(std::move(next), std::move(turn), struck.source);
}

bool PracticeScreen::place_cue_target(GlassPoint point) {
  std::optional<Practice> next = with_cue_ball_at(state_.table, practice(), state_.view.to_table(point));
  if (!next || state_.playback() != nullptr) return false;
  state_.record.position.game = *std::move(next);
  play_.shooting().rearranged();
  return true;
}

void PracticeScreen::lay(Practice next) {
  paused_for_.emplace<std::monostate>();
  play_.go_on({.game = std::move(next), .best_runs = state_.record.position.best_runs});
}

void PracticeScreen::open_list(DrillList::Of of) {
  paused_for_.emplace<DrillList>(state_, of, [this, of](const DrillList::Listed& chosen) {
    if (of == DrillList::Of::layouts) return lay({chosen.drill.balls, practice().seed});
    const Setup setup{.picture = state_.view.picture(), .files = state_.files};
    outbox().leave({.next = std::make_shared<DrillScreen>(chosen.name, chosen.drill, state_.record, setup)});
  });
  state_.phase = Paused{};
}

OwnButtons PracticeScreen::own_buttons() {
  if (std::holds_alternative<Arranging>(paused_for_)) {
    const auto clear = [this] {
      state_.record.position.balls().resize(1);
      play_.shooting().rearranged();
    };
    return {.rail = {ui::button(tr("Done"), [this] { lay(practice()); }, true), ui::button(tr("Clear"), clear)}};
  }
  OwnButtons buttons{.rail = {ui::button(tr("Rack again"), [this] { lay(racked_again(state_.table, practice())); })}};
  if (auto* list = std::get_if<DrillList>(&paused_for_)) {
    buttons.card = list->card([this] {
      paused_for_.emplace<std::monostate>();
      state_.await();
    });
  }
  if (!state_.awaits_stroke()) return buttons;
  if (state_.record.last) {
    buttons.rail.push_back(ui::button(tr("Retry"), [this, strike = state_.record.last->strike] {
      play_.take_back();
      play_.shooting().line_up(strike);
    }));
  }
  const auto arrange = [this] {
    paused_for_.emplace<Arranging>();
    state_.phase = Paused{};
  };
  const auto rename = [this] { outbox().leave({std::string(practice_name), {state_.record.player(0)}}); };
  buttons.more = {play_.hint_button(), ui::button(tr("Drills"), [this] { open_list(DrillList::Of::drills); }),
                  ui::button(tr("Place balls"), arrange),
                  ui::button(tr("Layouts"), [this] { open_list(DrillList::Of::layouts); }),
                  ui::button(tr("Who is playing?"), rename)};
  if (practice().balls.size() == 1) buttons.more.erase(buttons.more.begin());  // there is nothing to hint at
  return buttons;
}

void PracticeScreen::draw(render::Scene& scene, const Context& context) {
  play_.draw(scene, context.now, own_buttons(), {},
             std::holds_alternative<Arranging>(paused_for_)
                 ? tr("Drag a ball, or off the table. Tap the cloth for a new one, or a ball to change it.")
                 : "");
  if (!std::holds_alternative<DrillList>(paused_for_)) coaching_.draw(scene.controls);
}

}  // namespace baize::games::billiards
