#include "games/billiards/match/first_contact.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

#include "games/billiards/rules/match/sight.hpp"

namespace baize::games::billiards {

std::vector<physics::BallId> balls_to_play_away_from(const physics::Table& table, const Match& match) {
  const Discipline& game = *match.rules.game;
  if (!(game.minds_snookers || game.own_balls) || match.lag || match.in_hand || !match.awaits_stroke()) return {};
  return touching_balls(table, match);
}

std::vector<physics::BallId> balls_not_on(const physics::Table& table, const Match& match, const Call& call) {
  if (match.lag || call.kind == Call::Kind::push_out) return {};
  const Discipline& game = *match.rules.game;
  const BallSet touching = set_of(balls_to_play_away_from(table, match));
  const BallSet on = call.kind == Call::Kind::nominate ? only(call.ball) : set_of(balls_on(match));
  if ((touching & on).any()) return ids_in(touching);  // that counts as hitting it, so he may go on to any other
  const bool from_the_kitchen = game.bars_kitchen_balls && match.in_hand == InHand::kitchen;
  std::vector<physics::BallId> others;
  for (const physics::Ball& ball : match.balls) {
    if (!on[ball.id] || (from_the_kitchen && ball.pos.x < table.head_spot().x)) others.push_back(ball.id);
  }
  return others;
}

double opening_aim(const physics::Table& table, const Match& match) {
  const physics::Ball& own = physics::ball_of(match.balls, shooters_ball(match));
  const auto way_to = [&](physics::BallId id) {
    return physics::flat(physics::ball_of(match.balls, id).pos - own.pos);
  };
  const std::vector<physics::BallId> on = balls_on(match);
  // From a ball's centre, in radii: only an edge of it may be in view.
  constexpr std::array offsets{0.0, 0.8, -0.8, 1.5, -1.5, 1.9, -1.9};
  physics::Vec2 way{1, 0};
  std::optional<std::tuple<bool, double, double>> easiest;
  for (const physics::BallId id : on) {
    for (const double radii : offsets) {
      const physics::Vec2 line =
          way_to(id) + radii * table.ball_radius() * physics::left_of(glm::normalize(way_to(id)));
      const std::optional<Sighting> seen = first_in_line(table, match.balls, own, glm::normalize(line));
      const bool is_hidden = !seen || !std::ranges::binary_search(on, seen->ball.id);
      const std::tuple hardness{is_hidden, std::abs(radii), glm::length(way_to(id))};
      if (easiest && *easiest <= hardness) continue;
      easiest = hardness;
      way = line;
    }
  }
  for (const physics::BallId id : balls_to_play_away_from(table, match)) {
    if (glm::dot(way, way_to(id)) > 0) way = -way_to(id);
  }
  return physics::angle_of(way);
}

}  // namespace baize::games::billiards
