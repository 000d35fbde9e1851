#include <algorithm>
#include <cmath>
#include <stdexcept>

#include <fmt/core.h>

#include "games/billiards/codec/saving.hpp"
#include "games/billiards/rules/referee/snooker.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::BallId;

/// Of shots, points or racks: far beyond any game, and far below what an int holds.
constexpr int most_counted = 100'000'000;
/// The hardest stroke between cushions that take nothing from it runs for about half of this on the fastest cloth.
constexpr double longest_shot_seconds = 800;

void need(bool holds, std::string_view part) {
  if (!holds) throw std::out_of_range(fmt::format("impossible {}", part));
}

bool within(double value, double least, double most) { return value >= least && value <= most; }
bool is_count(int value) { return within(value, 0, most_counted); }
bool is_one_of(int value, int count) { return value >= 0 && value < count; }
bool are_counts(std::span<const int> values) { return std::ranges::all_of(values, is_count); }
bool has(std::span<const Ball> balls, BallId id) { return std::ranges::count(balls, id, &Ball::id) > 0; }

/// Wide enough for the constants of any release, and narrow enough that a rack fits and a shot ends.
bool are_playable(const physics::Parameters& p) {
  const auto is_share = [](double value) { return within(value, 0, 1); };
  return within(p.ball_radius, 0.02, 0.035) && within(p.cushion_height, 0.02, 0.05) && within(p.gravity, 9, 11) &&
         within(p.ball_mass, 0.05, 1) && within(p.cue_mass, 0.1, 2) && within(p.cue_end_mass, 0, 0.1) &&
         within(p.slide_friction, 0.05, 1) && within(p.roll_friction, 0.002, 0.1) &&
         within(p.roll_friction_rise, 0, 0.02) && within(p.ball_friction_decay, 0, 20) &&
         within(p.cushion_restitution_fall, 0, 0.2) && within(p.cushion_upright_grip, 0, 2) &&
         within(p.spin_deceleration, 1, 100) && within(p.pocket_slack, 0, 0.05) &&
         within(p.tip_friction.value_or(1), 0.1, 2) &&
         std::ranges::all_of(
             std::array{p.cloth_restitution, p.ball_restitution, p.cushion_restitution, p.tip_restitution,
                        p.cushion_friction, p.ball_friction.value_or(0), p.ball_friction_slow, p.cushion_friction_slow},
             is_share);
}

/// The players, whose turn it is, and what each side has.
void check_sides(const Match& match, std::size_t players) {
  const MatchRules& rules = match.rules;
  const bool for_lives = rules.game->scoring == Scoring::lives;
  need(for_lives ? within(rules.sides, 2, most_sides) && !rules.doubles : rules.sides == 2, "number of sides");
  need(static_cast<int>(players) == rules.sides * (rules.doubles ? 2 : 1), "number of players");
  const auto is_side = [&](Side side) { return is_one_of(side, rules.sides); };
  const auto is_partner = [&](int which) { return is_one_of(which, rules.doubles ? 2 : 1); };
  need(is_side(match.turn) && is_side(match.breaker) && std::ranges::all_of(match.partner, is_partner), "turn");

  const int least_score = rules.game->counts_fouls ? -most_counted : 0;
  need(std::ssize(match.score) == rules.sides && std::ssize(match.racks_won) == rules.sides &&
           std::ranges::all_of(match.score, [&](int score) { return within(score, least_score, most_counted); }),
       "score");
  need(is_count(rules.race_to) && are_counts(rules.target) && are_counts(match.fouls) && are_counts(match.racks_won),
       "count");
  need(std::ranges::min(rules.racks_spared) == 0 &&
           (rules.is_level_race() || (rules.sides == 2 && std::ranges::max(rules.racks_spared) < rules.race_to)),
       "handicap");
  need(!match.conceded || rules.sides == 2, "outcome");
  for (const auto& outcome : {match.rack_outcome, match.outcome}) {
    need(!outcome || (match.rack_outcome && (outcome->winner ? is_side(*outcome->winner) : rules.game->own_balls)),
         "outcome");
  }
}

