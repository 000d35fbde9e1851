#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "core/player.hpp"
#include "games/billiards/rules/match/match.hpp"
#include "games/billiards/rules/practice.hpp"

namespace baize::games::billiards {

// The computer opponent, and the hint. docs/reference/computer.md says how it thinks.

/// What it means to do.
struct Plan {
  std::optional<Choice> choice;        ///< if the match asks for one; then the rest is unused
  std::optional<physics::Vec2> place;  ///< where it first puts its ball: in hand, or on one side for a carom break
  physics::Strike strike;              ///< as intended, without the hand's noise
  Call call;
  double chance = 0;        ///< the share of fresh noisy trials in which it scores or, if `safe`, does not foul
  bool safe = false;        ///< it does not try to score
  bool spots_ball = false;  ///< before it places its own, it has a ball spotted from the kitchen
  bool concedes = false;    ///< the frame; then the rest is unused

  bool operator==(const Plan&) const = default;
};

struct Thinking {
  int level = computer_levels;  ///< from 1. One out of range counts as the nearest
  std::uint64_t seed = 0;
  int threads = 1;  ///< the caller's included. The others inherit its priority
};

/// Blocks until the level's budget of simulations is spent. Nothing if it is stopped, or the rack is over. The same
/// seed gives the same plan on any number of threads.
std::optional<Plan> think(const physics::Table& table, const Match& match, const Thinking& thinking,
                          std::stop_token stop = {});

/// For a person: a forgiving shot from where the ball lies, which touch can set, judged with a fair amateur's hand.
/// The level sets only the budget. Nothing if it is stopped, or the match awaits no stroke.
std::optional<Plan> hint(const physics::Table& table, const Match& match, const Thinking& thinking,
                         std::stop_token stop = {});
/// Any ball in any pocket, which the call names; without pockets, a carom. Nothing if the cue ball is alone.
std::optional<Plan> hint(const physics::Table& table, const Practice& practice, const Thinking& thinking,
                         std::stop_token stop = {});

/// With the hand's noise. Draw it from a seed that `think` never sees.
physics::Strike as_played(const physics::Table& table, const physics::Strike& intended, int level, std::uint64_t seed);

/// With the plan's `spots_ball` and `place` carried out, as a person's are.
Match with_ball_placed(const physics::Table& table, const Match& match, const Plan& plan);

}  // namespace baize::games::billiards
