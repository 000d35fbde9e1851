#include <algorithm>

#include "games/billiards/rules/match/layout.hpp"
#include "games/billiards/rules/match/match.hpp"
#include "games/billiards/rules/match/sight.hpp"
#include "physics/facts.hpp"

namespace baize::games::billiards {
namespace {

using Kind = Incident::Kind;
using physics::Ball;
using physics::cue_ball;
using physics::EventKind;
using physics::flat;
using physics::Table;
using physics::Timeline;

bool are_touching(const Table& table, const Ball& a, const Ball& b) {
  return a.id != b.id && a.state == physics::BallState::on_table && b.state == physics::BallState::on_table &&
         glm::distance(flat(a.pos), flat(b.pos)) <= 2 * table.ball_radius() + touching_gap;
}

std::optional<Kind> kind_of(EventKind kind) {
  switch (kind) {
    case EventKind::strike:
      return Kind::strike;
    case EventKind::ball:
      return Kind::ball;
    case EventKind::cushion:
      return Kind::cushion;
    case EventKind::pocket:
      return Kind::pocket;
    case EventKind::off_table:
      return Kind::off_table;
    default:
      return std::nullopt;
  }
}

void add_events(std::vector<Incident>& incidents, const Table& table, const physics::Shot& shot,
                const Timeline& timeline) {
  for (const physics::Event& event : shot.events) {
    const std::optional<Kind> kind = kind_of(event.kind);
    if (!kind || physics::is_frozen(table, timeline, event)) continue;
    const physics::Vec3& pos = event.after[0].pos;
    incidents.push_back({.kind = *kind,
                         .ball = event.ball,
                         .other = event.other,
                         .pocket = kind == Kind::pocket ? event.place : -1,
                         .t = event.t,
                         .place = flat(kind == Kind::ball ? (pos + event.after[1].pos) / 2.0 : pos)});
  }
}

void add_crossings(std::vector<Incident>& incidents, const Table& table, const Timeline& timeline, const Ball& ball) {
  for (const double t : physics::crossings(timeline, ball.id, table.head_spot().x)) {
    incidents.push_back({.kind = Kind::head_string, .ball = ball.id, .t = t});
  }
  // The whole ball is over the centre line when its middle is a radius into the half where it did not start.
  const double beyond = ball.pos.x > 0 ? -table.ball_radius() : table.ball_radius();
  if (const auto found = physics::crossings(timeline, ball.id, beyond); !found.empty()) {
    incidents.push_back({.kind = Kind::centre_line, .ball = ball.id, .t = found.front()});
  }
}

void add_pool_facts(Situation& situation, const Table& table, const Match& match, const Timeline& timeline) {
  for (const Ball& ball : match.balls) add_crossings(situation.incidents, table, timeline, ball);
  for (const physics::Jump& jump : physics::jumps(table, timeline, cue_ball)) {
    const physics::Vec2 place = flat(timeline.ball_at(jump.over, jump.t).pos);
    situation.incidents.push_back({.kind = Kind::jump, .other = jump.over, .t = jump.t, .place = place});
  }
  std::ranges::stable_sort(situation.incidents, {}, [](const Incident& incident) { return *incident.t; });
}

void add_carom_facts(Situation& situation, const Table& table, const physics::Shot& shot) {
  for (const Ball& a : shot.balls) {
    for (const Ball& b : shot.balls) {
      if (a.id < b.id && are_touching(table, a, b)) situation.touching_after.push_back({a.id, b.id});
    }
  }
}

}  // namespace

Situation situation_in(const Match& match) {
  BallSet on_table;
  for (const Ball& ball : match.balls) on_table[ball.id] = ball.id != cue_ball;
  return {.game = match.rules.game,
          .options = match.rules.options,
          .turn = match.turn,
          .is_break = match.is_break,
          .on_table = on_table,
          .groups = match.groups,
          .in_hand = match.in_hand,
          .fouls = match.fouls,
          .may_push = match.may_push,
          .free_shot = match.free_shot,
          .frame = match.frame,
          .opener = match.breaker,
          .score = match.score,
          .target = match.rules.target};
}

std::vector<physics::BallId> touching_balls(const Table& table, const Match& match) {
  std::vector<physics::BallId> ids;
  const auto own = std::ranges::find(match.balls, shooters_ball(match), &Ball::id);
  for (const Ball& ball : match.balls) {
    if (own != match.balls.end() && are_touching(table, *own, ball)) ids.push_back(ball.id);
  }
  return ids;
}

Situation situation_before(const Table& table, const Match& match) {
  Situation situation = situation_in(match);
  situation.touching = set_of(touching_balls(table, match));
  if (!situation.game->has_pockets()) return situation;
  for (const Ball& ball : match.balls) {
    situation.in_kitchen[ball.id] = ball.id != cue_ball && ball.pos.x < table.head_spot().x;
  }
  if (situation.game->minds_snookers) {
    BallSet on = situation.game->balls_on(situation);
    if (situation.game->nominates()) on |= situation.game->nominable(situation);  // a free ball could be on
    situation.full_ball = sees_full_ball(table, match.balls, match.balls.front(), on);
    situation.snookered = !situation.full_ball && is_snookered(table, match.balls, match.balls.front(), on);
  }
  return situation;
}

Situation report_of(const Table& table, const Match& match, const Call& call, const physics::Shot& shot,
                    const Timeline& timeline) {
  Situation situation = situation_before(table, match);
  const bool needs_ball = call.kind == Call::Kind::pot || call.kind == Call::Kind::nominate;
  if (!needs_ball || (call.ball >= 0 && call.ball < situation.game->ball_count)) situation.call = call;
  add_events(situation.incidents, table, shot, timeline);
  if (!situation.game->has_pockets()) {
    add_carom_facts(situation, table, shot);
  } else {
    add_pool_facts(situation, table, match, timeline);
  }
  return situation;
}

}  // namespace baize::games::billiards