void check_scorecard(const Scorecard& card, std::size_t players) {
  need(card.players.size() == players, "number of players");
  for (const auto& [attempts, pots, fouls, breaks, break_and_runs, points, innings] : card.players) {
    need(are_counts(std::array{attempts, pots, fouls, breaks, break_and_runs, points, innings}) && pots <= attempts &&
             break_and_runs <= breaks,
         "count");
  }
}

/// After `check_sides`.
void check_lives(const Match& match) {
  if (match.rules.game->scoring != Scoring::lives) return need(match.out.empty(), "lives");
  // Each life is drawn, and this is far more than anyone is given.
  constexpr int most_lives = 100;
  need(within(match.rules.lives, 1, most_lives) && std::ranges::max(match.score) <= most_lives &&
           std::ssize(match.out) == std::ranges::count(match.score, 0),
       "lives");
  for (Side side = 0; side < match.sides(); ++side) {
    need(std::ranges::count(match.out, side) == (match.score.at(side) == 0 ? 1 : 0), "lives");
  }
  const auto alive = match.sides() - std::ssize(match.out);
  need(match.rack_outcome ? alive == 1 && match.score.at(match.rack_outcome->winner.value()) > 0
                          : alive > 1 && match.score.at(match.turn) > 0,
       "lives");
}

void check_frame(const Frame& frame, const Discipline& game) {
  need(game.scoring == Scoring::frame ? is_count(frame.run) && within(frame.misses, 0, misses_that_lose)
                                      : frame == Frame{},
       "frame");
}

void check_lag(const Match& match, const physics::Table& table) {
  if (!match.lag) return;
  const auto& strokes = match.lag->strokes;
  const int played = match.choices.empty() ? match.turn : 2;
  need(match.sides() == 2 && !match.is_break && !match.in_hand && !match.rack_outcome &&
           strokes[0].has_value() == (played > 0) && strokes[1].has_value() == (played > 1),
       "lag");
  for (const std::optional<LagStroke>& stroke : strokes)
    need(!stroke || within(stroke->distance, 0, table.length()), "lag");
  need(std::ranges::all_of(match.balls, [&](const Ball& ball) { return ball.id <= std::min(played, 1); }), "lag");
}

bool can_be_offered(const Match& match, Choice choice) {
  const Discipline& game = *match.rules.game;
  if (choice == Choice::play_first || choice == Choice::play_second) return match.lag || match.frame.respotted_black;
  if (match.lag || match.balls.empty() || game.scoring == Scoring::lives) return false;
  if (choice == Choice::replace) return match.to_replace.has_value();
  return (choice == Choice::play_away || choice == Choice::respot) != game.has_pockets();
}

/// Of the games that can end so.
Scoring scoring_of(Ending ending) {
  switch (ending) {
    case Ending::target:
      return Scoring::to_target;
    case Ending::last_black:
    case Ending::out_of_reach:
    case Ending::three_misses:
      return Scoring::frame;
    case Ending::last_alive:
      return Scoring::lives;
    default:
      return Scoring::none;
  }
}

class Check {
 public:
  explicit Check(const Record& record)
      : record_(record), game_(record.terms.balls.game), table_(table_of(record.terms)) {}

  void all() const {
    need(table_.pockets().empty() != game_->has_pockets(), "table");
    position(record_.position);
    need(record_.last || record_.cause != Record::Cause::shot, "cause");
    if (record_.last) turn(*record_.last);
  }

 private:
  bool is_ball(BallId id) const { return is_one_of(id, game_->ball_count); }
  bool is_pocket(int index) const { return is_one_of(index, static_cast<int>(table_.pockets().size())); }

