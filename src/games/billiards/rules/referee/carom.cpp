// The free game and three-cushion: UMB World Rules of Carom Billiard.

#include "games/billiards/rules/referee/books.hpp"

namespace baize::games::billiards::referee {
namespace {

using Kind = Incident::Kind;
using physics::BallId;
using physics::no_ball;

constexpr int cushions_for_a_point = 3;  // in three-cushion (83)

std::optional<Fault> bad_opening(const Situation& situation) {
  const BallId own = situation.turn;
  for (const Incident& incident : situation.incidents) {
    if (incident.is(Kind::cushion, own)) return fault_at(incident, Foul::bad_opening, own);
    const BallId ball = incident.met_by(own);
    if (ball == red_ball) return std::nullopt;
    if (ball != no_ball) return fault_at(incident, Foul::bad_opening, ball);
  }
  return Fault{.foul = Foul::bad_opening, .ball = own};
}

std::optional<Fault> carom_fault(const Situation& situation) {
  for (const Incident& incident : situation.incidents) {
    if (incident.kind == Kind::strike && incident.ball != situation.turn) {
      return fault_at(incident, Foul::wrong_cue_ball, incident.ball);
    }
  }
  for (const Incident& incident : situation.incidents) {
    if (incident.kind == Kind::off_table) return fault_at(incident, Foul::off_table, incident.ball);
  }
  return situation.is_break ? bad_opening(situation) : std::nullopt;
}

bool makes_a_point(const Situation& situation) {
  const BallId own = situation.turn;
  BallSet met;
  int cushions = 0;
  for (const Incident& incident : situation.incidents) {
    if (incident.is(Kind::cushion, own)) ++cushions;
    if (const BallId ball = incident.met_by(own); ball != no_ball) met.set(ball);
    if (met.count() == 2) return situation.game == GameKind::carom || cushions >= cushions_for_a_point;
  }
  return false;
}

BallSet off_table(const Situation& situation) {
  BallSet balls;
  for (const Incident& incident : situation.incidents) {
    if (incident.kind == Kind::off_table) balls.set(incident.ball);
  }
  return balls;
}

/// A ball and those touching it once all have stopped; nothing if it lies clear.
BallSet in_contact_with(const Situation& situation, BallId ball) {
  BallSet balls;
  for (const auto& [first, second] : situation.touching_after) {
    if (first == ball || second == ball) balls |= only(first) | only(second);
  }
  return balls;
}

/// What becomes of balls off the table (28), or else of balls in contact (27).
Ruling with_balls_put_right(const Situation& situation, Ruling ruling) {
  const BallSet lost = off_table(situation);
  const BallSet balls = lost.any() ? lost : in_contact_with(situation, ruling.next);
  if (balls.none()) return ruling;
  if (situation.game == GameKind::carom) {
    ruling.is_break = true;
    return ruling;
  }
  for (const BallId ball : {red_ball, ruling.next, other_side(ruling.next)}) {
    if (balls[ball]) ruling.spot.push_back(ball);
  }
  if (lost.none()) ruling.choices = {Choice::play_away, Choice::respot};
  return ruling;
}

}  // namespace

BallSet on_in_carom(const Situation& situation) {
  return situation.is_break ? only(red_ball) : only(red_ball) | only(other_side(situation.turn));
}

Ruling judge_carom(const Situation& situation) {
  const Side shooter = situation.turn;
  const Side opener = situation.opener;
  const bool is_equalising = shooter != opener && situation.score.at(opener) >= situation.target.at(opener);
  Ruling ruling = turn_passes(situation, carom_fault(situation));

  if (ruling.fault || !makes_a_point(situation)) {
    return is_equalising ? ended(ruling, opener, Ending::target) : with_balls_put_right(situation, ruling);
  }
  if (++ruling.score.at(shooter) < situation.target.at(shooter)) {
    ruling.next = shooter;
    return with_balls_put_right(situation, ruling);
  }
  if (is_equalising) return ended(ruling, std::nullopt, Ending::target);
  if (shooter != opener || !situation.options.equalising_inning) return ended(ruling, shooter, Ending::target);
  ruling.is_break = true;
  return ruling;
}

}  // namespace baize::games::billiards::referee
