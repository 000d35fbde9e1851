#include "games/billiards/rules/match/match.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "games/billiards/rules/match/lag.hpp"
#include "games/billiards/rules/match/layout.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::Table;

/// Sets all the balls up for `side` to break. The score and the count of fouls stand.
void set_up(const Table& table, Match& match, Side side) {
  match.balls = match.rules.game->rack(table, match.rules, side, match.seed);
  std::ranges::sort(match.balls, {}, &Ball::id);
  match.turn = side;
  match.is_break = true;
  match.in_hand.reset();
  match.choices.clear();
  match.to_respot.clear();
  match.groups.reset();
  match.may_push = false;
  match.free_shot = false;
  match.frame = {};
  match.to_replace.reset();
  match.lag.reset();
  if (const std::optional<InHand> where = match.rules.game->break_from) take_in_hand(table, match, *where);
}

void set_up_again(const Table& table, Match& match, Side side) {
  ++match.seed;
  set_up(table, match, side);
}

BySide opening_score(const MatchRules& rules) {
  BySide score(rules.sides, rules.game->scoring == Scoring::lives ? rules.lives : 0);
  return score;
}

void begin_rack(const Table& table, Match& match, Side breaker) {
  match.breaker = breaker;
  match.fouls = {};
  match.score = opening_score(match.rules);
  match.out.clear();
  match.conceded = false;
  match.rack_outcome.reset();
  set_up_again(table, match, breaker);
}

void change_partner(Match& match, Side side) {
  if (match.rules.doubles) match.partner.at(side) ^= 1;
}

void end_rack(Match& match, const Outcome& outcome) {
  match.rack_outcome = outcome;
  if (outcome.winner) ++match.racks_won.at(*outcome.winner);
  const bool wins = outcome.winner && match.racks_won.at(*outcome.winner) >= match.rules.race_of(*outcome.winner);
  if (wins || match.rules.race_to <= 1) match.outcome = outcome;
}

/// Spots what the ruling names. A cue ball in hand has been picked up, so it is in no ball's way.
void put_balls_back(const Table& table, Match& match, const Ruling& ruling) {
  if (std::ranges::binary_search(ruling.choices, Choice::respot)) {
    match.to_respot = ruling.spot;
    return;
  }
  std::optional<Ball> held;
  if (ruling.in_hand && !match.balls.empty() && match.balls.front().id == physics::cue_ball) {
    held = match.balls.front();
    match.balls.erase(match.balls.begin());
  }
  spot_balls(table, match, ruling.spot);
  if (ruling.rerack) {
    ++match.seed;
    match.rules.game->rerack(table, match);
  }
  if (!ruling.in_hand || !ruling.choices.empty()) return;  // it is put down once it is known who plays
  if (held) match.balls.insert(match.balls.begin(), *held);
  take_in_hand(table, match, *ruling.in_hand);
}

/// The shot goes back to the player who has just left the table, and not to his partner.
void hand_back(Match& match) {
  match.turn = other_side(match.turn);
  change_partner(match, match.turn);
}

void replace_balls(Match& match, Replacement before) {
  hand_back(match);
  match.balls = std::move(before.balls);
  match.is_break = before.is_break;
  match.in_hand = before.in_hand;
  match.frame.on_colour = before.frame.on_colour;
  match.frame.free_ball = before.frame.free_ball;
}

/// `side` starts: the match after a lag, or else the play for a re-spotted black.
void start_with(const Table& table, Match& match, Side side) {
  match.turn = side;
  if (!match.lag) return;
  match.breaker = side;
  set_up(table, match, side);
}

}  // namespace

MatchRules rules_of(const Discipline& game, Preset preset) {
  MatchRules rules{.game = &game, .options = options_of(preset), .tight_rack = preset == Preset::league};
  if (game.usual_target) rules.target = {*game.usual_target, *game.usual_target};
  return rules;
}

MatchRules with_race(MatchRules rules, std::array<int, 2> racks) {
  assert(rules.sides == 2 && std::ranges::min(racks) >= 1);
  rules.race_to = std::ranges::max(racks);
  rules.racks_spared = {rules.race_to - racks[0], rules.race_to - racks[1]};
  return rules;
}

MatchRules with_sides_changed(MatchRules rules) {
  std::ranges::reverse(rules.racks_spared);
  std::ranges::reverse(rules.target);
  return rules;
}

Match after_ruling(const Table& table, Match match, std::vector<Ball> balls, const Ruling& ruling) {
  // A break that falls short of three balls leaves its push-out to the breaker, should the shot be passed back.
  const bool push_waits = match.is_break && match.rules.game->allows_push_out &&
                          std::ranges::binary_search(ruling.choices, Choice::pass_back);
  if (std::ranges::binary_search(ruling.choices, Choice::replace)) {
    match.to_replace = {std::move(match.balls), match.is_break, match.in_hand, match.frame};
  }
  match.balls = physics::those_on_table(std::move(balls));
  match.is_break = false;
  match.in_hand.reset();
  match.choices = ruling.choices;
  match.groups = ruling.groups;
  match.fouls = ruling.fouls;
  match.may_push = ruling.may_push || push_waits;
  match.free_shot = ruling.free_shot;
  match.score = ruling.score;
  match.frame = ruling.frame;
  if (match.rules.game->scoring == Scoring::lives && match.score.at(match.turn) == 0) match.out.push_back(match.turn);
  if (ruling.outcome || ruling.next != match.turn) change_partner(match, match.turn);

  if (ruling.outcome) {
    end_rack(match, *ruling.outcome);
  } else if (ruling.is_break) {
    set_up_again(table, match, ruling.next);
  } else {
    match.turn = ruling.next;
    put_balls_back(table, match, ruling);
  }
  return match;
}

