#include "games/billiards/computer/evaluation.hpp"

#include <algorithm>

namespace baize::games::billiards::computer {
namespace {

using physics::BallId;
using physics::cue_ball;
using physics::square;
using physics::Vec2;

// The weights in this file are estimates, checked only by how the computer then plays.

/// The cosine of the thinnest cut worth trying, 80 degrees.
constexpr double thinnest = 0.17;
/// Throw varies with speed and spin by about this, rad.
constexpr double throw_error = 0.004;
/// A shot that must also find position has less than the whole pocket.
constexpr double usable_share = 0.85;

// The position that can be expected on a ball some shots from now: m away, and the cosine of the cut.
constexpr double usual_distance = 0.45;
constexpr double usual_fullness = 0.85;

// The chance of winning without running out, for a player who can see a ball and for one who cannot.
constexpr double chance_in_a_fight = 0.42;
constexpr double chance_when_snookered = 0.3;

bool sees_a_ball(const Layout& layout, Mask on) {
  const Vec2 cue = layout.at(cue_ball);
  for (Mask rest = on; rest != 0; rest = but_lowest(rest)) {
    const Vec2 apart = layout.at(lowest(rest)) - cue;
    const double distance = glm::length(apart);
    const Vec2 edge = 0.7 * layout.diameter() / distance * physics::left_of(apart);
    for (const Vec2 line : {apart + edge, apart - edge}) {
      const double length = distance - 0.7 * layout.diameter();
      if (layout.in_the_way(cue, glm::normalize(line), length, ~(on | bit(cue_ball))) == 0) return true;
    }
  }
  return false;
}

}  // namespace

Evaluation::Evaluation(const physics::Table& table, const Hand& hand)
    : pockets_(table),
      corner_(Vec2{table.length(), table.width()} / 2.0 - table.ball_radius()),
      heading_error_(heading_error(hand)) {}

double Evaluation::ease(const Layout& layout, const Lane& lane, double distance, double fullness) const {
  const double error_squared = square(heading_error_ * distance / (layout.diameter() * fullness)) + square(throw_error);
  const double deviations_squared = square(usable_share * lane.leeway) / error_squared;
  // Pólya's approximation to the normal integral.
  return deviations_squared > 12 ? 1 : std::sqrt(1 - std::exp(-2 / std::numbers::pi * deviations_squared));
}

Pot Evaluation::pot_along(const Layout& layout, Vec2 cue, BallId ball, const Lane& lane) const {
  Pot pot{.ball = ball, .lane = lane};
  const Vec2 path = layout.ghost(ball, lane.direction) - cue;
  const double ahead = glm::dot(path, lane.direction);
  if (lane.leeway <= 0 || ahead <= 0) return pot;
  const double distance = glm::length(path);
  pot.fullness = ahead / distance;
  const Mask others = ~(bit(cue_ball) | bit(ball));
  if (pot.fullness < thinnest || layout.in_the_way(layout.at(ball), lane.direction, lane.length, others) != 0 ||
      layout.in_the_way(cue, path / distance, distance, others) != 0) {
    return pot;
  }
  pot.ease = ease(layout, lane, distance, pot.fullness);
  return pot;
}

Pot Evaluation::pot(const Layout& layout, Vec2 cue, BallId ball, int pocket) const {
  Pot found = pot_along(layout, cue, ball, pockets_.lane(layout.at(ball), pocket));
  found.pocket = pocket;
  return found;
}

/// How freely the cue ball can come at a ball: from straight behind, and from 35 degrees to either side.
double Evaluation::room_behind(const Layout& layout, BallId ball, const Lane& lane, Mask obstacles) const {
  constexpr double run_up = 0.15;
  constexpr std::array worth{0.6, 0.94, 0.985, 1.0};
  const Vec2 ghost = layout.ghost(ball, lane.direction);
  const Vec2 aside = 0.574 * physics::left_of(lane.direction);
  std::size_t open = 0;
  for (const Vec2 back : {-lane.direction, aside - 0.819 * lane.direction, -aside - 0.819 * lane.direction}) {
    const Vec2 start = ghost + run_up * back;
    const bool is_on_cloth = std::abs(start.x) < corner_.x + 0.01 && std::abs(start.y) < corner_.y + 0.01;
    // From a little ahead of the ghost, so that a ball which overlaps it is seen.
    if (is_on_cloth && layout.in_the_way(ghost - 0.02 * back, back, run_up, obstacles) == 0) ++open;
  }
  return worth[open];
}

/// The chance of pocketing a ball later in the run, when the balls in `gone` may have been cleared from its way.
double Evaluation::ease_in_its_turn(const Layout& layout, BallId ball, std::span<const Lane> lanes, Mask gone) const {
  const Mask others = ~(bit(cue_ball) | bit(ball));
  double best = 0;
  double second = 0;
  for (const Lane& lane : lanes) {
    if (lane.leeway < 0.015) continue;
    const Mask blockers = layout.in_the_way(layout.at(ball), lane.direction, lane.length, others);
    if ((blockers & ~gone) != 0) continue;
    double chance = ease(layout, lane, usual_distance, usual_fullness) * (blockers != 0 ? 0.93 : 1);
    if (chance <= second) continue;
    chance *= room_behind(layout, ball, lane, others & ~gone);
    second = std::max(second, std::min(best, chance));
    best = std::max(best, chance);
  }
  return best * (0.96 + 0.035 * second);
}

/// The chance of pocketing a ball from where the cue ball lies, and of keeping control of it.
double Evaluation::ease_now(const Layout& layout, BallId ball, std::span<const Lane> lanes, bool is_last) const {
  double best = 0;
  for (const Lane& lane : lanes) {
    const Pot pot = pot_along(layout, layout.at(cue_ball), ball, lane);
    const double too_thin = (is_last ? 0.1 : 0.3) * square(1 - pot.fullness);
    const double too_straight = !is_last && pot.fullness > 0.993 ? 0.025 : 0;
    best = std::max(best, pot.ease * (1 - too_thin - too_straight));
  }
  return best;
}

/// The ease of the first shot, times that of every other ball in its turn. So it pays to take awkward balls early.
double Evaluation::chance_to_run(const Layout& layout, const Clearance& run, bool in_hand) const {
  const Mask balls = run.all.to_ullong();
  const int count = std::popcount(balls);
  // A ball with no pocket may yet be banked, or knocked free by one of the shots before it.
  const double when_tied = 0.35 + 0.04 * count;
  double all = 1;
  double best_start = 0;
  double no_start = 1;
  for (Mask rest = balls; rest != 0; rest = but_lowest(rest)) {
    const BallId ball = lowest(rest);
    std::array<Lane, 6> lanes;
    for (int pocket = 0; pocket < pockets_.count(); ++pocket) lanes.at(pocket) = pockets_.lane(layout.at(ball), pocket);
    const Mask gone = run.in_order ? balls & (bit(ball) - 1) : balls & ~bit(black_ball);
    const double open = ease_in_its_turn(layout, ball, lanes, gone);
    const double later = when_tied + (1 - when_tied) * open;
    all *= later;
    if (!run.on[ball]) continue;
    const double now = in_hand ? std::sqrt(open) : ease_now(layout, ball, lanes, count == 1);
    best_start = std::max(best_start, now * std::sqrt(now) / later);
    no_start *= 1 - 0.6 * now;
  }
  // A choice of first shots is worth a little, and with none there may be a bank.
  const double choice = count > 2 && !run.in_order ? 1 - 0.08 * no_start : 1;
  return std::min(all * (0.1 + 0.9 * best_start) * choice, 1.0);
}

double Evaluation::chance_to_win(const Layout& layout, const Visit& visit) const {
  const Mask balls = layout.balls() & ~bit(cue_ball);
  const bool in_hand = visit.in_hand || (layout.balls() & bit(cue_ball)) == 0;
  const Clearances ways = visit.game->tactics.clearances(balls, visit.group);
  double runs = ways.front() ? 0 : 1;
  Mask on = 0;
  for (const std::optional<Clearance>& way : ways) {
    if (!way) continue;
    on |= way->on.to_ullong();
    runs = std::max(runs, chance_to_run(layout, *way, in_hand));
  }
  const double otherwise = in_hand || sees_a_ball(layout, on) ? chance_in_a_fight : chance_when_snookered;
  // Short of 1, so that winning now is always better.
  return 0.99 * (runs + (1 - runs) * (otherwise + (in_hand ? 0.1 : 0)));
}

double Evaluation::carom_promise(const Layout& layout, const Discipline& game, BallId own) const {
  const Mask others = layout.balls() & ~bit(own);
  if (std::popcount(others) < 2) return 0;
  const Vec2 cue = layout.at(own);
  const Vec2 a = layout.at(lowest(others));
  const Vec2 b = layout.at(lowest(but_lowest(others)));
  const double nearest = std::min(glm::distance(cue, a), glm::distance(cue, b));
  return nearest < 1.2 * layout.diameter() ? 0 : game.tactics.promise(cue, a, b, corner_);
}

}  // namespace baize::games::billiards::computer
