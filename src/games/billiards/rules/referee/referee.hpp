#pragma once

#include <array>
#include <initializer_list>
#include <optional>
#include <vector>

#include "games/billiards/rules/discipline.hpp"

// What a referee is told, and what it says. docs/reference/rules.md gives the rules in words, with their sources.
namespace baize::games::billiards {

/// Something that happened in a shot and that a rule may turn on.
struct Incident {
  enum class Kind {
    strike,
    ball,
    cushion,  ///< never one that the ball was frozen to, which counts in no game
    pocket,
    off_table,
    head_string,  ///< a ball's centre crosses it
    centre_line,  ///< a whole ball crosses the line between the side pockets
    jump,         ///< `ball`, the cue ball, passes over `other`
  };

  Kind kind = Kind::strike;
  physics::BallId ball = physics::cue_ball;
  physics::BallId other = physics::no_ball;  ///< two balls that meet come in either order
  int pocket = -1;                           ///< an index into Table::pockets()
  std::optional<double> t;                   ///< s since the strike
  std::optional<physics::Vec2> place;        ///< only passed on to a Fault

  bool is(Kind wanted, physics::BallId subject) const { return kind == wanted && ball == subject; }

  /// The ball that `mover` meets here, or `no_ball`.
  physics::BallId met_by(physics::BallId mover) const {
    if (kind != Kind::ball) return physics::no_ball;
    if (ball == mover) return other;
    return other == mover ? ball : physics::no_ball;
  }
};

/// All that the referee knows: how things stood before a shot, and what happened in it.
struct Situation {
  const Discipline* game = &eight_ball;
  RefereeOptions options;
  Side turn = 0;
  bool is_break = false;

  BallSet on_table;  ///< with pockets: the object balls
  std::optional<Groups> groups;
  Call call;
  std::optional<InHand> in_hand;
  BallSet in_kitchen;  ///< the object balls behind the head string
  BallSet touching;    ///< the balls touching the cue ball
  std::array<int, 2> fouls{};
  bool may_push = false;
  bool free_shot = false;
  bool snookered = false;  ///< before the shot, there is no straight path to any part of a ball on

  Frame frame;
  bool full_ball = false;   ///< snooker: there is a straight path to the middle of a ball on
  bool easier_hit = false;  ///< snooker: he was snookered, and had a much easier way to a ball on than the one he took
  /// Snooker: once colours are spotted, the other side could not hit both edges of any ball on.
  bool leaves_snooker = false;
  physics::BallId snookering_ball = physics::no_ball;  ///< the ball that does that, if it is one and the same for all
  Side lot = 0;                                        ///< snooker: who would win the lots for a re-spotted black

  Side opener = 0;     ///< carom games: the other side has the equalising inning
  BySide score{0, 0};  ///< points, or lives
  std::array<int, 2> target{};
  std::vector<std::array<physics::BallId, 2>> touching_after;  ///< in contact once all have stopped

  std::vector<Incident> incidents;  ///< in order

  /// The balls to which this happened.
  BallSet balls_with(Incident::Kind kind) const {
    BallSet balls;
    for (const Incident& incident : incidents) {
      if (incident.kind == kind) balls.set(incident.ball);
    }
    return balls;
  }