Match begin_match(const Table& table, const MatchRules& rules, std::uint64_t seed) {
  assert(table.pockets().empty() != rules.game->has_pockets());
  assert(rules.sides == 2 || (rules.game->scoring == Scoring::lives && rules.sides > 2 && rules.sides <= most_sides));
  Match match{.rules = rules, .seed = seed, .score = opening_score(rules), .racks_won = BySide(rules.sides)};
  set_up(table, match, 0);
  if (rules.lag && rules.sides == 2) begin_lag(table, match);
  return match;
}

physics::BallId shooters_ball(const Match& match) {
  return match.rules.game->own_balls ? match.turn : physics::cue_ball;
}

std::vector<physics::BallId> balls_on(const Match& match) {
  if (match.rack_outcome || match.lag) return {};
  return ids_in(match.rules.game->balls_on(situation_in(match)));
}

bool is_equalising_inning(const Match& match) {
  return match.rules.game->scoring == Scoring::to_target && !match.rack_outcome &&
         match.score.at(match.breaker) >= match.rules.target.at(match.breaker);
}

bool is_on_the_hill(const Match& match, Side side) {
  return match.rules.race_to > 1 && !match.outcome && match.racks_won.at(side) + 1 == match.rules.race_of(side);
}

Side side_after(const Match& match, Side side) {
  return match.rules.game->scoring == Scoring::lives ? next_alive(match.score, side) : other_side(side);
}

Played play(const Table& table, const Match& match, const physics::Strike& strike, const Call& call) {
  assert(match.awaits_stroke());
  if (match.lag) return play_lag(table, match, strike);
  physics::Strike stroke = strike;
  if (!match.rules.game->own_balls) stroke.ball = physics::cue_ball;

  Played played{.shot = physics::simulate(table, match.balls, stroke)};
  const physics::Timeline timeline(table, played.shot);
  Situation situation = report_of(table, match, call, played.shot, timeline);
  if (stroke.speed == 0) situation.touching.reset();  // whoever plays no stroke has not played away from a ball
  if (const auto survey = match.rules.game->survey) survey(table, match, stroke, played.shot, situation);
  played.ruling = judge(situation);
  played.next = after_ruling(table, match, timeline.balls_at_rest(timeline.spin_end()), played.ruling);
  return played;
}

Match choose(const Table& table, Match match, Choice choice) {
  if (std::ranges::find(match.choices, choice) == match.choices.end()) return match;
  match.choices.clear();
  const std::vector<physics::BallId> in_contact = std::exchange(match.to_respot, {});
  std::optional<Replacement> before = std::exchange(match.to_replace, {});
  if (choice != Choice::replace) match.frame.misses = 0;
  switch (choice) {
    case Choice::accept:
      match.may_push = false;
      break;
    case Choice::baulk:
      take_in_hand(table, match, InHand::baulk);
      break;
    case Choice::kitchen:
      take_in_hand(table, match, InHand::kitchen);
      break;
    case Choice::pass_back:
      hand_back(match);
      match.frame.free_ball = false;
      break;
    case Choice::play_away:
      break;
    case Choice::play_first:
      start_with(table, match, match.turn);
      break;
    case Choice::play_second:
      start_with(table, match, other_side(match.turn));
      break;
    case Choice::replace:
      replace_balls(match, std::move(before).value());
      break;
    case Choice::respot:
      spot_balls(table, match, in_contact);
      break;
    case Choice::return_break:
      hand_back(match);
      [[fallthrough]];
    case Choice::rebreak:
      set_up_again(table, match, match.turn);
      break;
  }
  const std::optional<InHand> where = match.rules.game->break_from;
  if (where && !match.balls.empty() && match.balls.front().id != physics::cue_ball) take_in_hand(table, match, *where);
  return match;
}

Match next_rack(const Table& table, Match match) {
  if (!match.rack_outcome || match.outcome) return match;
  Side breaker = (match.breaker + 1) % match.sides();
  if (const std::optional<Side> winner = match.rack_outcome->winner) {
    if (match.rules.next_break == NextBreak::winner) breaker = *winner;
    if (match.rules.next_break == NextBreak::loser)
      breaker = match.out.empty() ? other_side(*winner) : match.out.front();
  }
  begin_rack(table, match, breaker);
  return match;
}

bool may_agree_stalemate(const Match& match) {
  const Discipline& game = *match.rules.game;
  return game.has_pockets() && game.scoring != Scoring::lives && match.awaits_stroke() && !match.is_break && !match.lag;
}

Match restart_rack(const Table& table, Match match) {
  if (match.rack_outcome) return match;
  const BySide score = match.score;
  begin_rack(table, match, match.breaker);
  if (match.rules.game->scoring == Scoring::to_target) {
    match.score = score;
    if (match.rules.lag) begin_lag(table, match);
  }
  return match;
}

bool may_concede(const Match& match) {
  return match.rules.game->scoring == Scoring::frame && !match.rack_outcome &&
         match.score.at(match.turn) < match.score.at(other_side(match.turn));
}

Match concede(Match match) {
  if (match.rack_outcome || match.lag || match.sides() != 2) return match;
  match.conceded = true;
  match.in_hand.reset();
  match.choices.clear();
  match.to_respot.clear();
  match.to_replace.reset();
  match.frame = {};
  end_rack(match, {other_side(match.turn)});
  return match;
}

}  // namespace baize::games::billiards
