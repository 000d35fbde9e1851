#include <cmath>

#include "core/angles.hpp"
#include "evening/tours/tour.hpp"
#include "games/billiards/options.hpp"
#include "games/billiards/screens/match_screen.hpp"

namespace baize::test {
namespace shooting_tour {

using namespace games::billiards;
using touch::Phase;

/// Eight-ball in mid-rack, with the first player on stripes.
void lay_rack(Sitting& sitting, physics::Vec2 cue_ball) {
  Visitor& visitor = sitting.visitor;
  Record record = opening_record("eight-ball", {.players = parse_players(std::span(sitting.names).first(2))});
  auto& match = std::get<Match>(record.position.game);
  match.is_break = false;
  match.in_hand.reset();
  match.groups = Groups{Group::high, Group::low};
  match.balls.clear();
  const std::map<physics::BallId, physics::Vec2> places{{0, cue_ball},      {2, {0.2, -0.25}}, {5, {-0.9, 0.35}},
                                                        {6, {0.95, 0.1}},   {7, {0.72, 0.33}}, {8, {-0.1, 0.42}},
                                                        {10, {0.62, 0.38}}, {11, {0.9, -0.4}}, {13, {-0.7, -0.3}}};
  for (const auto& [id, place] : places)
    match.balls.push_back({.id = id, .pos = {place, record.terms.parameters.ball_radius}});
  visitor.host.tabletop().set_game(std::make_unique<MatchScreen>(std::move(record), visitor.host.setup()));
  visitor.wait(0.1);
}

/// It leaves the finger down.
void slide(Visitor& visitor, GlassPoint from, GlassPoint to) {
  constexpr int steps = 6;
  visitor.contact(0, Phase::down, from);
  visitor.wait(0.1);
  for (int step = 1; step <= steps; ++step) {
    visitor.contact(0, Phase::move, from + (to - from) * (1.0 * step / steps));
    visitor.wait(0.04);
  }
}

void lose_finger(Visitor& visitor) {
  visitor.contact(0, Phase::cancel, {});
  visitor.wait(1);
}

void by_touch(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  lay_rack(sitting, {-0.35, 0});
  visitor.aim(radians(20));
  visitor.tap("Draw");
  sitting.take("aiming");

  const GlassPoint wheel = visitor.table().boxes().wheel.centre;
  slide(visitor, wheel, wheel - GlassPoint{12, 0});
  sitting.snap("aiming-lens");
  lose_finger(visitor);

  const Shooting& shooting = visitor.table().shooting();
  slide(visitor, shooting.pull_point(0), shooting.pull_point(0.64));
  sitting.snap("pulling-the-cue");
  lose_finger(visitor);
  slide(visitor, shooting.pull_point(0), shooting.pull_point(0.3));
  visitor.contact(0, Phase::move, shooting.pull_point(0));
  visitor.wait(0.1);
  sitting.snap("pull-withdrawn");
  lose_finger(visitor);

  visitor.aim(radians(-24));
  sitting.take("aiming-not-on");
  visitor.set_spin(0.2, -0.3);
  visitor.tap_on_rail("Spin");
  sitting.take("spin", Showing::card);
  visitor.tap("Close");
  visitor.tap("More");
  sitting.take("shooting-more", Showing::card);
  visitor.tap("Close");

  visitor.pull(0.3);
  sitting.snap("balls-rolling");
  visitor.wait_for_the_balls();
  visitor.wait(3);
  sitting.take("ball-in-hand");
  visitor.tap_on_rail("Take back");
  sitting.take("take-back-asked", Showing::card);
  visitor.tap("Yes");
  sitting.take("taken-back");
}

void at_every_edge(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  lay_rack(sitting, {0.3, -0.605});
  visitor.aim(radians(71));
  sitting.take("on-the-cushion");
  visitor.tap("More");
  visitor.tap("Left-handed");
  visitor.tap("Close");
  sitting.take("left-handed");
  for (const auto& [edge, name] :
       {std::pair{ui::Edge::far, "far"}, {ui::Edge::head, "head"}, {ui::Edge::foot, "foot"}}) {
    const render::Box berth = ui::Rail(visitor.host.tabletop().picture(), edge).free_berth(ui::Half::right);
    visitor.tap(ui::from_local(berth, {berth.width_mm / 2 - 10, 0}));
    sitting.take(fmt::format("controls-at-{}", name));
  }
  visitor.tap("More");
  sitting.take("more-at-foot", Showing::card);
  visitor.tap_on_rail("Spin");
  sitting.take("spin-at-foot", Showing::card);
}

void by_cue(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  lay_rack(sitting, {0.45, -0.1});
  visitor.tap("Draw");
  const double azimuth = radians(72);
  const GlassPoint along{std::cos(azimuth), std::sin(azimuth)};
  const GlassDisc ball = visitor.ball();
  const vision::CuePose pose{.tip = ball.centre - along * 30 + GlassPoint{along.y, -along.x} * (0.45 * ball.radius_mm),
                             .azimuth = azimuth,
                             .elevation = radians(9)};
  visitor.host.cue({.pose = pose, .addressing = true}, visitor.now);
  sitting.take("real-cue");
  visitor.tap_on_rail("Spin");
  sitting.take("real-cue-spin", Showing::card);
}

const bool listed =
    add_tour("shooting", by_touch) && add_tour("shooting-edges", at_every_edge) && add_tour("shooting-cue", by_cue);

}  // namespace shooting_tour
}  // namespace baize::test
