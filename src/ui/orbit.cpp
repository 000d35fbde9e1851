#include "ui/orbit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "render/venue.hpp"
#include "ui/theme.hpp"

namespace baize::ui {
namespace {

using render::Eye;

constexpr double glide_seconds = 0.11;  // to go two thirds of the way
constexpr double flight_seconds = 1.2;  // between a directed eye and the free one, which can be a hall apart
constexpr double radians_a_height = 2.2;
// How much of the room the picture's height takes in, for each metre of distance.
constexpr double field = 0.65;

Eye behind(const render::Cue& cue) {
  const double azimuth = std::atan2(cue.way.y, cue.way.x);
  // From the ball, so that the eye stays put while the cue is drawn back.
  const glm::dvec3 ahead = glm::dvec3(std::cos(azimuth), std::sin(azimuth), 0) * 0.32;
  return {.focus = cue.ball + ahead, .azimuth = azimuth, .elevation = 0.33, .distance = 1.45};
}

Eye glided(const Eye& from, const Eye& to, double seconds) {
  return between(from, to, 1 - std::exp(-seconds / glide_seconds));
}

bool is_near(const Eye& a, const Eye& b) {
  constexpr double hair = 0.001;
  return glm::distance(a.position(), b.position()) < hair && glm::distance(a.focus, b.focus) < hair;
}

}  // namespace

GlassPoint Orbit::as_share(GlassPoint move) const {
  return to_local({.angle = eye_.roll}, move) * (1 / picture_.height_mm);
}

void Orbit::touch(const touch::Gesture& gesture) {
  if (gesture.ends()) {
    fingers_.erase(gesture.finger);
    return;
  }
  GlassPoint& finger = fingers_.try_emplace(gesture.finger, gesture.at).first->second;
  const GlassPoint from = std::exchange(finger, gesture.at);
  if (from == gesture.at) return;
  if (fingers_.size() == 1) steer({.turn = as_share(gesture.at - from)});
  if (fingers_.size() != 2) return;
  const auto other = fingers_.begin()->first == gesture.finger ? std::next(fingers_.begin()) : fingers_.begin();
  touch_with_two(from, gesture.at, other->second);
}

void Orbit::touch_with_two(GlassPoint from, GlassPoint to, GlassPoint other) {
  constexpr double least_span_mm = 15;
  if (std::min(distance(from, other), distance(to, other)) < least_span_mm) return;
  const double twist = std::atan2(cross(from - other, to - other), dot(from - other, to - other));
  steer({.turn = {twist / radians_a_height, 0},
         .pan = as_share((to - from) * 0.5),
         .zoom = distance(to, other) / distance(from, other)});
}

void Orbit::steer(const Steering& steering) {
  if (steering == Steering{}) return;
  std::optional<Eye>& goal = directed_ ? steered_ : goal_;
  if (!goal) goal = eye_;
  behind_cue_ = behind_cue_ && directed_;
  const glm::dvec3 ahead(std::cos(goal->azimuth), std::sin(goal->azimuth), 0);
  const glm::dvec3 right(ahead.y, -ahead.x, 0);
  const double foreshortening = std::max(0.4, std::sin(goal->elevation));
  goal->focus -= (right * steering.pan.x + ahead * (steering.pan.y / foreshortening)) * (field * goal->distance);
  goal->azimuth -= steering.turn.x * radians_a_height;
  goal->elevation -= steering.turn.y * radians_a_height;
  goal->distance /= steering.zoom;
}

void Orbit::go_home() {
  goal_.reset();
  steered_.reset();
  behind_cue_ = false;
}

void Orbit::set_behind_cue(bool behind) {
  go_home();
  behind_cue_ = behind;
}

void Orbit::give_eye(render::Scene& scene, double roll, bool aiming, double now) {
  picture_ = scene.picture;
  if (std::exchange(in_large_, scene.venue->scrolls()) != in_large_) {
    go_home();
    look_away();
  }
  const bool handed_over = std::exchange(directed_, scene.eye.has_value()) != directed_;
  const bool first = !moved_at_;
  const double seconds = now - std::exchange(moved_at_, now).value_or(now);
  if (!directed_) steered_.reset();
  left_ = handed_over ? eye_ : left_;
  since_left_ = handed_over ? 0 : since_left_ + seconds;
  const bool cuts = first || (handed_over && !in_large_);
  if (cuts || !in_large_) since_left_ = flight_seconds;
  if (behind_cue_ && !aiming && !in_large_) keep_behind_cue(scene);
  move(scene, directed_ && !in_large_ ? scene.eye->roll : roll, cuts, seconds);
  scene.eye = eye_;
}

void Orbit::keep_behind_cue(const render::Scene& scene) {
  if (!scene.cue) {
    goal_ = Eye{.azimuth = eye_.azimuth, .elevation = 0.6, .distance = 0.9 + 2.0 * scene.venue->half_size.x};
  } else {
    goal_ = scene.cue->struck ? eye_ : behind(*scene.cue);  // it waits for the follow-through
  }
}

void Orbit::move(const render::Scene& scene, double roll, bool cuts, double seconds) {
  const render::Venue& venue = *scene.venue;
  std::optional<Eye>& chosen = directed_ ? steered_ : goal_;
  if (chosen) chosen = venue.kept_clear(*chosen);
  Eye goal = chosen.value_or(venue.kept_clear(scene.eye.value_or(venue.overview)));
  goal.roll = roll;
  if (since_left_ < flight_seconds) {
    eye_ = venue.kept_clear(between(left_, goal, glm::smoothstep(0.0, flight_seconds, since_left_)));
  } else {
    const bool jumps = cuts || (directed_ && !chosen) || is_near(eye_, goal);
    eye_ = jumps ? goal : venue.kept_clear(glided(eye_, goal, seconds));
  }
}

}  // namespace baize::ui
