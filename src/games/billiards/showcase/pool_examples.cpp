#include "games/billiards/showcase/examples.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

using Cloth = Diagram::Cloth;

constexpr int foot_left_pocket = 4;

/// The far corner of the foot end, as a player sees it who stands at the side of the table.
render::Eye eye_on_the_corner(const Diagram& diagram) {
  const physics::Table table(diagram.table);
  return {.focus = {table.length() / 2 - 0.22, table.width() / 2 - 0.15, 0},
          .azimuth = 1.35,
          .elevation = 0.8,
          .distance = 0.68};
}

/// The shot that pockets a ball, by way of the first one hit.
Diagram potting(Diagram diagram, physics::BallId first, std::vector<physics::BallId> ringed) {
  diagram.strike = aimed_to_score(diagram, first, {.speed = 0.8, .height = -0.25});
  diagram.ringed = std::move(ringed);
  diagram.eye = eye_on_the_corner(diagram);
  return diagram;
}

Diagram fouling(Diagram diagram, physics::BallId wrong, std::vector<physics::BallId> on) {
  diagram.strike = aimed_at(diagram, wrong, {.speed = 0.4, .height = -0.2});
  diagram.barred = wrong;
  diagram.ringed = std::move(on);
  diagram.eye = eye_on_the_corner(diagram);
  return diagram;
}

Diagram breaking(const Discipline& game, Cloth cloth) {
  Diagram diagram = racked_diagram(game, cloth);
  diagram.strike = physics::Strike{};
  diagram.paths = false;
  const physics::Vec2 own = physics::flat(diagram.balls.front().pos);
  const physics::Vec2 rack = physics::Table(diagram.table).foot_spot();
  diagram.marks = [own, rack](render::Layer& layer, const TableView& view) {
    layer.emplace_back(render::line(view.to_glass(own), view.to_glass(rack), 3, ui::ink));
  };
  // From behind the rack, which would be a speck from behind the cue.
  diagram.eye = {.focus = {rack.x - 0.1, 0, 0.02}, .azimuth = 2.85, .elevation = 0.3, .distance = 0.7};
  return diagram;
}

Diagram eight_ball_tile() {
  Diagram diagram = laid_diagram(eight_ball, Cloth::green,
                                 {{0, {0.62, 0.225}},
                                  {8, {0.52, 0.27}},
                                  {3, {0.68, 0.46}},
                                  {9, {0.60, 0.40}},
                                  {10, {0.80, 0.30}},
                                  {5, {0.95, 0.42}},
                                  {12, {0.92, 0.55}}});
  diagram.eye = {.focus = {0.55, 0.285, 0.032}, .azimuth = 0.45, .elevation = 0.2, .distance = 0.25};
  return diagram;
}

Diagram nine_ball_tile() {
  Diagram diagram = laid_diagram(nine_ball, Cloth::red,
                                 {{9, {0.72, 0.27}},
                                  {1, {0.76, 0.345}},
                                  {2, {0.86, 0.43}},
                                  {4, {1.02, 0.52}},
                                  {6, {0.83, 0.235}},
                                  {8, {1.0, 0.33}},
                                  {5, {0.8, 0.48}}});
  diagram.eye = {.focus = {0.75, 0.285, 0.032}, .azimuth = 0.45, .elevation = 0.3, .distance = 0.25};
  return diagram;
}

Diagram blackball_tile() {
  Diagram diagram = racked_diagram(blackball, Cloth::blue);
  diagram.eye = {.focus = {physics::Table(diagram.table).foot_spot().x - 0.01, 0, 0.02},
                 .azimuth = -0.35,
                 .elevation = 0.62,
                 .distance = 0.41};
  return diagram;
}

