#include "games/billiards/practice/offers.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "games/billiards/lessons/lesson_screen.hpp"
#include "games/billiards/lessons/pointers.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/practice/drill_picture.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "games/billiards/showcase/examples.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

constexpr std::string_view drills_name = "drills";

Diagram practice_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::green,
                                 {{0, {0.80, 0.22}},
                                  {1, {0.93, 0.50}},
                                  {2, {0.99, 0.44}},
                                  {3, {1.05, 0.38}},
                                  {4, {1.11, 0.32}},
                                  {5, {1.17, 0.26}}});
  diagram.eye = {.focus = {0.98, 0.37, 0}, .azimuth = 0.75, .elevation = 0.5, .distance = 0.55};
  return diagram;
}

Diagram drills_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::blue, {{0, {0.86, 0.225}}, {1, {1.06, 0.425}}});
  diagram.marks = [](render::Layer& layer, const TableView& view) {
    for (const double radius : {0.06, 0.11, 0.16})
      std::ranges::copy(marks_of({.rest = Goal::Zone{.centre = {0.86, 0.225}, .radius = radius}}, view),
                        std::back_inserter(layer));
  };
  diagram.eye = {.focus = {0.93, 0.29, 0}, .azimuth = 1.7, .elevation = 0.75, .distance = 0.6};
  return diagram;
}

Diagram touch_lesson_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::green, {{0, {0.88, 0.36}}, {1, {1.12, 0.50}}});
  diagram.marks = [](render::Layer& layer, const TableView& view) {
    const GlassPoint target = view.to_glass({1.12, 0.50});
    layer.emplace_back(render::line(view.to_glass({0.88, 0.36}), target, 2, ui::ink));
    layer.emplace_back(render::ring({target, 24}, 3, ui::brass));
    draw_hand(layer, target + GlassPoint{3, -17}, 0, 1.7);
  };
  return diagram;
}

Diagram cue_lesson_tile() {
  Diagram diagram = laid_diagram(eight_ball, Diagram::Cloth::red, {{0, {0.70, 0.20}}, {1, {0.93, 0.37}}});
  diagram.strike = aimed_at(diagram, 1, {.speed = 1});
  diagram.paths = false;
  diagram.eye = {.focus = {0.70, 0.20, 0.02}, .azimuth = 1.15, .elevation = 0.4, .distance = 0.42};
  return diagram;
}

ui::GameOffer learning_offer(std::string_view name, std::string title, std::string tagline, Diagram (*tile)()) {
  return {.name = std::string(name),
          .title = std::move(title),
          .seats = 1,
          .tagline = std::move(tagline),
          .picture = thumbnail_of(fmt::format("tile of {}", name), tile),
          .for_learning = true};
}

}  // namespace

std::vector<ui::GameOffer> learning_offers() {
  ui::GameOffer practice =
      learning_offer(practice_name, title_of(practice_name), tr("Any balls, no rules"), practice_tile);
  practice.seats_by_flag = 4;
  practice.bests = phrase("Best runs: {}");
  ui::GameOffer by_touch =
      learning_offer(touch_lesson_name, tr("Learn by touch"), tr("One minute, one finger"), touch_lesson_tile);
  by_touch.picture.part = render::Box{{490, 200}, 256, 144};
  return {std::move(practice), learning_offer(drills_name, tr("Drills"), tr("Beat the table's best"), drills_tile),
          std::move(by_touch),
          learning_offer(cue_lesson_name, tr("Learn with the cue"), tr("One minute, a real cue"), cue_lesson_tile)};
}

std::unique_ptr<Game> start_learning(std::string_view name, const Setup& setup) {
  if (name == touch_lesson_name || name == cue_lesson_name) {
    return std::make_unique<LessonScreen>(name == cue_lesson_name ? Source::cue : Source::touch,
                                          opening_record(practice_name, setup), setup);
  }
  if (name != drills_name) return nullptr;
  auto screen = std::make_unique<PracticeScreen>(opening_record(practice_name, setup), setup);
  screen->open_at_drills();
  return screen;
}

std::unique_ptr<Game> practise_from(const Record& record, const Setup& setup) {
  const Turn& turn = record.last.value();
  // In practice the first ball is the one that is struck, so carom's two cue balls may change places.
  std::vector<physics::Ball> balls = turn.before.balls();
  physics::Strike strike = turn.strike;
  for (physics::Ball& ball : balls) {
    if (ball.id == physics::cue_ball || ball.id == strike.ball) ball.id = strike.ball - ball.id;
  }
  strike.ball = physics::cue_ball;
  std::ranges::sort(balls, {}, &physics::Ball::id);
  Record practice{.terms = {record.terms.table, record.terms.parameters, record.terms.balls},
                  .players = {{.seat = {.edge = setup.edge}}},
                  .position = {Practice{std::move(balls), setup.seed}}};
  return std::make_unique<PracticeScreen>(std::move(practice), strike, setup);
}

}  // namespace baize::games::billiards
