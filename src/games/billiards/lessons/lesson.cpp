#include "games/billiards/lessons/lesson.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/angles.hpp"
#include "core/decimal.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::billiards {
namespace {

using physics::Vec2;
using Preparation = LessonStep::Preparation;
using Wanted = LessonStep::Shot;

constexpr physics::BallId yellow_ball = 1;
constexpr int far_right_pocket = 4;  // as it is seen from the near edge
constexpr double lesson_ball_radius = physics::Parameters{}.ball_radius;
constexpr double plain_spin = 0.15;          // ball radii from the centre, beyond which the ball is seen to take spin
constexpr double fastest_soft_stroke = 1.5;  // m/s; a cue that is any faster is hard to stop above the glass

physics::Ball ball_at(physics::BallId id, Vec2 place) { return {.id = id, .pos = {place, lesson_ball_radius}}; }

/// The yellow ball `to_pocket` m from the far right corner, and the cue ball `to_ball` m from meeting it at that cut.
LessonStep with_pot(LessonStep step, double to_pocket, double to_ball, double cut_deg) {
  const physics::Table table(step.drill.table);
  const Vec2 mouth = Vec2{table.length(), table.width()} / 2.0 - lesson_ball_radius;
  const double way_in = radians(42);
  const Vec2 yellow = mouth - to_pocket * physics::towards(way_in);
  step.azimuth = way_in - radians(cut_deg);
  const Vec2 white =
      yellow - 2 * lesson_ball_radius * physics::towards(way_in) - to_ball * physics::towards(step.azimuth);
  step.drill.balls = {ball_at(physics::cue_ball, white), ball_at(yellow_ball, yellow)};
  step.drill.goal = Goal{.pot = yellow_ball, .pocket = far_right_pocket};
  return step;
}

/// The cue ball alone, to be sent across the table.
LessonStep with_cue_ball(LessonStep step, double azimuth_deg) {
  step.azimuth = radians(azimuth_deg);
  step.drill.balls = {ball_at(physics::cue_ball, {0.55, -0.1})};
  step.drill.goal = Goal{};
  return step;
}

/// The cue ball starts out of position, and the ring is where it was.
LessonStep in_hand(LessonStep step) {
  constexpr double ring_radius = 0.1;
  const Vec2 place = physics::flat(step.drill.balls.front().pos);
  step.drill.goal->rest = {.centre = place, .radius = ring_radius};
  step.drill.balls.front() = ball_at(physics::cue_ball, {0.95, -0.35});
  return step;
}

std::vector<LessonStep> touch_lesson() {
  constexpr std::string_view pull = phrase("Pull the cue back, and let go");
  return {with_pot({.preparation = Preparation::aim,
                    .prepare = phrase("Tap the yellow ball to aim"),
                    .shot = Wanted::pot,
                    .shoot = pull,
                    .praise = phrase("Your first pot"),
                    .error = radians(-35)},
                   0.2, 0.55, 14),
          with_pot({.preparation = Preparation::fine_aim,
                    .prepare = phrase("Slide the wheel until the line meets the pocket"),
                    .shot = Wanted::pot,
                    .shoot = pull,
                    .praise = phrase("Dead on"),
                    .guide = GuideLength::paths,
                    .error = radians(0.7)},
                   0.4, 0.8, 22),
          with_pot({.preparation = Preparation::follow,
                    .prepare = phrase("Choose follow"),
                    .shot = Wanted::run_on,
                    .shoot = phrase("Shoot, and watch the white run on"),
                    .praise = phrase("That is follow"),
                    .guide = GuideLength::paths},
                   0.55, 0.35, 6),
          with_pot({.preparation = Preparation::draw,
                    .prepare = phrase("Choose draw"),
                    .shot = Wanted::come_back,
                    .shoot = phrase("Shoot firmly, and watch the white come back"),
                    .praise = phrase("That is draw"),
                    .guide = GuideLength::paths},
                   0.45, 0.14, 0),
          in_hand(with_pot({.preparation = Preparation::ball_in_hand,
                            .prepare = phrase("Ball in hand: drag the white into the ring"),
                            .shot = Wanted::pot,
                            .shoot = phrase("Now aim, and pot the yellow"),
                            .praise = phrase("All your own work")},
                           0.14, 0.45, 0))};
}

std::vector<LessonStep> cue_lesson() {
  return {with_cue_ball({.preparation = Preparation::address,
                         .prepare = phrase("Point your cue at the white until its line turns solid"),
                         .praise = phrase("Lined up")},
                        60),
          with_cue_ball({.shot = Wanted::soft,
                         .shoot = phrase("Push the tip gently through the ball"),
                         .praise = phrase("A soft touch")},
                        60),
          with_pot(
              {.shot = Wanted::pot, .shoot = phrase("Line up, and pot the yellow"), .praise = phrase("Your first pot")},
              0.14, 0.55, 0),
          with_cue_ball({.preparation = Preparation::side,
                         .prepare = phrase("Point at one side of the white"),
                         .shot = Wanted::with_side,
                         .shoot = phrase("Strike, and watch it turn off the cushion"),
                         .praise = phrase("That is side"),
                         .guide = GuideLength::paths},
                        90)};
}

/// Half a turn about the table's centre.
void turn_round(LessonStep& step) {
  constexpr int last_pocket = 5;
  for (physics::Ball& ball : step.drill.balls) ball = ball_at(ball.id, -physics::flat(ball.pos));
  Goal& goal = *step.drill.goal;
  if (goal.pocket) goal.pocket = last_pocket - *goal.pocket;
  if (goal.rest) goal.rest->centre *= -1;
  step.azimuth -= radians(180);
}

/// How far the cue ball goes along its line after meeting a ball, until it stops or meets anything else, m.
std::optional<double> run_after_contact(const Turn& turn) {
  using enum physics::EventKind;
  const std::vector<physics::Event>& events = turn.shot.events;
  const auto contact = std::ranges::find(events, ball, &physics::Event::kind);
  if (contact == events.end()) return std::nullopt;
  const physics::Vec3 from = contact->after.at(contact->ball == physics::cue_ball ? 0 : 1).pos;
  const auto end = std::find_if(contact, events.end(), [](const physics::Event& event) {
    return event.ball == physics::cue_ball && (event.kind == cushion || event.kind == pocket || event.kind == stop);
  });
  return end == events.end() ? 0
                             : glm::dot(physics::flat(end->after[0].pos - from), physics::towards(turn.strike.azimuth));
}

bool pots_at_any_pace(const LessonStep& step, const physics::Table& table, physics::Strike strike) {
  return std::ranges::all_of(std::array{1.2, 2.0, 4.0}, [&](double speed) {
    strike.speed = speed;
    const physics::Shot shot = physics::simulate(table, step.drill.balls, strike);
    return shot.balls.back().state == physics::BallState::pocketed;
  });
}

/// A shot in which nothing got as far as a cushion lacked only pace.
std::string why_it_failed(const Turn& turn) {
  const bool met_cushion = std::ranges::count(turn.shot.events, physics::EventKind::cushion, &physics::Event::kind) > 0;
  return met_cushion ? tr("Missed. Check the line, and try again.") : tr("Too soft. Try again, a little harder.");
}

std::optional<std::string> miss_of_spin(const Turn& turn, double way) {
  constexpr double least_run = 0.06;  // m: about a ball's width
  if (way * turn.strike.height < plain_spin) return tr("Choose the spin before you shoot.");
  const std::optional<double> run = run_after_contact(turn);
  if (run && way * *run > least_run) return std::nullopt;
  return run ? tr("The spin wore off. Try again, a little harder.") : why_it_failed(turn);
}

}  // namespace

