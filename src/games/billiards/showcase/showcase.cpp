#include "games/billiards/showcase/showcase.hpp"

#include <algorithm>
#include <cmath>

#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/showcase/examples.hpp"

namespace baize::games::billiards {
namespace {

physics::Vec2 way_between(const Diagram& diagram, physics::BallId from, physics::BallId to) {
  const auto place = [&](physics::BallId id) { return physics::ball_of(diagram.balls, id).pos; };
  return physics::flat(place(to) - place(from));
}

}  // namespace

const std::vector<Showcase>& all_showcases() {
  static const std::vector<Showcase> all = [] {
    std::vector<Showcase> joined = pool_showcases();
    joined.insert(joined.end(), {straight_pool_showcase(), snooker_showcase(), killer_showcase()});
    std::ranges::move(carom_showcases(), std::back_inserter(joined));
    return joined;
  }();
  return all;
}

Diagram racked_diagram(const Discipline& game, Diagram::Cloth cloth, std::optional<physics::TableKind> table) {
  constexpr std::uint64_t seed = 4;  // any: it only shuffles the rack
  const physics::TableKind kind = table.value_or(game.usual_table_kind());
  return {.table = kind,
          .style = {&game, true},
          .cloth = cloth,
          .balls = begin_match(physics::Table(kind), {.game = &game}, seed).balls};
}

Diagram laid_diagram(const Discipline& game, Diagram::Cloth cloth,
                     const std::map<physics::BallId, physics::Vec2>& places) {
  Diagram diagram = racked_diagram(game, cloth);
  const physics::Table table(diagram.table);
  diagram.balls.clear();
  for (const auto& [id, place] : places) put_ball(table, diagram.balls, id, place);
  return diagram;
}

Match match_at(const Diagram& diagram) {
  Match match = begin_match(physics::Table(diagram.table), rules_of(*diagram.style.game, Preset::family), 0);
  match.balls = diagram.balls;
  match.is_break = false;
  match.in_hand.reset();
  match.frame.on_colour = diagram.on_colour;
  return match;
}

physics::Strike aimed_at(const Diagram& diagram, physics::BallId ball, physics::Strike strike) {
  const physics::Vec2 way = way_between(diagram, strike.ball, ball);
  strike.azimuth = physics::angle_of(way);
  return strike;
}

physics::Strike aimed_to_score(const Diagram& diagram, physics::BallId ball, physics::Strike strike) {
  constexpr int aims_a_side = 50;
  const physics::Table table(diagram.table);
  const Match match = match_at(diagram);
  const double full = aimed_at(diagram, ball, strike).azimuth;
  const double step = 2 * table.ball_radius() / glm::length(way_between(diagram, strike.ball, ball)) / aims_a_side;
  double surest = full;
  int longest = 0;
  for (int aim = -aims_a_side, in_a_row = 0; aim <= aims_a_side; ++aim) {
    strike.azimuth = full + aim * step;
    const Played played = play(table, match, strike);
    const bool scores = table.pockets().empty() ? played.ruling.score != match.score
                                                : std::ranges::count(played.shot.balls, physics::BallState::pocketed,
                                                                     &physics::Ball::state) > 0;
    const bool keeps_own_ball = played.shot.balls.front().state == physics::BallState::on_table;
    in_a_row = scores && keeps_own_ball ? in_a_row + 1 : 0;
    if (in_a_row <= longest) continue;
    longest = in_a_row;
    surest = strike.azimuth - (in_a_row - 1) * step / 2;
  }
  strike.azimuth = surest;
  return strike;
}

void show_off(ui::GameOffer& offer, const Discipline& game) {
  const auto showcase = std::ranges::find(all_showcases(), &game, &Showcase::game);
  if (showcase == all_showcases().end()) return;
  offer.tagline = translated(showcase->tagline);
  offer.picture = thumbnail_of(offer.name, showcase->tile);
  for (const Example& step : showcase->steps) {
    offer.how_to_play.push_back({thumbnail_of(fmt::format("{}/{}", game.name, step.heading), step.diagram),
                                 std::string(translated(step.heading)), std::string(translated(step.words))});
  }
}

}  // namespace baize::games::billiards
