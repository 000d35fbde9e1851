#pragma once

#include <map>
#include <span>
#include <string_view>

#include "games/billiards/showcase/diagram.hpp"

// The positions that show each game off and explain it.
namespace baize::games::billiards {

/// One step of *How to play*. Its words are phrases.
struct Example {
  std::string_view heading;
  std::string_view words;
  Diagram (*diagram)();
};

struct Showcase {
  const Discipline* game;
  std::string_view tagline;  ///< a phrase
  Diagram (*tile)();
  std::vector<Example> steps;
};

std::vector<Showcase> pool_showcases();
std::vector<Showcase> carom_showcases();

/// A game's usual table, racked for the break.
Diagram racked_diagram(const Discipline& game, Diagram::Cloth cloth);
/// The same table with only these balls.
Diagram laid_diagram(const Discipline& game, Diagram::Cloth cloth,
                     const std::map<physics::BallId, physics::Vec2>& places);

/// That strike, aimed at the middle of that ball.
physics::Strike aimed_at(const Diagram& diagram, physics::BallId ball, physics::Strike strike);
/// That strike, aimed at whichever part of that ball is surest to pocket a ball or make a point, as the referee sees
/// it.
physics::Strike aimed_to_score(const Diagram& diagram, physics::BallId ball, physics::Strike strike);

}  // namespace baize::games::billiards
