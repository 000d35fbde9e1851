#include "games/billiards/practice/drill_screen.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "games/billiards/practice/drill_file.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

Record drill_record(const Drill& drill, const Record& practice) {
  Record record{practice.terms, practice.players, {Practice{drill.balls}}};
  if (drill.table != record.terms.table)
    record.terms = {drill.table, physics::standard_parameters(drill.table), drill.style()};
  return record;
}

render::Layer marks_of(const Goal& goal, const TableView& view) {
  render::Layer layer;
  if (goal.pocket) layer.emplace_back(render::ring(view.look()->holes.at(*goal.pocket), 2.2, ui::brass));
  if (!goal.rest) return layer;
  const GlassDisc zone{view.to_glass(goal.rest->centre), goal.rest->radius * view.look()->mm_per_metre};
  layer.emplace_back(render::disc(zone, ui::brass.faded(0.13)));
  layer.emplace_back(render::ring(zone, 1.4, ui::brass));
  return layer;
}

}  // namespace

DrillScreen::DrillScreen(std::string name, Drill drill, Record practice, const Setup& setup)
    : state_(drill_record(drill, practice), setup, outbox(), Purpose::drill),
      name_(std::move(name)),
      drill_(std::move(drill)),
      practice_(std::move(practice)) {}

void DrillScreen::set_up(int shots, int made) {
  play_.settle({state_.record.terms, state_.record.players, {Practice{drill_.balls}, shots, made}});
}

void DrillScreen::touch(const touch::Gesture& gesture, const Context& context) {
  const Touched touched = play_.touch(gesture, context, own_buttons());
  coaching_.touch(gesture);
  if (touched.struck) shoot(*touched.struck);
}

void DrillScreen::cue(const vision::CueReading& reading, const Context& context) {
  if (const auto struck = coaching_.cue(reading, play_.cue(reading, context))) shoot(*struck);
}

void DrillScreen::shoot(const Struck& struck) {
  Turn turn{position(), struck.strike, physics::simulate(state_.table, drill_.balls, struck.strike)};
  const physics::Timeline timeline(state_.table, turn.shot);
  Practice left{timeline.balls_at_rest(timeline.spin_end())};
  std::erase_if(left.balls, [](const physics::Ball& ball) { return ball.state != physics::BallState::on_table; });
  const int made = miss_of(drill_, state_.table, turn.shot) ? 0 : 1;
  play_.roll({std::move(left), position().shots + 1, position().run + made}, std::move(turn), struck.source);
}

void DrillScreen::advance(const Context& context) {
  constexpr double outcome_seconds = 2;  // to see where the balls went, before they are set up again
  const std::optional<double> seconds = play_.advance(context);
  if (play_.take_settled() && state_.record.last) {
    state_.phase = Paused{};
    shown_seconds_ = 0;
    miss_ = miss_of(drill_, state_.table, state_.record.last->shot);
    if (finished()) keep_score();
  }
  shown_seconds_ += seconds.value_or(0);
  if (state_.is<Paused>() && !finished() && shown_seconds_ > outcome_seconds) set_up(position().shots, position().run);
  play_.follow_aim();
}

void DrillScreen::keep_score() {
  try {
    BestScores scores = best_scores_on(*state_.files);
    best_ = scores[name_] = std::max(scores[name_], position().run);
    keep_best_scores(*state_.files, scores);
  } catch (const InputError& error) {
    outbox().warn(error.what());
  }
}

OwnButtons DrillScreen::own_buttons() {
  const ui::Button end = ui::button(tr("End the drill"), [this] {
    const Setup setup{.picture = state_.view.picture(), .files = state_.files};
    outbox().leave({.next = std::make_shared<PracticeScreen>(practice_, setup)});
  });
  OwnButtons buttons{.rail = {with(ui::Icon::back, end)}};
  if (!finished()) return buttons;
  const ui::Button again = ui::button(tr("Again"), [this] { set_up(0, 0); }, true);
  buttons.card = {.title = tr("{}: {} of {}", in_our_language(drill_.title), position().run, drill_.attempts),
                  .rows = {{ui::words(tr("The table's best is {}.", std::max(best_, position().run)))}, {end, again}},
                  .title_mm = 11};
  return buttons;
}

void DrillScreen::draw(render::Scene& scene, const Context& context) {
  const std::string score = tr("{} · made {} of {} · {} to go", in_our_language(drill_.title), position().run,
                               position().shots, drill_.attempts - position().shots);
  for (const render::Box& strip : state_.strips(ui::Edge::near, -1)) {
    const render::Box box = ui::fitted(strip, score);
    ui::draw_plate(scene.notices, box, ui::ink);
    ui::draw_label(scene.notices, box, score, ui::slate);
  }
  play_.draw(scene, context.now, own_buttons(), marks_of(*drill_.goal, state_.view),
             state_.record.last ? miss_.value_or(tr("Well played.")) : in_our_language(drill_.task));
  if (!finished()) coaching_.draw(scene.controls);
}

}  // namespace baize::games::billiards
