#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

#include "games/billiards/codec/saving.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::BallId;

/// Of shots, points or racks: far beyond any game, and far below what an int holds.
constexpr int most_counted = 100'000'000;
/// The hardest stroke between cushions that take nothing from it runs for about half of this.
constexpr double longest_shot_seconds = 400;

void need(bool holds, std::string_view part) {
  if (!holds) throw std::out_of_range(fmt::format("impossible {}", part));
}

bool within(double value, double least, double most) { return value >= least && value <= most; }
bool is_count(int value) { return within(value, 0, most_counted); }
bool is_side(int value) { return value == 0 || value == 1; }
bool are_counts(std::span<const int> values) { return std::ranges::all_of(values, is_count); }
bool has(std::span<const Ball> balls, BallId id) { return std::ranges::count(balls, id, &Ball::id) > 0; }

/// Wide enough for the constants of any release, and narrow enough that a rack fits and a shot ends.
bool are_playable(const physics::Parameters& p) {
  const auto is_share = [](double value) { return within(value, 0, 1); };
  return within(p.ball_radius, 0.02, 0.035) && within(p.cushion_height, 0.02, 0.05) && within(p.gravity, 9, 11) &&
         within(p.ball_mass, 0.05, 1) && within(p.cue_mass, 0.1, 2) && within(p.cue_end_mass, 0, 0.1) &&
         within(p.slide_friction, 0.05, 1) && within(p.roll_friction, 0.003, 0.1) &&
         within(p.spin_deceleration, 1, 100) && within(p.pocket_slack, 0, 0.05) &&
         within(p.tip_friction.value_or(1), 0.1, 2) &&
         std::ranges::all_of(std::array{p.cloth_restitution, p.ball_restitution, p.cushion_restitution,
                                        p.tip_restitution, p.cushion_friction, p.ball_friction.value_or(0)},
                             is_share);
}

class Check {
 public:
  explicit Check(const Record& record)
      : record_(record), game_(record.terms.balls.game), table_(record.terms.table, record.terms.parameters) {}

  void all() const {
    need(table_.pockets().empty() != game_->has_pockets(), "table");
    position(record_.position);
    need(record_.last || record_.cause != Record::Cause::shot, "cause");
    if (!record_.last) return;
    const Turn& turn = *record_.last;
    need(turn.before.game.index() == record_.position.game.index(), "last position");
    position(turn.before);
    shot(turn.shot);
    need(has(turn.shot.start, turn.strike.ball) && within(turn.strike.speed, 0, 50) &&
             std::hypot(turn.strike.side, turn.strike.height) <= 1,
         "strike");
    need(!turn.fault || is_ball(turn.fault->ball), "foul");
  }

 private:
  bool is_ball(BallId id) const { return id >= 0 && id < game_->ball_count; }

  void ids(std::span<const BallId> all) const {
    for (const BallId id : all) need(is_ball(id) && std::ranges::count(all, id) == 1, "ball");
  }

  void balls(std::span<const Ball> all) const {
    std::vector<BallId> their_ids;
    for (const Ball& ball : all) {
      their_ids.push_back(ball.id);
      need(within(glm::length(ball.orientation), 0.99, 1.01), "orientation");
    }
    ids(their_ids);
  }

  void position(const Position& position) const {
    need(is_count(position.shots) && is_count(position.run) && are_counts(position.best_runs), "count");
    for (const Tally& tally : position.tallies.value_or(std::array<Tally, 2>{}))
      need(are_counts(std::array{tally.made, tally.fouls, tally.innings, tally.rack_innings}), "count");
    balls(position.balls());
    for (const Ball& ball : position.balls()) {
      // Not `can_place`: a game must not be lost over a ball that rests a hair too close to something.
      need(ball.state == physics::BallState::on_table && ball.pos.z < 2 * table_.ball_radius() &&
               physics::obstacle_at(table_, ball.pos) != physics::Obstacle::outside,
           "place of a ball");
    }
    if (position.match() != nullptr) return match(*position.match());
    need(game_ == BallStyle{}.game, "game");
    need(!record_.players.empty() && record_.players.size() <= position.best_runs.size(), "number of players");
    need(!position.balls().empty() && position.balls().front().id == physics::cue_ball, "set of balls");
  }

  void match(const Match& match) const {
    const MatchRules& rules = match.rules;
    need(rules.game == game_, "game");
    need(record_.players.size() == (rules.doubles ? 4 : 2), "number of players");
    need(is_side(match.turn) && is_side(match.breaker) && std::ranges::all_of(match.partner, is_side) &&
             (rules.doubles || match.partner == std::array{0, 0}),
         "turn");
    need(is_count(rules.race_to) && are_counts(rules.target) && are_counts(match.score) && are_counts(match.fouls) &&
             are_counts(match.racks_won),
         "count");
    need(!match.groups || (game_->groups && match.groups->front() != match.groups->back()), "groups");
    for (const auto& outcome : {match.rack_outcome, match.outcome}) {
      need(!outcome || (match.rack_outcome && is_side(outcome->winner.value_or(0))), "outcome");
    }
    ids(match.to_respot);
    need(std::ranges::is_sorted(match.balls, {}, &Ball::id), "set of balls");
    need(!match.in_hand || (game_->has_pockets() && has(match.balls, physics::cue_ball)), "ball in hand");

    if (match.awaits_stroke()) ready_for_a_stroke(match);
    for (const Choice choice : match.choices) {
      const bool in_carom = choice == Choice::play_away || choice == Choice::respot;
      need(in_carom != game_->has_pockets(), "choice");
      if (!match.rack_outcome) ready_for_a_stroke(choose(table_, match, choice));
    }
  }

  void ready_for_a_stroke(const Match& match) const {
    need(game_->last_ball ? has(match.balls, physics::cue_ball) && has(match.balls, *game_->last_ball)
                          : std::ssize(match.balls) == game_->ball_count,
         "set of balls");
  }

  void shot(const physics::Shot& shot) const {
    balls(shot.start);
    need(std::ranges::equal(shot.start, shot.balls, {}, &Ball::id, &Ball::id), "set of balls");
    need(within(shot.duration, 0, longest_shot_seconds), "duration");
    double t = 0;
    for (const physics::Event& event : shot.events) {
      need(within(event.t, t, shot.duration) && has(shot.start, event.ball) &&
               (event.other == physics::no_ball || has(shot.start, event.other)) &&
               (event.kind != physics::EventKind::pocket ||
                (event.place >= 0 && event.place < std::ssize(table_.pockets()))),
           "event");
      t = event.t;
    }
  }

  const Record& record_;
  const Discipline* game_;
  physics::Table table_;
};

}  // namespace

void check_record(const Record& record) {
  need(are_playable(record.terms.parameters), "physics");
  Check(record).all();
}

}  // namespace baize::games::billiards
