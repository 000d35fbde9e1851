#pragma once

#include <array>
#include <cstdint>
#include <stop_token>

#include "games/curling/rules/match.hpp"

namespace baize::games::curling {

/// What the computer means to throw.
struct Plan {
  Delivery delivery;
  Vec2 target{0};        ///< where its stone is to stop, or first to hit
  bool is_draw = true;   ///< it is to stop there
  double misjudged = 0;  ///< m by which its sweepers will be wrong about where it is going
  IceOfTheDay ice;       ///< as it has read it
};

/// The ice as a player of that level takes it to be: the usual at first, and nearer the truth with each stone seen.
IceOfTheDay ice_as_read(const Match& match, int level);

/// Levels run from 1 to 5. The same seed gives the same plan; once stopped, it returns soon with any.
Plan think(const Match& match, int level, std::uint64_t seed, const std::stop_token& stop = {});

/// The delivery that a player of that level makes of a plan.
Delivery as_thrown(const Plan& plan, int level, std::uint64_t seed);

/// How hard its sweepers work on the thrown stone at this moment, from 0 to 1. Cheap enough for every step.
double sweeping_for(const Match& match, const Plan& plan, const Slide& slide, int level);

struct GameSummary {
  Match end;
  int throws = 0;
  double think_seconds = 0;
  double think_seconds_max = 0;
};

/// The computer against itself, to the end, through the same actions as a person.
GameSummary play_out(Match match, std::array<int, 2> levels, std::uint64_t seed);

}  // namespace baize::games::curling
