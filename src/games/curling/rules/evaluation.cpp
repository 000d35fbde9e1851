#include <algorithm>
#include <cmath>

#include "games/curling/rules/skill.hpp"

namespace baize::games::curling {
namespace {

// The weights in this file are judgement, not fitted to games.

constexpr double hammer_points = 0.8;  // under one, so that a blank end is better than scoring a single
constexpr double point_worth = 0.01;   // so that a game that is won or lost is still played properly

/// Between ends.
double chance(int lead, int ends_left, bool has_hammer) {
  const double margin = point_worth * lead;
  if (ends_left <= 0 && lead != 0) return (lead > 0 ? 1 : 0) + margin;
  const double edge = lead + (has_hammer ? hammer_points : -hammer_points);
  return 1 / (1 + std::exp(-edge / (0.8 * std::sqrt(std::max(ends_left, 1))))) + margin;
}

/// From 0 to 1: how hard a stone is to take out, behind a guard or frozen to a rival.
double shelter(const Match& match, const Stone& stone) {
  const double diameter = 2 * match.sheet.stone_radius;
  double best = 0;
  for (const Stone& other : match.stones) {
    const Vec2 apart = (other.pos - stone.pos) / diameter;
    const bool guards = apart.x < -3;
    const bool backs = other.team != stone.team && apart.x > 0 && apart.x < 1.6;
    if (guards || backs) best = std::max(best, 1 - std::abs(apart.y) / 1.2);
  }
  return best;
}

/// In points, to its own team.
double worth(const Match& match, const Measure& line) {
  const Sheet& sheet = match.sheet;
  const int left = 2 * match.rules.stones - match.thrown;
  const double early = std::min(1.0, (left - 1) / 6.0);
  if (!line.in_house) {
    if (!in_guard_zone(sheet, line.stone)) return 0;
    // The hammer wants the middle open and cover at the sides; the other team wants the middle shut.
    const bool central = std::abs(line.stone.pos.y) < 0.6;
    return early * (central == (line.stone.team != match.hammer) ? 0.25 : 0.03);
  }
  const double nearness = 1 - line.distance / (Sheet::house_radius + sheet.stone_radius);
  const double lying = 0.2 + 0.3 * nearness + (line.counts ? 0.4 - 0.2 * early : 0);
  const double behind_tee = line.stone.pos.x > sheet.tee().x + sheet.stone_radius ? 0.85 : 1;
  return lying * behind_tee * (1 + 0.8 * shelter(match, line.stone));
}

}  // namespace

double evaluation(const Match& match, int team) {
  const auto score = match.score();
  const int lead = team == 0 ? score[0] - score[1] : score[1] - score[0];
  const int ends_left = match.rules.ends - int(match.ends.size());
  if (match.end_is_over()) return chance(lead, ends_left, next_end(match).hammer == team);

  const bool has_hammer = match.hammer == team;
  double expected = has_hammer ? hammer_points : -hammer_points;
  for (const Measure& line : measure(match.sheet, match.stones)) {
    expected += (line.stone.team == team ? 1 : -1) * worth(match, line);
  }

  // The end's points are spread about that, more widely on crowded ice. So a leader clears it and a loser fills it.
  const double spread = 0.8 + 0.04 * (2 * match.rules.stones - match.thrown) + 0.06 * double(match.stones.size());
  const int likeliest = int(std::lround(expected));
  double sum = 0;
  double weights = 0;
  for (int points = likeliest - 5; points <= likeliest + 5; ++points) {
    const double off = (points - expected) / spread;
    const double weight = std::exp(-off * off / 2);
    sum += weight * chance(lead + points, ends_left - 1, points == 0 ? has_hammer : points < 0);
    weights += weight;
  }
  return sum / weights;
}

}  // namespace baize::games::curling
