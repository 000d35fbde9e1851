// Blackball: WPA Rules of Play, section 8.

#include <utility>

#include "games/billiards/rules/referee/pool.hpp"
#include "games/billiards/rules/referee/referee.hpp"

namespace baize::games::billiards::referee {
namespace {

using Kind = Incident::Kind;
using physics::cue_ball;

/// On a break that pots nothing, this many object balls must cross the centre line (8.5).
constexpr std::size_t break_crossings = 2;

std::optional<Fault> played_into_touching_ball(const Situation& situation) {
  for (const Incident& incident : situation.incidents) {
    if (incident.is(Kind::cushion, cue_ball)) break;
    const physics::BallId ball = incident.met_by(cue_ball);
    if (ball == physics::no_ball) continue;
    if (situation.touching[ball]) return fault_at(incident, Foul::touching_ball, ball);
    break;
  }
  return std::nullopt;
}

std::optional<Fault> jumped(const PoolShot& shot) {
  const Incident* jump = shot.find(Kind::jump, only(cue_ball));
  if (!jump) return std::nullopt;
  return fault_at(*jump, Foul::jump, jump->other);
}

std::optional<Fault> weak_break(const Situation& situation, const PoolShot& shot) {
  if (!situation.is_break || !situation.options.rail_rule || shot.pocketed().any()) return std::nullopt;
  if (shot.balls_with(Kind::centre_line).count() >= break_crossings) return std::nullopt;
  return Fault{.foul = Foul::weak_break};
}

std::optional<Fault> opponents_ball(const Situation& situation, const PoolShot& shot) {
  if (!situation.groups || situation.free_shot || (shot.pocketed() & shot.on()).any()) return std::nullopt;
  return shot.fault_if(Kind::pocket, balls_of(situation.groups->at(other_side(situation.turn))), Foul::opponents_ball);
}

std::optional<Fault> early_black(const Situation& situation, const PoolShot& shot) {
  const BallSet left = situation.on_table & ~shot.pocketed();
  if (situation.groups && (left & balls_of(situation.groups->at(situation.turn))).none()) return std::nullopt;
  return shot.fault_if(Kind::pocket, only(black_ball), Foul::early_black);
}

std::optional<Fault> blackball_fault(const Situation& situation, const PoolShot& shot) {
  const bool needs_rail = !situation.is_break && !situation.snookered;
  return first_of({shot.lost_ball(), shot.no_contact(), played_into_touching_ball(situation), jumped(shot),
                   shot.wrong_ball(), weak_break(situation, shot), needs_rail ? shot.no_rail() : std::nullopt,
                   opponents_ball(situation, shot), early_black(situation, shot)});
}

/// The black, then the colour of the side to play, then the rest.
std::vector<physics::BallId> spotting_order(BallSet balls, const Ruling& ruling) {
  const Group first = ruling.groups ? ruling.groups->at(ruling.next) : Group::low;
  std::vector<physics::BallId> order;
  for (const BallSet& part : {only(black_ball), balls_of(first), balls_of(other_group(first))}) {
    for (const physics::BallId ball : ids_in(balls & part)) order.push_back(ball);
  }
  return order;
}

}  // namespace

BallSet on_in_blackball(const Situation& situation) {
  return situation.is_break || situation.free_shot ? situation.on_table : group_then_black(situation);
}

Ruling judge_blackball(const Situation& situation) {
  const PoolShot shot(situation, on_in_blackball(situation));
  const bool black_drops = shot.pocketed()[black_ball];
  if (black_drops && situation.is_break) return {.next = situation.turn, .is_break = true};

  Ruling ruling = turn_passes(situation, blackball_fault(situation, shot));
  if (black_drops) {
    return ruling.fault ? ended(ruling, ruling.next, Ending::black_lost)
                        : ended(ruling, situation.turn, Ending::last_ball);
  }
  if (ruling.fault) {
    ruling.free_shot = true;
    ruling.spot = spotting_order(shot.off_table(), ruling);
    std::vector choices{Choice::accept, Choice::baulk};
    if (weak_break(situation, shot)) choices.push_back(Choice::rebreak);
    shot.offer(ruling, std::move(choices));
    return ruling;
  }
  if (situation.free_shot || shot.pocketed().any()) ruling.next = situation.turn;
  if (!ruling.groups && !situation.is_break && !situation.free_shot) {
    ruling.groups = groups_taken(situation.turn, shot.pocketed());
  }
  return ruling;
}

}  // namespace baize::games::billiards::referee