  void turn(const Turn& turn) const {
    need(turn.before.game.index() == record_.position.game.index(), "last position");
    position(turn.before);
    shot(turn.shot);
    need(has(turn.shot.start, turn.strike.ball) && within(turn.strike.speed, 0, 50) &&
             std::hypot(turn.strike.side, turn.strike.height) <= 1,
         "strike");
    need(!turn.fault || (is_ball(turn.fault->ball) && is_count(turn.fault->penalty)), "foul");
    need(!turn.ending || scoring_of(*turn.ending) == game_->scoring, "ending");
    const bool is_pot = turn.call.kind == Call::Kind::pot;
    const bool names_a_ball = is_pot || turn.call.kind == Call::Kind::nominate;
    need((!names_a_ball || is_ball(turn.call.ball)) && (!is_pot || is_pocket(turn.call.pocket)), "call");
  }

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

  void balls_at_rest(std::span<const Ball> all) const {
    balls(all);
    for (const Ball& ball : all) {
      // Not `can_place`: a game must not be lost over a ball that rests a hair too close to something.
      need(ball.state == physics::BallState::on_table && ball.pos.z < 2 * table_.ball_radius() &&
               physics::obstacle_at(table_, ball.pos) != physics::Obstacle::outside,
           "place of a ball");
    }
  }

  void position(const Position& position) const {
    need(is_count(position.shots) && is_count(position.run) && are_counts(position.best_runs), "count");
    for (const Tally& tally : position.tallies.value_or(std::vector<Tally>{}))
      need(are_counts(std::array{tally.made, tally.fouls, tally.innings, tally.rack_innings}), "count");
    if (position.scorecard) check_scorecard(*position.scorecard, record_.players.size());
    need(!record_.players.empty() && record_.players.size() <= position.best_runs.size(), "number of players");
    balls_at_rest(position.balls());
    if (position.match() != nullptr) {
      match(*position.match());
      return need(!position.tallies || std::ssize(*position.tallies) == position.match()->sides(), "count");
    }
    need(game_ == BallStyle{}.game, "game");
    need(!position.balls().empty() && position.balls().front().id == physics::cue_ball, "set of balls");
  }

  void match(const Match& match) const {
    need(match.rules.game == game_, "game");
    need(game_->plays_on(record_.terms.table), "table");
    check_sides(match, record_.players.size());
    check_lives(match);
    check_frame(match.frame, *game_);
    check_lag(match, table_);
    need(!match.groups || (game_->groups && match.groups->front() != match.groups->back()), "groups");
    ids(match.to_respot);
    layout(match.balls, match.in_hand);
    if (const std::optional<Replacement>& before = match.to_replace) {
      need(game_->scoring == Scoring::frame, "choice");
      balls_at_rest(before->balls);
      layout(before->balls, before->in_hand);
      check_frame(before->frame, *game_);
    }

    if (match.awaits_stroke()) need(has_balls_for_a_stroke(match), "set of balls");
    for (const Choice choice : match.choices) {
      need(can_be_offered(match, choice), "choice");
      need(match.rack_outcome || has_balls_for_a_stroke(choose(table_, match, choice)), "set of balls");
    }
  }

  void layout(std::span<const Ball> all, std::optional<InHand> in_hand) const {
    need(std::ranges::is_sorted(all, {}, &Ball::id), "set of balls");
    need(!in_hand || (game_->has_pockets() && has(all, physics::cue_ball) &&
                      (in_hand == InHand::d) == (game_->break_from == InHand::d)),
         "ball in hand");
  }

  void shot(const physics::Shot& shot) const {
    balls(shot.start);
    need(std::ranges::equal(shot.start, shot.balls, {}, &Ball::id, &Ball::id), "set of balls");
    need(within(shot.duration, 0, longest_shot_seconds), "duration");
    double t = 0;
    for (const physics::Event& event : shot.events) {
      need(within(event.t, t, shot.duration) && has(shot.start, event.ball) &&
               (event.other == physics::no_ball || has(shot.start, event.other)) &&
               (event.kind != physics::EventKind::pocket || is_pocket(event.place)),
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
