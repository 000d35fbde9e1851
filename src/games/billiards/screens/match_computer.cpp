// The computer's turn at the table: it thinks, shows what it means to do, and then does it as a person would.
#include <algorithm>
#include <random>

#include "core/player.hpp"
#include "games/billiards/screens/match_screen.hpp"

namespace baize::games::billiards {
namespace {

// Long enough to read the last ruling, and to take a misread stroke back.
constexpr double least_thought_seconds = 1.5;
constexpr double after_foul_seconds = 4;
constexpr double aiming_seconds = 1.3;
constexpr double between_racks_seconds = 4;

enum class Draw { thought, hand };

std::uint64_t seed_for(const Position& position, Draw draw) {
  std::seed_seq mixed{position.match()->seed, position.match()->seed >> 32, static_cast<std::uint64_t>(position.shots),
                      static_cast<std::uint64_t>(draw)};
  return std::mt19937_64(mixed)();
}

}  // namespace

std::optional<int> MatchScreen::level_to_play() const {
  return match().rack_outcome ? std::nullopt : computer_level(record_.players.at(match().player()).name);
}

bool MatchScreen::thinking() const { return TableScreen::thinking() || (thought_ && !thought_->done()); }

void MatchScreen::go_by(double seconds) {
  turn_seconds_ += seconds;
  const auto is_computer = [](const Player& player) { return computer_level(player.name).has_value(); };
  if (match().rack_outcome && !match().outcome && turn_seconds_ > between_racks_seconds &&
      std::ranges::all_of(record_.players, is_computer)) {
    return go_on_to(next_rack(table_, match()));
  }
  const std::optional<int> level = level_to_play();
  if (!level) return;
  if (plan_) {
    if (turn_seconds_ >= aiming_seconds)
      shoot(as_played(plan_->strike, *level, seed_for(record_.position, Draw::hand)), Source::computer);
    return;
  }
  if (!thought_) {
    const Thinking thinking{*level, seed_for(record_.position, Draw::thought)};
    thought_.emplace([table = table_, match = match(), thinking](int threads, const std::stop_token& stop) {
      return think(table, match, {thinking.level, thinking.seed, threads}, stop);
    });
  }
  const bool after_foul = record_.cause == Record::Cause::shot && record_.last->fault;
  if (thought_->done() && turn_seconds_ >= (after_foul ? after_foul_seconds : least_thought_seconds))
    take_up(thought_->plan().value());
}

void MatchScreen::take_up(const Plan& plan) {
  if (plan.choice) {
    const std::pair chosen(match().player(), *plan.choice);
    go_on_to(choose(table_, match(), chosen.second));  // which ends the thought, and its plan
    chosen_ = chosen;
    return;
  }
  plan_ = plan;
  turn_seconds_ = 0;
  record_.position.game = with_ball_placed(table_, match(), plan);
  calling_.declare(plan.call, plan.strike.azimuth);
  line_up(plan.strike);
}

}  // namespace baize::games::billiards
