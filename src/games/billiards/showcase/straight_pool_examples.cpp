#include <cmath>

#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/showcase/pocket_shots.hpp"
#include "physics/rack.hpp"

namespace baize::games::billiards {
namespace {

constexpr physics::BallId break_ball = 14;

/// Fourteen racked again, with the last ball and the cue ball where they were left.
Diagram racked_round(physics::Vec2 last, physics::Vec2 cue_ball) {
  constexpr std::array fourteen{1, 9, 2, 3, 8, 10, 11, 4, 12, 5, 6, 13, 7, 15};
  Diagram diagram = laid_diagram(straight_pool, Diagram::Cloth::blue, {{0, cue_ball}, {break_ball, last}});
  const physics::Table table(diagram.table);
  for (const physics::Ball& ball : physics::rack(table, fourteen, 0, physics::RackShape::without_apex))
    put_ball(table, diagram.balls, ball.id, physics::flat(ball.pos));
  return diagram;
}

Diagram straight_pool_tile() {
  Diagram diagram = racked_round({0.6, 0.12}, {0.3, 0.4});
  diagram.eye = {.focus = {0.64, 0.04, 0.025}, .azimuth = -0.25, .elevation = 0.4, .distance = 0.37};
  return diagram;
}

Diagram the_fourteen() {
  Diagram diagram = racked_round({0.72, 0.24}, {0.44, 0.3});
  diagram.ringed = {break_ball};
  diagram.eye = {.focus = {0.68, 0.08, 0}, .azimuth = 1.35, .elevation = 0.85, .distance = 0.9};
  return diagram;
}

Diagram the_break_shot() {
  Diagram diagram = called(racked_round({0.72, 0.24}, {0.44, 0.3}));
  diagram.strike = aimed_to_score(diagram, break_ball, {.speed = 1.6});
  diagram.ringed = {break_ball};
  diagram.eye = {.focus = {0.88, 0.2, 0}, .azimuth = 1.35, .elevation = 0.85, .distance = 1.3};
  return diagram;
}

Diagram the_scratch() {
  Diagram diagram =
      laid_diagram(straight_pool, Diagram::Cloth::blue, {{0, {0.95, 0.38}}, {6, {1.14, 0.39}}, {11, {0.98, 0.55}}});
  const physics::Vec2 way =
      physics::Table(diagram.table).pockets()[foot_left_pocket].centre - physics::flat(diagram.balls.front().pos);
  diagram.strike = {.speed = 0.8, .azimuth = physics::angle_of(way)};
  diagram.barred = physics::cue_ball;
  diagram.eye = eye_on_the_corner(diagram);
  return diagram;
}

}  // namespace

Showcase straight_pool_showcase() {
  return {
      &straight_pool,
      phrase("Any ball, a point each"),
      straight_pool_tile,
      {{phrase("A point a ball"), phrase("Call any ball and its pocket. The first to the target wins."),
        [] {
          return called(
              potting(laid_diagram(straight_pool, Diagram::Cloth::blue,
                                   {{0, {0.88, 0.39}}, {13, {1.1, 0.49}}, {1, {1.13, 0.35}}, {6, {0.92, 0.56}}}),
                      13, {1, 6, 13}));
        }},
       {phrase("Fourteen and one"), phrase("When one ball is left, the other fourteen are racked again."),
        the_fourteen},
       {phrase("Open the rack"), phrase("Pot the last ball, send the cue ball into the rack, and run on."),
        the_break_shot},
       {phrase("Fouls"), phrase("A foul costs a point, even below zero. Three in a row cost 15 more."), the_scratch}}};
}

}  // namespace baize::games::billiards
