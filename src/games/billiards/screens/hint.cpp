#include "games/billiards/screens/hint.hpp"

#include <cmath>
#include <utility>

#include "core/angles.hpp"
#include "core/language.hpp"
#include "games/billiards/wording.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {

Hint::Search Hint::usual_search(const TableState& state) {
  return [table = state.table, position = state.record.position](int threads, const std::stop_token& stop) {
    const Thinking thinking{.seed = static_cast<std::uint64_t>(position.shots), .threads = threads};
    const Match* match = position.match();
    if (match == nullptr) return hint(table, std::get<Practice>(position.game), thinking, stop);
    // With ball in hand it first puts the ball where the computer would.
    std::optional<Plan> placed =
        match->in_hand && !match->is_break ? think(table, *match, thinking, stop) : std::nullopt;
    if (placed && (placed->spots_ball || placed->concedes)) placed.reset();  // those are for the player to decide
    std::optional<Plan> plan = hint(table, placed ? with_ball_placed(table, *match, *placed) : *match, thinking, stop);
    if (plan && placed) plan->place = placed->place;
    return plan;
  };
}

const Plan* Hint::collect() {
  if (!search_ || !search_->done()) return nullptr;
  plan_ = search_->plan();
  failed_ = !plan_;
  search_.reset();
  guide_.forget();
  return plan_ ? &*plan_ : nullptr;
}

void Hint::follow(const TableState& state, AimControls& aim, Calling& calling) {
  if (!plan_) return;
  is_for_a_lag_ = state.record.match() != nullptr && state.record.match()->lag;
  guide_.update(state.view, state.table, state.record.position.balls(), plan_->strike, GuideLength::paths);
  constexpr double near = radians(3);
  const double azimuth = aim.intended().azimuth;
  const bool followed = physics::angle_apart(azimuth, plan_->strike.azimuth) < near;
  if (std::exchange(followed_, followed) == followed) return;
  physics::Strike strike = followed ? plan_->strike : physics::Strike{.speed = plan_->strike.speed};
  strike.azimuth = azimuth;
  aim.line_up(strike);
  followed ? calling.declare(plan_->call, plan_->strike.azimuth) : calling.withdraw(plan_->call);
}

void Hint::drop(Calling& calling) {
  search_.reset();
  if (std::exchange(followed_, false)) calling.withdraw(plan_->call);
  plan_.reset();
  failed_ = false;
}

std::string Hint::in_words() const {
  if (search_) return tr("Looking for a shot…");
  if (!plan_) return tr("No shot was found.");
  const long chance = 5 * std::lround(20 * plan_->chance);
  const long power = std::lround(100 * slider_power(plan_->strike.speed));
  const std::string pull = tr("Pull to the mark: {}%, with {}.", power, spin_in_words(plan_->strike));
  return joined({pull, is_for_a_lag_ ? ""
                       : plan_->safe ? tr("A safety: {}% chance of no foul.", chance)
                                     : tr("Chance: {}%.", chance)});
}

void Hint::draw(render::Layer& layer, double azimuth) const {
  if (!plan_ || plan_->strike.azimuth == azimuth) return;
  for (auto item : guide_.lines()) {
    std::get<render::Shape>(item).colour = ui::brass.faded(0.7);
    layer.push_back(std::move(item));
  }
}

}  // namespace baize::games::billiards
