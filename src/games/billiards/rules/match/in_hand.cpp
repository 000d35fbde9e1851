#include <algorithm>
#include <cmath>
#include <limits>

#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/rules/match/match.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::cue_ball;
using physics::flat;
using physics::square;
using physics::Table;
using physics::Vec2;

/// A point worked out to lie on a circle may be this far inside it, m.
constexpr double rounding = 1e-9;

Area area_of(const Table& table, InHand where) {
  const Vec2 corner{table.length() / 2, table.width() / 2};
  Area area{-corner, corner};
  if (where == InHand::kitchen) area.most.x = table.head_spot().x;
  if (where == InHand::baulk) area.most.x = area.least.x + Table::blackball_baulk_share * table.length();
  if (const std::optional<physics::SnookerMarks> marks = table.snooker_marks(); marks && where == InHand::d) {
    const auto [centre, radius] = marks->d;
    area = {centre - radius, centre + Vec2{0, radius}, marks->d};
  }
  return area;
}

/// Where the cue ball's centre may be: in a rectangle or the D, and outside a circle round each other ball.
class Room {
 public:
  Room(const Table& table, const Match& match) : reach_(2 * table.ball_radius() + placing_gap) {
    const Vec2 corner = Vec2{table.length(), table.width()} / 2.0 - (table.ball_radius() + placing_gap);
    const Area area = area_of(table, *match.in_hand);
    box_ = {-corner, {std::min(corner.x, area.most.x - placing_gap), corner.y}};
    if (area.within) box_.within = {{box_.most.x, area.within->centre.y}, area.within->radius - 2 * placing_gap};
    for (const Ball& ball : match.balls) {
      if (ball.id != cue_ball) centres_.push_back(flat(ball.pos));
    }
  }

  /// The nearest point is `wanted` itself, or the nearest on one edge of the room, or where two edges meet. The
  /// balls cannot fill even the D, so there is always one.
  Vec2 nearest(Vec2 wanted) const {
    Vec2 best = box_.least;
    double least = std::numeric_limits<double>::infinity();
    for (const Vec2& candidate : candidates(wanted)) {
      const Vec2 point = brought_in(candidate);
      const double distance = glm::distance(point, wanted);
      if (distance >= least || !is_clear(point)) continue;
      least = distance;
      best = point;
    }
    return best;
  }

 private:
  Vec2 brought_in(Vec2 point) const {
    point = box_.within ? Vec2{std::min(point.x, box_.most.x), point.y} : glm::clamp(point, box_.least, box_.most);
    if (!box_.within || glm::distance(point, box_.within->centre) <= box_.within->radius) return point;
    return box_.within->centre + box_.within->radius * glm::normalize(point - box_.within->centre);
  }

  bool is_clear(Vec2 point) const {
    return std::ranges::all_of(centres_, [&](Vec2 centre) { return glm::distance(point, centre) > reach_ - rounding; });
  }

  std::vector<Vec2> candidates(Vec2 wanted) const {
    std::vector<Vec2> points{wanted};
    // Where a circle meets a line that passes `offset` from its centre, and runs along the unit vector `along`.
    const auto add_chord = [&](Vec2 centre, Vec2 offset, Vec2 along) {
      const double room = square(reach_) - glm::dot(offset, offset);
      if (room < 0) return;
      for (const double way : {1.0, -1.0}) points.push_back(centre + offset + way * std::sqrt(room) * along);
    };
    for (const Vec2& centre : centres_) {
      const bool is_dead_on = glm::distance(wanted, centre) < rounding;
      points.push_back(centre + reach_ * (is_dead_on ? Vec2{-1, 0} : glm::normalize(wanted - centre)));
      for (const Vec2& corner : {box_.least, box_.most}) {
        add_chord(centre, {corner.x - centre.x, 0}, {0, 1});
        add_chord(centre, {0, corner.y - centre.y}, {1, 0});
      }
      if (const double apart = box_.within ? glm::distance(box_.within->centre, centre) : 0; apart > 0) {
        const Vec2 inwards = (box_.within->centre - centre) / apart;
        const double to_chord = (square(apart) + square(reach_) - square(box_.within->radius)) / (2 * apart);
        add_chord(centre, to_chord * inwards, physics::left_of(inwards));
      }
      for (const Vec2& other : centres_) {
        if (&other < &centre)
          add_chord(centre, (other - centre) / 2.0, physics::left_of(glm::normalize(other - centre)));
      }
    }
    return points;
  }

  double reach_;
  Area box_{};
  std::vector<Vec2> centres_;
};

}  // namespace

bool Area::contains(Vec2 point) const {
  return glm::clamp(point, least, most) == point && (!within || glm::distance(point, within->centre) <= within->radius);
}

std::optional<Area> in_hand_area(const Table& table, const Match& match) {
  if (!match.in_hand) return std::nullopt;
  return area_of(table, *match.in_hand);
}

Match place_cue_ball(const Table& table, Match match, Vec2 wanted) {
  if (!match.awaits_stroke() || !std::isfinite(glm::length(wanted))) return match;
  if (match.in_hand) {
    put_ball(table, match.balls, cue_ball, Room(table, match).nearest(wanted));
  } else if (!match.rules.game->break_from && match.is_break) {
    put_ball(table, match.balls, shooters_ball(match), carom_opening_spot(table, wanted.y > 0));
  }
  return match;
}

void take_in_hand(const Table& table, Match& match, InHand where) {
  match.in_hand = where;
  const Area area = area_of(table, where);
  const Ball& first = match.balls.front();
  // In the D it starts between the yellow and the brown, where it has a view of the reds.
  const Vec2 start{std::min(area.most.x, table.head_spot().x) - table.ball_radius(),
                   area.within ? -area.within->radius / 2 : 0};
  const bool may_stay =
      first.id == cue_ball && (area.within ? area.contains(flat(first.pos)) : first.pos.x < area.most.x);
  const Vec2 wanted = may_stay ? flat(first.pos) : start;
  put_ball(table, match.balls, cue_ball, Room(table, match).nearest(wanted));
}

std::optional<physics::BallId> ball_to_spot(const Table& table, const Match& match) {
  if (!match.rules.game->bars_kitchen_balls || match.in_hand != InHand::kitchen || !match.awaits_stroke())
    return std::nullopt;
  const BallSet on = match.rules.game->balls_on(situation_in(match));
  const Ball* nearest = nullptr;
  for (const Ball& ball : match.balls) {
    if (on[ball.id] && (nearest == nullptr || ball.pos.x > nearest->pos.x)) nearest = &ball;
  }
  return nearest != nullptr && nearest->pos.x < table.head_spot().x ? std::optional(nearest->id) : std::nullopt;
}

Match spot_from_kitchen(const Table& table, Match match) {
  if (const std::optional<physics::BallId> ball = ball_to_spot(table, match))
    spot_balls(table, match, std::array{*ball});
  return match;
}

}  // namespace baize::games::billiards