  /// The first time that this happened to any of `balls`, or null.
  const Incident* find(Incident::Kind kind, BallSet balls) const {
    for (const Incident& incident : incidents) {
      if (incident.kind == kind && balls[incident.ball]) return &incident;
    }
    return nullptr;
  }
};

/// A foul, and what to show for it.
struct Fault {
  Foul foul = Foul::scratch;
  /// The ball to name: the one hit first, pocketed, jumped or driven off. The struck ball if no other is to blame.
  physics::BallId ball = physics::cue_ball;
  /// When it happened, s since the strike, and where, m. Neither is there for something that failed to happen
  /// (`no_contact`, `weak_break`). For `no_rail` they are those of the first contact.
  std::optional<double> t;
  std::optional<physics::Vec2> place;
  int penalty = 0;    ///< points: given to the opponent in snooker, and taken from the shooter in straight pool
  bool miss = false;  ///< snooker: it is a foul and a miss
};

/// Why a rack ended.
enum class Ending {
  last_ball,         ///< the 8, the 9, the 10 or the black was fairly pocketed
  black_lost,        ///< the 8 or the black went down with the ruling's foul, or the 8 left the table
  scratch_on_eight,  ///< by that house option
  three_fouls,
  target,        ///< carom games and straight pool
  last_black,    ///< snooker: it was potted, or there was a foul on it, and the points decide
  out_of_reach,  ///< snooker: a visit ended with only the black left, and more than its value between the scores
  three_misses,
  last_alive,
};
constexpr std::array<std::string_view, 9> ending_names{"last-ball",    "black-lost",   "scratch-on-eight",
                                                       "three-fouls",  "target",       "last-black",
                                                       "out-of-reach", "three-misses", "last-alive"};

/// What the referee makes of a shot. All but `fault` and `ending` is as it stands for the next one.
struct Ruling {
  std::optional<Fault> fault;
  std::optional<Outcome> outcome;     ///< once there is one, only `fault`, `ending` and `score` still mean anything
  std::optional<Ending> ending;       ///< with an outcome
  Side next = 0;                      ///< plays next, or makes the choice
  std::optional<InHand> in_hand;      ///< along with choices only in snooker, where it holds for whoever then plays
  std::vector<physics::BallId> spot;  ///< to be put back, in order
  std::vector<Choice> choices;
  bool is_break = false;  ///< all balls are set up again, and `next` breaks
  std::optional<Groups> groups;
  std::array<int, 2> fouls{};  ///< in a row, where they are counted
  bool may_push = false;
  bool free_shot = false;  ///< blackball
  BySide score{0, 0};      ///< points, or lives
  Frame frame;
  bool rerack = false;  ///< straight pool: fourteen or fifteen are down, and are racked for him to play on
};

/// Rules on one shot. The referee keeps nothing and knows no geometry.
inline Ruling judge(const Situation& situation) { return situation.game->judge(situation); }

inline Fault fault_at(const Incident& incident, Foul foul, physics::BallId ball) {
  return {.foul = foul, .ball = ball, .t = incident.t, .place = incident.place};
}

/// The foul, if this happened to any of `balls`.
inline std::optional<Fault> fault_if(const Situation& situation, Incident::Kind kind, BallSet balls, Foul foul) {
  const Incident* incident = situation.find(kind, balls);
  if (!incident) return std::nullopt;
  return fault_at(*incident, foul, incident->ball);
}

/// The turn passes, and nothing else changes. Every ruling starts as this.
inline Ruling turn_passes(const Situation& situation, const std::optional<Fault>& fault) {
  return {.fault = fault,
          .next = other_side(situation.turn),
          .groups = situation.groups,
          .fouls = situation.fouls,
          .score = situation.score};
}

/// The first of these faults that there is. List them in the order of Foul.
inline std::optional<Fault> first_of(std::initializer_list<std::optional<Fault>> faults) {
  for (const std::optional<Fault>& fault : faults) {
    if (fault) return fault;
  }
  return std::nullopt;
}

/// `touching_ball`, if the first thing that `mover` meets is a ball that it was touching.
inline std::optional<Fault> played_into_touching_ball(const Situation& situation, physics::BallId mover) {
  for (const Incident& incident : situation.incidents) {
    if (incident.is(Incident::Kind::cushion, mover)) break;
    const physics::BallId ball = incident.met_by(mover);
    if (ball == physics::no_ball) continue;
    if (situation.touching[ball]) return fault_at(incident, Foul::touching_ball, ball);
    break;
  }
  return std::nullopt;
}

/// The same, but a ball that is played away and curves back has not been pushed.
inline std::optional<Fault> pushed_touching_ball(const Situation& situation, physics::BallId mover) {
  constexpr double quickest_return_seconds = 0.15;  // the softest push takes a third of this
  const std::optional<Fault> fault = played_into_touching_ball(situation, mover);
  return fault && fault->t.value_or(0) < quickest_return_seconds ? fault : std::nullopt;
}

inline Ruling ended(Ruling ruling, std::optional<Side> winner, Ending ending) {
  ruling.outcome = Outcome{winner};
  ruling.ending = ending;
  ruling.spot.clear();
  return ruling;
}

}  // namespace baize::games::billiards