std::vector<LessonStep> lesson_by(Source source, ui::Edge edge) {
  std::vector<LessonStep> steps = source == Source::cue ? cue_lesson() : touch_lesson();
  if (edge == ui::Edge::far || edge == ui::Edge::foot) std::ranges::for_each(steps, turn_round);
  return steps;
}

bool is_prepared(const LessonStep& step, const physics::Table& table, const Readiness& readiness) {
  constexpr double rough_aim = radians(7);  // a fingertip's width either side of the ball
  constexpr double near_aim = radians(1);
  const physics::Strike& strike = readiness.strike;
  const double astray = physics::angle_apart(strike.azimuth, step.azimuth);
  switch (step.preparation) {
    case Preparation::none:
      return true;
    case Preparation::aim:
      return astray < rough_aim && !readiness.adjusting;
    case Preparation::fine_aim:
      return astray < near_aim && pots_at_any_pace(step, table, strike);
    case Preparation::follow:
      return strike.height >= plain_spin;
    case Preparation::draw:
      return strike.height <= -plain_spin;
    case Preparation::ball_in_hand: {
      const Goal::Zone& ring = step.drill.goal.value().rest.value();
      return glm::distance(readiness.cue_ball, ring.centre) < ring.radius && !readiness.adjusting;
    }
    case Preparation::address:
      return readiness.addressed;
    case Preparation::side:
      return readiness.addressed && std::abs(strike.side) >= plain_spin;
  }
  return false;
}

std::optional<std::string> miss_of(const LessonStep& step, const Turn& turn) {
  switch (step.shot) {
    case Wanted::none:
      break;
    case Wanted::pot:
      if (turn.shot.balls.back().state == physics::BallState::pocketed) break;
      return why_it_failed(turn);
    case Wanted::run_on:
      return miss_of_spin(turn, 1);
    case Wanted::come_back:
      return miss_of_spin(turn, -1);
    case Wanted::soft:
      if (turn.strike.speed <= fastest_soft_stroke) break;
      return tr("That was {} m/s. Try again, more gently.", decimal(turn.strike.speed, 1));
    case Wanted::with_side:
      if (std::abs(turn.strike.side) >= plain_spin) break;
      return tr("That was the middle of the ball. Go further to one side.");
  }
  return std::nullopt;
}

}  // namespace baize::games::billiards
