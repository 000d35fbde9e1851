#pragma once

#include "games/curling/live_throw.hpp"
#include "games/curling/look/rink.hpp"

// The stones and the brooms on the ice.
namespace baize::games::curling {

/// Between throws, with a mark under each that would score.
void draw_lying_stones(render::Scene& scene, const Rink& rink, const Match& match);

/// A stone and a broom of each team, to show their settings.
void draw_samples(render::Scene& scene, const Rink& rink, const Sheet& sheet);

/// A throw from `match`. Unless the computer is sweeping it, `team` holds brooms with their heads at `heads`.
void draw_throw(render::Scene& scene, const Rink& rink, const Match& match, const LiveThrow& live, int team,
                std::vector<Vec2> heads);

}  // namespace baize::games::curling
