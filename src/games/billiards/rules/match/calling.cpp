#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/billiards/rules/match/escape.hpp"
#include "games/billiards/rules/match/match.hpp"
#include "games/billiards/rules/match/sight.hpp"

namespace baize::games::billiards {
namespace {

using physics::BallId;
using physics::flat;
using physics::Table;
using physics::Vec2;

/// A ball sent this far wide of a pocket, rad, was still meant for it: 8 degrees, which is more than throw accounts
/// for.
constexpr double widest_miss = 8 * std::numbers::pi / 180;

/// A plain shot, or a combination of two balls. Anything longer is not obvious.
constexpr int longest_chain = 2;

/// An aim that may mean either of two pots is tried at this many speeds of the cue, between these two, m/s.
constexpr int trial_speeds = 13;
constexpr double softest_trial = 1;
constexpr double firmest_trial = 4;

/// The pocket that a ball is sent most nearly at, if it is near enough.
std::optional<int> pocket_ahead(const Table& table, Vec2 from, Vec2 direction) {
  std::optional<int> best;
  double least = std::numbers::pi;
  for (int index = 0; index < std::ssize(table.pockets()); ++index) {
    const physics::Pocket& pocket = table.pockets()[index];
    const double distance = glm::distance(pocket.centre, from);
    const double angle = std::acos(std::clamp(glm::dot(pocket.centre - from, direction) / distance, -1.0, 1.0));
    if (angle >= least || angle > widest_miss + std::atan(pocket.radius / distance)) continue;
    least = angle;
    best = index;
  }
  return best;
}

bool drops(const physics::Shot& shot, const Call& pot) {
  return std::ranges::any_of(shot.events, [&](const physics::Event& event) {
    return event.kind == physics::EventKind::pocket && event.ball == pot.ball && event.place == pot.pocket;
  });
}

/// Whether the ball sets off towards the pocket as it is struck, or from either of the next two things that it meets.
bool is_sent_towards(const Table& table, const physics::Shot& shot, const Call& pot) {
  int legs_left = 3;
  for (const physics::Event& event : shot.events) {
    const bool turns = event.kind == physics::EventKind::ball || event.kind == physics::EventKind::cushion;
    if (!turns || (event.ball != pot.ball && event.other != pot.ball)) continue;
    const physics::Motion& motion = event.after.at(event.ball == pot.ball ? 0 : 1);
    const Vec2 way = flat(motion.vel);
    if (way != Vec2{0} && pocket_ahead(table, flat(motion.pos), glm::normalize(way)) == pot.pocket) return true;
    if (--legs_left == 0) break;
  }
  return false;
}

/// An aim that passes a ball by less than this, m, was still meant for it: a thin hit that is a little off.
constexpr double near_miss = 0.02;

/// The ball that an aim is meant for: the first on its line, one that the line just misses, or else the first that
/// the cue ball would reach off the cushions.
std::optional<BallId> ball_meant(const Table& table, const Match& match, physics::Strike strike, BallSet wanted) {
  const physics::Ball& cue = match.balls.front();
  const Vec2 aim = physics::towards(strike.azimuth);
  const std::optional<Sighting> hit = first_in_line(table, match.balls, cue, aim);
  if (hit && wanted[hit->ball.id]) return hit->ball.id;

  std::optional<BallId> passed;
  double least = 2 * table.ball_radius() + near_miss;
  for (const physics::Ball& ball : match.balls) {
    const Vec2 apart = flat(ball.pos - cue.pos);
    const double along = glm::dot(apart, aim);
    const double aside = std::abs(glm::dot(apart, physics::left_of(aim)));
    const bool is_beyond = hit && along > glm::distance(hit->contact, flat(cue.pos)) + 2 * table.ball_radius();
    if (!wanted[ball.id] || along <= aside || is_beyond || aside >= least) continue;
    least = aside;
    passed = ball.id;
  }
  if (passed || hit) return passed;

  strike.ball = cue.id;
  strike.speed = std::max(strike.speed, softest_trial);
  return first_ball_hit(physics::simulate(table, match.balls, strike));
}

std::optional<Call> obvious_nomination(const Table& table, const Match& match, const physics::Strike& strike) {
  const Situation situation = situation_in(match);
  const BallSet nominable = match.rules.game->nominable(situation);
  if (nominable.none()) return std::nullopt;
  const BallSet playable = nominable | match.rules.game->balls_on(situation);
  std::optional<BallId> ball = ball_meant(table, match, strike, playable);
  if (!ball || !playable[*ball]) {  // he is playing away, which counts as hitting a ball that he touches and names
    const std::vector<BallId> touching = touching_balls(table, match);
    const auto named = std::ranges::find_if(touching, [&](BallId id) { return nominable[id]; });
    if (named != touching.end()) ball = *named;
  }
  return ball && nominable[*ball] ? std::optional(Call{Call::Kind::nominate, *ball}) : std::nullopt;
}

bool is_in_play(const Match& match) { return match.awaits_stroke() && !match.lag; }

}  // namespace

CallNeeded call_needed(const Match& match) {
  const std::vector<BallId> callable = callable_balls(match);
  if (callable.empty()) return CallNeeded::none;
  return callable.size() == 1 && callable.front() == match.rules.game->last_ball ? CallNeeded::last_ball
                                                                                 : CallNeeded::any;
}

std::vector<BallId> callable_balls(const Match& match) {
  const Discipline& game = *match.rules.game;
  if (!game.calls_shots() || !is_in_play(match) || match.rules.options.calls == Calls::none) return {};
  return ids_in(game.callable(situation_in(match)));
}

std::vector<BallId> nominable_balls(const Match& match) {
  const Discipline& game = *match.rules.game;
  return game.nominates() && is_in_play(match) ? ids_in(game.nominable(situation_in(match))) : std::vector<BallId>{};
}

std::optional<Call> obvious_call(const Table& table, const Match& match, const physics::Strike& strike) {
  if (match.rules.game->nominates() && is_in_play(match)) return obvious_nomination(table, match, strike);
  const std::vector<BallId> callable = callable_balls(match);
  if (callable.empty()) return std::nullopt;

  const Vec2 aim = physics::towards(strike.azimuth);
  std::optional<Sighting> hit = first_in_line(table, match.balls, match.balls.front(), aim);
  for (int chain = 0; hit && chain < longest_chain; ++chain) {
    const physics::Ball ball = hit->ball;
    const Vec2 direction = glm::normalize(flat(ball.pos) - hit->contact);
    hit = first_in_line(table, match.balls, ball, direction);
    if (hit) continue;
    const std::optional<int> pocket = pocket_ahead(table, flat(ball.pos), direction);
    if (pocket && std::ranges::binary_search(callable, ball.id)) return Call{Call::Kind::pot, ball.id, *pocket};
  }
  return std::nullopt;
}

bool may_be_meant(const Table& table, const Match& match, physics::Strike strike, const Call& pot) {
  const std::optional<Call> obvious = obvious_call(table, match, strike);
  if (!obvious || obvious == pot) return true;
  const physics::Shot as_lined_up = physics::simulate(table, match.balls, strike);
  if (drops(as_lined_up, *obvious)) return false;
  if (drops(as_lined_up, pot)) return true;

  // The stroke may yet have any speed, on which throw and the angle off a cushion depend.
  int plain = 0;
  int made = 0;
  bool sent = false;
  for (int trial = 0; trial < trial_speeds; ++trial) {
    strike.speed = std::lerp(softest_trial, firmest_trial, trial / (trial_speeds - 1.0));
    const physics::Shot shot = physics::simulate(table, match.balls, strike);
    if (drops(shot, *obvious)) {
      ++plain;
    } else if (drops(shot, pot)) {
      ++made;
    }
    sent = sent || is_sent_towards(table, shot, pot);
  }
  return plain + made > 0 ? made >= plain : sent;
}

std::optional<BallId> ball_aimed_at(const Table& table, const Match& match, const physics::Strike& strike) {
  const auto hit = first_in_line(table, match.balls, match.balls.front(), physics::towards(strike.azimuth));
  const bool callable = hit && std::ranges::binary_search(callable_balls(match), hit->ball.id);
  return callable ? std::optional(hit->ball.id) : std::nullopt;
}

bool may_call_safety(const Match& match) {
  return match.rules.game->calls_safeties && is_in_play(match) && !match.is_break;
}

bool may_push_out(const Match& match) { return match.may_push && match.awaits_stroke(); }

}  // namespace baize::games::billiards