std::vector<Example> eight_ball_steps() {
  return {
      {phrase("Break"), phrase("Hit the rack hard. The table stays open until a ball drops after the break."),
       [] { return breaking(eight_ball, Cloth::green); }},
      {phrase("Solids or stripes"), phrase("The first ball that you pot makes its group yours. Pot one, and play on."),
       [] {
         return potting(laid_diagram(eight_ball, Cloth::green,
                                     {{0, {0.88, 0.39}}, {3, {1.1, 0.49}}, {1, {1.13, 0.35}}, {10, {0.92, 0.56}}}),
                        3, {1, 3});
       }},
      {phrase("Hit your own first"), phrase("If not, or if the cue ball drops, your opponent has ball in hand."),
       [] {
         return fouling(laid_diagram(eight_ball, Cloth::green,
                                     {{0, {0.88, 0.39}}, {12, {1.04, 0.44}}, {5, {1.14, 0.55}}, {2, {1.13, 0.35}}}),
                        12, {2, 5});
       }},
      {phrase("The 8 comes last"), phrase("Clear your group, then pot the 8 where you call it. Any sooner loses."), [] {
         Diagram diagram = potting(
             laid_diagram(eight_ball, Cloth::green, {{0, {0.89, 0.38}}, {8, {1.09, 0.48}}, {13, {0.9, 0.56}}}), 8, {8});
         diagram.pocket = foot_left_pocket;
         return diagram;
       }}};
}

std::vector<Example> nine_ball_steps() {
  return {{phrase("Break"), phrase("Hit the 1, at the front of the diamond. If a ball drops, play on."),
           [] { return breaking(nine_ball, Cloth::blue); }},
          {phrase("Lowest ball first"), phrase("Always hit the lowest number first. Any ball that drops then counts."),
           [] {
             return potting(laid_diagram(nine_ball, Cloth::blue,
                                         {{0, {0.88, 0.39}}, {3, {1.1, 0.49}}, {5, {1.13, 0.35}}, {9, {0.92, 0.56}}}),
                            3, {3});
           }},
          {phrase("Fouls"), phrase("A foul gives your opponent ball in hand. Three in a row lose the rack."),
           [] {
             return fouling(laid_diagram(nine_ball, Cloth::blue,
                                         {{0, {0.88, 0.39}}, {5, {1.04, 0.44}}, {3, {1.14, 0.55}}, {9, {1.13, 0.35}}}),
                            5, {3});
           }},
          {phrase("The 9 wins"), phrase("Pot it at any time, even off the lowest ball or on the break."), [] {
             return potting(
                 laid_diagram(nine_ball, Cloth::blue, {{0, {0.89, 0.37}}, {4, {1.05, 0.45}}, {9, {1.17, 0.545}}}), 4,
                 {4});
           }}};
}

std::vector<Example> blackball_steps() {
  return {{phrase("Break"), phrase("Hit the rack hard. The table stays open until a ball drops after the break."),
           [] { return breaking(blackball, Cloth::green); }},
          {phrase("Reds or yellows"), phrase("The first ball that you pot makes its colour yours. Nothing is called."),
           [] {
             return potting(laid_diagram(blackball, Cloth::green,
                                         {{0, {0.6, 0.25}}, {3, {0.82, 0.35}}, {1, {0.85, 0.21}}, {10, {0.64, 0.42}}}),
                            3, {1, 3});
           }},
          {phrase("Hit your own first"), phrase("A foul gives your opponent a free shot, at any ball."),
           [] {
             return fouling(laid_diagram(blackball, Cloth::green,
                                         {{0, {0.6, 0.25}}, {12, {0.76, 0.3}}, {5, {0.86, 0.41}}, {2, {0.85, 0.21}}}),
                            12, {2, 5});
           }},
          {phrase("The black comes last"), phrase("Clear your colour, then pot the black. Any sooner loses."), [] {
             return potting(
                 laid_diagram(blackball, Cloth::green, {{0, {0.61, 0.24}}, {8, {0.81, 0.34}}, {13, {0.62, 0.42}}}), 8,
                 {8});
           }}};
}

}  // namespace

std::vector<Showcase> pool_showcases() {
  return {{&eight_ball, phrase("Solids or stripes, then the 8"), eight_ball_tile, eight_ball_steps()},
          {&nine_ball, phrase("Lowest first, and the 9 wins"), nine_ball_tile, nine_ball_steps()},
          {&blackball, phrase("Reds against yellows"), blackball_tile, blackball_steps()}};
}

}  // namespace baize::games::billiards
