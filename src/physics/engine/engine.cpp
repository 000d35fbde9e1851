#include "physics/engine/engine.hpp"

#include <algorithm>
#include <bit>
#include <bitset>
#include <cassert>
#include <cstdint>

#include "physics/engine/impacts.hpp"
#include "physics/engine/pack.hpp"
#include "physics/engine/roots.hpp"

namespace baize::physics {
namespace {

// Balls can wedge between cushions, as two do in a pocket's mouth, and then have no room to part. An impact is futile
// if it follows the ball's last event within `same_instant`, s, or leaves it only creeping, m/s. A ball with so many
// futile rebounds in a row is wedged and is stopped, and so are the balls that it meets futilely.
constexpr double same_instant = 1e-4;
constexpr double creeping_speed = 0.02;
constexpr int max_futile_rebounds = 100;

constexpr Box nowhere{{never, never}, {-never, -never}};

bool strikes_hard(const Motion& a, const Motion& b, double radius) {
  return glm::dot(b.vel - a.vel, a.pos - b.pos) >= Pack::slowest_impact * 2 * radius && is_on_cloth(a, radius) &&
         is_on_cloth(b, radius);
}

}  // namespace

Engine::Engine(const Table& table, Shot& shot) : table_(table), parameters_(table.parameters()), shot_(shot) {
  static_assert(max_balls <= 64);
  std::uint64_t ids = 0;
  for (const Ball& ball : shot.balls) {
    if (ball.state != BallState::on_table) continue;
    assert(static_cast<std::size_t>(ball.id) < max_balls && (ids >> ball.id & 1) == 0 && "a bad or repeated id");
    ids |= std::uint64_t{1} << ball.id;
    ++count_;
  }
  for (Ball& ball : shot.balls) {
    if (ball.state != BallState::on_table) continue;
    Body& body = bodies_[std::popcount(ids & ((std::uint64_t{1} << ball.id) - 1))];
    body.ball = &ball;
    body.changes = 0;
    body.futile_rebounds = 0;
  }
}

void Engine::run(const std::optional<Strike>& strike) {
  for (int i = 0; i < count_; ++i) {
    const Ball& ball = *bodies_[i].ball;
    Motion motion{ball.pos, ball.vel, ball.spin};
    if (strike && strike->ball == ball.id) {
      motion = struck(motion, *strike, parameters_);
      record(EventKind::strike, bodies_[i], motion, strike->speed);
    }
    set_course(i, motion);
  }
  for (int i = 0; i < count_; ++i) {
    if (bodies_[i].course.phase != Phase::resting) foresee_balls(i);
  }

  while (count_ > 0) {
    const int next = static_cast<int>(std::min_element(due_.begin(), due_.begin() + count_) - due_.begin());
    if (due_[next] == never) break;
    now_ = due_[next];
    if (shot_.events.size() >= max_events) {
      cut_short();
    } else if (bodies_[next].partner != nobody) {
      meet_ball(next);
    } else if (bodies_[next].rail.t != never) {
      meet_rail(next);
    } else {
      end_phase(next);
    }
  }

  shot_.duration = shot_.events.empty() ? 0 : shot_.events.back().t;
  for (const Body& body : std::span(bodies_).first(count_)) {
    if (body.ball->state == BallState::on_table) body.ball->pos = body.course.path.pos;
    body.ball->vel = body.ball->spin = Vec3{0};
  }
}

void Engine::set_course(int index, const Motion& motion) {
  Body& body = bodies_[index];
  body.course = Course::of(motion, now_, parameters_);
  body.partner = nobody;
  ++body.changes;
  foresee_rails(body);
  due_[index] = body.until;
}

void Engine::foresee_rails(Body& body) {
  const Course& course = body.course;
  if (course.phase == Phase::resting) {
    body.until = never;
    body.reach = Box{flat(course.path.pos), flat(course.path.pos)}.grown(parameters_.ball_radius);
    return;
  }
  body.rail = table_.rails().first_contact(table_, course.path, course.end - now_);
  if (body.rail.t < at_once) body.rail.t = 0;
  body.until = std::min(course.end, now_ + body.rail.t);
  body.reach = course.path.bounds(body.until - now_).grown(parameters_.ball_radius);
}

void Engine::foresee_balls(int index) {
  Body& body = bodies_[index];
  const Path own = body.course.path.from(now_ - body.course.start);
  const double diameter = 2 * parameters_.ball_radius;
  double due = body.until;
  body.partner = nobody;

  // Which boxes meet cannot be predicted, so they are all compared first, without a branch.
  std::uint64_t near = 0;
  for (int j = count_ - 1; j >= 0; --j) near = near * 2 + (body.reach.meets(bodies_[j].reach) ? 1 : 0);
  for (near &= ~(std::uint64_t{1} << index); near != 0; near &= near - 1) {
    const int j = std::countr_zero(near);
    const Body& other = bodies_[j];
    const double horizon = std::min(due, other.until) - now_;
    if (horizon == never) continue;

    const Path theirs = other.course.path.from(now_ - other.course.start);
    const Path apart{own.pos - theirs.pos, own.vel - theirs.vel, own.half_acc - theirs.half_acc};
    if (!may_enter(apart, diameter, horizon)) continue;
    Approach approach(apart, diameter);
    approach.start_outside(diameter);
    const double wait = approach.first_entry(0, horizon);
    const double t = wait < at_once ? now_ : now_ + wait;
    if (t >= due) continue;

    due = t;
    body.partner = j;
    body.partner_changes = other.changes;
  }
  due_[index] = due;
}

void Engine::meet_ball(int index) {
  const int partner = bodies_[index].partner;
  if (bodies_[partner].changes != bodies_[index].partner_changes) {
    foresee_balls(index);
    return;
  }

  const auto [i, j] = std::minmax(index, partner);
  Motion a = bodies_[i].course.at(now_);
  Motion b = bodies_[j].course.at(now_);
  if (parameters_.springy_packs && strikes_hard(a, b, parameters_.ball_radius) && burst_pack(i)) return;
  const double speed = collide(a, b, parameters_);
  shot_.events.push_back({now_, EventKind::ball, bodies_[i].ball->id, bodies_[j].ball->id, -1, speed, {a, b}});

  const int most = std::max(bodies_[i].futile_rebounds, bodies_[j].futile_rebounds);
  const int futile_rebounds = most > 0 && is_futile(bodies_[i], a) && is_futile(bodies_[j], b) ? most : 0;
  leave_impact(i, a, futile_rebounds);
  leave_impact(j, b, futile_rebounds);
  foresee_balls(i);
  foresee_balls(j);
}

bool Engine::burst_pack(int index) {
  constexpr Motion out_of_play{Vec3{never}, Vec3{0}, Vec3{0}};
  std::array<Motion, max_balls> motions;
  for (int i = 0; i < count_; ++i) {
    motions[i] = bodies_[i].ball->state == BallState::on_table ? bodies_[i].course.at(now_) : out_of_play;
  }
  Pack pack({motions.data(), static_cast<std::size_t>(count_)}, index, parameters_);
  if (!pack.is_tight()) return false;

  std::bitset<max_balls> pushed;
  for (const Pack::Contact& contact : pack.burst()) {
    const auto [i, j] = std::minmax(contact.a, contact.b);
    const std::array after{motions[i], motions[j]};
    const double speed = contact.closing_speed;
    shot_.events.push_back({now_, EventKind::ball, bodies_[i].ball->id, bodies_[j].ball->id, -1, speed, after});
    pushed.set(i).set(j);
  }
  for (int i = 0; i < count_; ++i) {
    if (pushed[i]) leave_impact(i, motions[i], 0);
  }
  for (int i = 0; i < count_; ++i) {
    if (pushed[i]) foresee_balls(i);
  }
  return pushed.any();
}

void Engine::meet_rail(int index) {
  const Body& body = bodies_[index];
  if (body.rail.kind != EventKind::cushion) {
    leave_play(index, body.rail.kind, body.rail.place);
    return;
  }
  Motion motion = body.course.at(now_);
  const double speed = rebound(motion, body.rail.normal, parameters_);
  record(EventKind::cushion, body, motion, speed, body.rail.place);
  leave_impact(index, motion, is_futile(body, motion) ? body.futile_rebounds + 1 : 0);
  foresee_balls(index);
}

void Engine::end_phase(int index) {
  const Body& body = bodies_[index];
  Motion motion = body.course.at(now_);
  if (body.course.phase == Phase::flying) {
    const double speed = land(motion, parameters_);
    record(EventKind::cloth, body, motion, speed);
    set_course(index, motion);
  } else if (body.course.phase == Phase::sliding && glm::dot(motion.vel, motion.vel) > square(no_speed)) {
    motion.spin = {rolling_spin(flat(motion.vel), parameters_.ball_radius), motion.spin.z};
    record(EventKind::roll, body, motion);
    set_course(index, motion);
  } else {
    stop(index, motion);
  }
  foresee_balls(index);
}

void Engine::leave_play(int index, EventKind kind, int place) {
  Body& body = bodies_[index];
  const Motion motion = body.course.at(now_);
  record(kind, body, motion, glm::length(motion.vel), place);
  body.ball->pos = motion.pos;
  body.ball->state = kind == EventKind::pocket ? BallState::pocketed : BallState::off_table;
  body.reach = nowhere;
  ++body.changes;
  due_[index] = never;
}

void Engine::cut_short() {
  shot_.cut_short = true;
  for (int i = 0; i < count_; ++i) {
    const Body& body = bodies_[i];
    if (body.ball->state == BallState::on_table && body.course.phase == Phase::flying) {
      leave_play(i, EventKind::off_table, -1);
    } else if (body.ball->state == BallState::on_table && body.course.phase != Phase::resting) {
      stop(i, body.course.at(now_));
    }
    due_[i] = never;
  }
}

bool Engine::is_futile(const Body& body, const Motion& after) const {
  if (!is_on_cloth(after, parameters_.ball_radius)) return false;
  const double rim_speed_squared = square(parameters_.ball_radius) * glm::dot(flat(after.spin), flat(after.spin));
  return now_ - body.course.start < same_instant ||
         glm::dot(after.vel, after.vel) + rim_speed_squared < square(creeping_speed);
}

void Engine::leave_impact(int index, const Motion& after, int futile_rebounds) {
  bodies_[index].futile_rebounds = futile_rebounds;
  if (futile_rebounds > max_futile_rebounds) {
    stop(index, after);
  } else {
    set_course(index, after);
  }
}

void Engine::stop(int index, Motion motion) {
  motion.vel = Vec3{0};
  motion.spin = {0, 0, motion.spin.z};
  record(EventKind::stop, bodies_[index], motion);
  set_course(index, motion);
}

void Engine::record(EventKind kind, const Body& body, const Motion& after, double impact_speed, int place) {
  shot_.events.push_back({now_, kind, body.ball->id, no_ball, place, impact_speed, {after}});
}

}  // namespace baize::physics
