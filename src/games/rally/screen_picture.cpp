// What a race shows round its course: the seats, the countdown, a notice and the result.
#include <algorithm>
#include <cmath>

#include "core/language.hpp"
#include "games/rally/screen.hpp"
#include "games/rally/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::rally {

ui::Rail Screen::rail() const { return {picture_, viewpoint() ? viewpoint()->edge : edge_}; }

/// People have the first edges: the one where the race was started, the one opposite, and then the other two.
void Screen::seat_everyone() {
  constexpr std::array<std::size_t, most_cars> quarter_turns{0, 2, 3, 1};
  std::size_t taken = 0;
  for (const bool people : {true, false}) {
    for (Entrant& entrant : entrants_) {
      if (entrant.person != people) continue;
      const ui::Edge edge =
          ui::edges.at((static_cast<std::size_t>(edge_) + quarter_turns.at(taken++)) % ui::edges.size());
      entrant.seat.lay_out(picture_, edge, viewpoint() && edge == ui::opposite(viewpoint()->edge));
    }
  }
}

std::optional<ui::Dialog> Screen::card() {
  if (!over() || unsaved() || covered()) return std::nullopt;
  ui::Dialog dialog{.title = headline_of(record_), .width_mm = 520, .title_mm = 13};
  for (const int car : running_order(record_.splits)) {
    dialog.rows.push_back({ui::words(place_in_words(static_cast<int>(dialog.rows.size())), 0.35),
                           ui::words(tr("Car {}", car + 1), 0.7), ui::words(name_of(record_, car), 1.2),
                           ui::words(progress_of(record_, car)), ui::words(best_lap_of(record_.splits[car]), 1.4)});
  }
  if (purpose_ == Purpose::looking_back) {
    dialog.rows.push_back({ui::button(tr("Close"), [this] { leave(); })});
    return dialog;
  }
  if (best_lap_) {
    const std::string time = time_in_words(*best_lap_);
    dialog.rows.push_back(
        {ui::words(best_lap_is_new_ ? tr("A new lap record: {}", time) : tr("Lap record: {}", time))});
  }
  const auto change = [this] { leave({.again = std::string(game_name), .players = record_.players}); };
  dialog.rows.push_back({ui::button(
                             tr("Rematch"), [this] { rematch(); }, true),
                         ui::button(tr("Other drivers"), change), ui::button(tr("Other game"), [this] { leave(); })});
  return dialog;
}

std::vector<ui::Button> Screen::buttons() {
  if (const std::optional<ui::Dialog> shown = card()) return shown->buttons(rail());
  std::vector<ui::Button> resets;
  for (int car = 0; car < record_.cars(); ++car) {
    if (!in_own_hands(car) || countdown_ > 0) continue;
    resets.push_back(
        {seat(car).reset_box(), tr("Reset"), [this, car] { reset(car); }, race_->cars()[car].overturned()});
  }
  return resets;
}

std::string Screen::notice() const {
  if (countdown_ > 0) {
    return std::ranges::any_of(entrants_, &Entrant::person) ? tr("Push your pad the way you want to go") : "";
  }
  if (race_->seconds_left() < Race::grace_seconds) return tr("Time left: {:.0f} s", std::ceil(race_->seconds_left()));
  return best_lap_ ? tr("Lap record: {}", time_in_words(*best_lap_)) : "";
}

/// On the infield, which no car needs.
void Screen::draw_middle(render::Layer& layer) const {
  constexpr double go_seconds = 0.8;
  const render::Box whole = rail().whole();
  const double size_mm = 0.075 * picture_.height_mm;
  if (countdown_ > 0 || race_->seconds() < go_seconds) {
    layer.emplace_back(render::disc({{}, size_mm}, countdown_ > 0 ? ui::slate.faded(0.9) : ui::well));
    layer.emplace_back(render::ring({{}, size_mm}, 2, countdown_ > 0 ? ui::warning : ui::ink));
    const std::string count = countdown_ > 0 ? std::to_string(std::lround(std::ceil(countdown_))) : tr("Go!");
    layer.emplace_back(
        render::Text{ui::part_of(whole, {}, 1.5 * size_mm, 0), count, size_mm, countdown_ > 0 ? ui::ink : ui::slate});
  }
  const std::string words = notice();
  if (words.empty()) return;
  const double width_mm = 0.27 * picture_.width_mm;
  for (const double side : {-1.0, 1.0}) {
    render::Box box{{side * 0.15 * picture_.width_mm, -0.1 * picture_.height_mm}, width_mm, 14};
    box.angle = ui::Rail(picture_, side < 0 ? ui::Edge::near : ui::Edge::far).whole().angle;
    if (viewpoint()) box = rail().strip(0, 2 * width_mm, 3);
    ui::draw_plate(layer, ui::fitted(box, words), ui::slate.faded(0.75));
    ui::draw_label(layer, ui::fitted(box, words), words);
    if (viewpoint()) break;
  }
}

void Screen::draw(render::Scene& scene, double now) {
  view_.draw(scene, *race_);
  for (int car = 0; car < record_.cars() && !over(); ++car) {
    if (!race_->finished(car)) view_.draw_next(scene.on_cloth, *race_, car, entrants_[car].person);
    if (entrants_[car].person) seat(car).draw_pad(scene.controls, car);
    seat(car).draw_standing(scene.controls, record_, car, static_cast<int>(1000 * race_->seconds()));
  }
  if (!over() && !covered()) draw_middle(countdown_ > 0 ? scene.controls : scene.notices);
  if (const std::optional<ui::Dialog> shown = card()) shown->draw(scene.controls, rail());
  buttons_.draw(scene.controls, buttons(), now);
}

}  // namespace baize::games::rally
