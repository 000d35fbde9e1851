// The hint: a good shot, lined up for the player.
#include <cmath>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "core/player.hpp"
#include "games/billiards/screens/table_screen.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// With ball in hand it first puts the ball where the computer would.
std::optional<Plan> hint_for(const physics::Table& table, const Position& position, const Thinking& thinking,
                             const std::stop_token& stop) {
  const Match* match = position.match();
  if (match == nullptr) return hint(table, std::get<Practice>(position.game), thinking, stop);
  const std::optional<Plan> placed =
      match->in_hand && !match->is_break ? think(table, *match, thinking, stop) : std::nullopt;
  std::optional<Plan> plan = hint(table, placed ? with_ball_placed(table, *match, *placed) : *match, thinking, stop);
  if (plan && placed) plan->place = placed->place;
  return plan;
}

}  // namespace

ui::Button TableScreen::hint_button() {
  const auto want = [this] { hints_allowed() ? look_for_hint() : ask(Request::hints); };
  return with(ui::Icon::lamp, ui::button(tr("Hint"), want, hinting_ || hint_));
}

bool TableScreen::hints_allowed() const {
  if (!record_.terms.opponent_confirms || record_.help.hints_agreed || record_.match() == nullptr) return true;
  // The computer never objects.
  for (std::size_t index = other_side(record_.match()->turn); index < record_.players.size(); index += 2) {
    if (!computer_level(record_.players[index].name)) return false;
  }
  return true;
}

void TableScreen::look_for_hint() {
  more_open_ = placing_ = false;
  drop_hint();
  hinting_.emplace([table = table_, position = record_.position](int threads, const std::stop_token& stop) {
    return hint_for(table, position, {.seed = static_cast<std::uint64_t>(position.shots), .threads = threads}, stop);
  });
}

void TableScreen::follow_hint() {
  if (hinting_ && hinting_->done()) {
    hint_ = hinting_->plan();
    hinting_.reset();
    if (hint_) note_help();
    if (hint_ && hint_->place) move_ball(*hint_->place);
    if (hint_) line_up(hint_->strike);
    hint_guide_.forget();
  }
  if (!hint_) return;
  hint_guide_.update(view_, table_, record_.position.balls(), hint_->strike, GuideLength::paths);

  // A real cue has to find the line for itself. The hint's spin and call hold only while it is near.
  constexpr double near = radians(3);
  const double azimuth = aiming_.intended().azimuth;
  const bool followed = std::abs(std::remainder(azimuth - hint_->strike.azimuth, radians(360))) < near;
  if (std::exchange(hint_followed_, followed) == followed) return;
  physics::Strike strike = followed ? hint_->strike : physics::Strike{.speed = hint_->strike.speed};
  strike.azimuth = azimuth;
  aiming_.line_up(strike);
  hinted(*hint_, followed);
}

void TableScreen::drop_hint() {
  hinting_.reset();
  if (std::exchange(hint_followed_, false)) hinted(*hint_, false);
  hint_.reset();
}

void TableScreen::draw_hint(render::Layer& layer) const {
  if (!hint_ || hint_->strike.azimuth == aiming_.intended().azimuth) return;  // the guide itself shows it
  for (auto item : hint_guide_.lines()) {
    std::get<render::Shape>(item).colour = ui::brass.faded(0.7);
    layer.push_back(std::move(item));
  }
}

std::string TableScreen::hint_in_words() const {
  if (hinting_) return tr("Looking for a shot…");
  const long chance = 5 * std::lround(20 * hint_->chance);
  const long power = std::lround(100 * slider_power(hint_->strike.speed));
  return joined({tr("Pull to the mark: {}%, with {}.", power, spin_in_words(hint_->strike)),
                 hint_->safe ? tr("A safety: {}% chance of no foul.", chance) : tr("Chance: {}%.", chance)});
}

}  // namespace baize::games::billiards
