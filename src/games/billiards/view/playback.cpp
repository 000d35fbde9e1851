#include "games/billiards/view/playback.hpp"

#include <algorithm>

#include <glm/gtc/quaternion.hpp>

#include "games/table/sounds.hpp"

namespace baize::games::billiards {
namespace {

// How long a ball takes to drop, and those left on the table to turn their numbers up at the end.
constexpr double exit_seconds = 0.35;
constexpr double exit_depth_radii = 4;  // a ball that has sunk this far is lost in the pocket's shade

}  // namespace

Playback::Playback(const physics::Table& table, const physics::Shot& shot, const physics::Strike& strike,
                   double started)
    : timeline_(table, shot),
      cue_(table, timeline_.balls_at(0), strike),
      director_(shot, timeline_, strike),
      started_(started),
      duration_(shot.duration + exit_seconds) {
  for (const physics::Event& event : shot.events) {
    const physics::Motion& motion = event.after[0];
    if (const sound::Timbre* timbre = timbre_of(event.kind)) {
      const double pan = std::clamp(2 * motion.pos.x / table.length(), -1.0, 1.0);
      knocks_.push_back({started + event.t, event.impact_speed, pan, timbre});
    }
    if (event.kind == physics::EventKind::pocket) {
      exits_.push_back({event.ball, event.t, table.pockets()[event.place].centre});
    } else if (event.kind == physics::EventKind::off_table) {
      exits_.push_back({event.ball, event.t, physics::flat(motion.pos + motion.vel * exit_seconds)});
    }
  }
}

render::Eye Playback::eye(double now, GlassSize picture, ui::Edge edge) const {
  render::Eye eye = director_.eye_at(shot_time(now));
  eye.roll = ui::Rail(picture, edge).whole().angle;
  return eye;
}

void Playback::draw(render::Scene& scene, const TableView& view, double now) const {
  const double t = shot_time(now);
  scene.cue = cue_.swinging(t);
  const double turned_up = glm::smoothstep(timeline_.duration(), duration_, t);
  for (physics::Ball& ball : timeline_.balls_at(t)) {
    ball.orientation = glm::slerp(ball.orientation, face_up(ball).orientation, turned_up);
    render::Ball look = view.look_of(ball);
    if (const auto exit = std::ranges::find(exits_, ball.id, &Exit::ball); exit != exits_.end() && t > exit->t) {
      const double gone = (t - exit->t) / exit_seconds;
      if (gone >= 1) continue;
      look.disc.centre = look.disc.centre + (view.to_glass(exit->towards) - look.disc.centre) * (gone * (2 - gone));
      look.lift_mm -= gone * gone * (look.lift_mm + exit_depth_radii * look.disc.radius_mm);
    }
    scene.balls.push_back(look);
  }
}

}  // namespace baize::games::billiards
