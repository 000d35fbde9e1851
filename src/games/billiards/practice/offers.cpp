#include "games/billiards/practice/offers.hpp"

#include <utility>

#include "games/billiards/lessons/lesson_screen.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/practice/offer_tiles.hpp"
#include "games/billiards/practice/practice_screen.hpp"
#include "games/billiards/showcase/examples.hpp"
#include "games/billiards/wording.hpp"

namespace baize::games::billiards {
namespace {

constexpr std::string_view drills_name = "drills";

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
  practice.best_run_title = phrase("Best run");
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

std::vector<club::Progress::Drill> drills_done_by(const GameFiles& files, std::string_view person) {
  Outbox unheard;  // the gallery names any faulty file
  std::vector<club::Progress::Drill> done;
  for (const StoredDrill& each : drills_on(files, unheard, person)) {
    if (each.own_best) done.push_back({each.title(), *each.own_best, each.drill.attempts});
  }
  return done;
}

}  // namespace baize::games::billiards
