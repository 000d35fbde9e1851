#pragma once

#include <array>
#include <optional>
#include <vector>

#include "games/billiards/rules/discipline.hpp"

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

  BallSet on_table;  ///< pool: the object balls
  std::optional<Groups> groups;
  Call call;
  std::optional<InHand> in_hand;
  BallSet in_kitchen;  ///< the object balls behind the head string
  BallSet touching;    ///< the balls touching the cue ball
  std::array<int, 2> fouls{};
  bool may_push = false;
  bool free_shot = false;
  bool snookered = false;  ///< there is no straight path to any part of a ball on

  Side opener = 0;  ///< carom games: the other side has the equalising inning
  std::array<int, 2> score{};
  std::array<int, 2> target{};
  std::vector<std::array<physics::BallId, 2>> touching_after;  ///< in contact once all have stopped

  std::vector<Incident> incidents;  ///< in order
};

}  // namespace baize::games::billiards
