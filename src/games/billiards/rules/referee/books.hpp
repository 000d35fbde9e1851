#pragma once

#include "games/billiards/rules/referee/ruling.hpp"
#include "games/billiards/rules/referee/situation.hpp"

namespace baize::games::billiards {

// What every game's referee uses. docs/reference/rules.md gives the rules in words, with their sources.

inline Fault fault_at(const Incident& incident, Foul foul, physics::BallId ball) {
  return {.foul = foul, .ball = ball, .t = incident.t, .place = incident.place};
}

/// The turn passes, and nothing else changes. Every ruling starts as this.
inline Ruling turn_passes(const Situation& situation, const std::optional<Fault>& fault) {
  return {.fault = fault,
          .next = other_side(situation.turn),
          .groups = situation.groups,
          .fouls = situation.fouls,
          .score = situation.score};
}

inline Ruling ended(Ruling ruling, std::optional<Side> winner, Ending ending) {
  ruling.outcome = Outcome{winner};
  ruling.ending = ending;
  return ruling;
}

}  // namespace baize::games::billiards
