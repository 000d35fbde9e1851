#include "games/rally/view/sounds.hpp"

#include <algorithm>
#include <cmath>

#include "games/rally/rules/course.hpp"
#include "games/table/sounds.hpp"
#include "sound/timbre.hpp"

// The figures are designed, not measured from a toy.
namespace baize::games::rally {
namespace {

double pan_of(Vec3 place) { return std::clamp(0.8 * place.x / table_corner.x, -1.0, 1.0); }

/// From idling to flat out. Each fills `purr_seconds` with a whole number of firings, so that they join evenly.
std::vector<sound::Timbre> make_motors() {
  std::vector<sound::Timbre> motors;
  for (int firings = 4; firings <= 16; ++firings) {
    sound::Body body{{{170.0 + 14 * firings, 7, 1}, {520.0 + 30 * firings, 3, 0.5}}, 2, 0.3, 2400, {}};
    for (int firing = 0; firing < firings; ++firing) body.blows.push_back({1000 * purr_seconds * firing / firings, 1});
    motors.push_back(sound::make_timbre(body));
  }
  return motors;
}

}  // namespace

sound::Knock pip(double t, bool high) {
  static const sound::Timbre low_note = sound::make_timbre(sound::Body{{{660, 90, 1}, {1320, 50, 0.2}}, 1, 0, 8000});
  static const sound::Timbre high_note = sound::make_timbre(sound::Body{{{1320, 180, 1}, {2640, 70, 0.2}}, 1, 0, 8000});
  return {.t = t, .speed = 2, .timbre = high ? &high_note : &low_note};
}

sound::Knock purr(double t, const Car& car, double throttle) {
  static const std::vector<sound::Timbre> motors = make_motors();
  const double revs = std::abs(car.wheels().back().spin) * car.build().wheel_radius / car.build().top_speed;
  return {.t = t,
          .speed = 0.08 + 0.15 * std::abs(throttle),
          .pan = pan_of(car.motion().pos),
          .timbre = &motors.at(std::lround(std::min(revs, 1.0) * static_cast<double>(motors.size() - 1)))};
}

sound::Knock knock_of(double t, const Bump& bump) {
  static const sound::Timbre tin = sound::make_timbre(
      sound::Body{{{240, 18, 1}, {710, 14, 0.7}, {1830, 9, 0.4}}, 5, 0.8, 4500, {{0, 1}, {28, 0.25}}});
  const sound::Timbre* ball =
      timbre_of(bump.kind == Bump::Kind::ball_on_cushion ? physics::EventKind::cushion : physics::EventKind::ball);
  return {t, 0.25 * bump.speed, pan_of(bump.at), bump.kind == Bump::Kind::car ? &tin : ball};
}

}  // namespace baize::games::rally
