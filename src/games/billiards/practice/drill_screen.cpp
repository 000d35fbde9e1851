#include "games/billiards/practice/drill_screen.hpp"

#include <algorithm>
#include <utility>

#include "core/input_error.hpp"
#include "games/billiards/practice/drill_file.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

constexpr double outcome_seconds = 2;  // to see where the balls went, before they are set up again

Record opening(const Drill& drill, const Record& practice) {
  Record record{practice.terms, practice.players, {Practice{drill.balls}}};
  if (drill.table != record.terms.table)
    record.terms = {drill.table, physics::standard_parameters(drill.table), drill.style()};
  return record;
}

}  // namespace

DrillScreen::DrillScreen(std::string name, Drill drill, Record practice, GlassSize picture)
    : SoloScreen(opening(drill, practice), picture),
      name_(std::move(name)),
      drill_(std::move(drill)),
      practice_(std::move(practice)) {
  set_up(0, 0);
}

// The position's `run` counts the shots that were made.
void DrillScreen::set_up(int shots, int made) {
  settle({record_.terms, record_.players, {Practice{drill_.balls}, shots, made}});
}

std::pair<Position, Turn> DrillScreen::play(const physics::Strike& strike) const {
  Turn turn{.before = record_.position, .strike = strike, .shot = physics::simulate(table_, drill_.balls, strike)};
  const physics::Timeline timeline(table_, turn.shot);
  Practice left{timeline.balls_at_rest(timeline.spin_end())};
  std::erase_if(left.balls, [](const physics::Ball& ball) { return ball.state != physics::BallState::on_table; });
  const int made = miss_of(drill_, table_, turn.shot) ? 0 : 1;
  return {Position{std::move(left), record_.position.shots + 1, record_.position.run + made}, std::move(turn)};
}

void DrillScreen::settled() {
  shown_seconds_ = 0;
  if (!record_.last) return;
  miss_ = miss_of(drill_, table_, record_.last->shot);
  if (finished()) keep_score();
}

void DrillScreen::keep_score() {
  try {
    BestScores scores = best_scores_on(files());
    best_ = scores[name_] = std::max(scores[name_], record_.position.run);
    keep_best_scores(files(), scores);
  } catch (const InputError& error) {
    warn(error.what());
  }
}

void DrillScreen::go_by(double seconds) {
  shown_seconds_ += seconds;
  if (record_.last && !finished() && shown_seconds_ > outcome_seconds)
    set_up(record_.position.shots, record_.position.run);
}

void DrillScreen::go_back() { leave({.next = std::make_unique<PracticeScreen>(practice_, view_.picture())}); }

TableScreen::OwnButtons DrillScreen::own_buttons() {
  return {.rail = {with(ui::Icon::back, ui::button(tr("End the drill"), [this] { go_back(); }))}};
}

std::optional<ui::Dialog> DrillScreen::card() {
  if (!finished()) return std::nullopt;
  return ui::Dialog{.title = tr("{}: {} of {}", in_our_language(drill_.title), record_.position.run, drill_.attempts),
                    .rows = {{ui::words(tr("The table's best is {}.", std::max(best_, record_.position.run)))},
                             {ui::button(tr("End the drill"), [this] { go_back(); }),
                              ui::button(
                                  tr("Again"), [this] { set_up(0, 0); }, true)}},
                    .title_mm = 11};
}

std::string DrillScreen::prompt() const {
  return record_.last ? miss_.value_or(tr("Well played.")) : in_our_language(drill_.task);
}

void DrillScreen::draw_marks(render::Layer& layer) const {
  const Goal& goal = *drill_.goal;
  if (goal.pocket) layer.emplace_back(render::ring(view_.look()->holes.at(*goal.pocket), 2.2, ui::brass));
  if (!goal.rest) return;
  const GlassDisc zone{view_.to_glass(goal.rest->centre), goal.rest->radius * view_.look()->mm_per_metre};
  layer.emplace_back(render::disc(zone, ui::brass.faded(0.13)));
  layer.emplace_back(render::ring(zone, 1.4, ui::brass));
}

void DrillScreen::draw_scores(render::Layer& layer) const {
  const std::string words = tr("{} · made {} of {} · {} to go", in_our_language(drill_.title), record_.position.run,
                               record_.position.shots, drill_.attempts - record_.position.shots);
  for (const ui::Edge edge : reading_edges(ui::Edge::near)) {
    const render::Box box = ui::fitted(strip_at(edge, -1), words);
    ui::draw_plate(layer, box, ui::ink);
    ui::draw_label(layer, box, words, ui::slate);
  }
}

}  // namespace baize::games::billiards
