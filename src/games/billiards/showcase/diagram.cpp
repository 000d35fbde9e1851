#include "games/billiards/showcase/diagram.hpp"

#include <algorithm>
#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "games/billiards/view/cue_stick.hpp"
#include "games/billiards/view/trail.hpp"
#include "ui/theme.hpp"

namespace baize::games::billiards {
namespace {

/// With its number towards the eye, and a little askew, as no two balls on a real table lie alike.
physics::Ball turned_to(const std::optional<render::Eye>& eye, physics::Ball ball) {
  ball.orientation = {1, 0, 0, 0};
  if (!eye) return ball;
  const physics::Vec3 out = glm::normalize(eye->position() - ball.pos);
  const physics::Vec3 right = glm::normalize(glm::cross({0, 0, 1}, out));
  const physics::Vec3 askew{-0.12, 0.22 * std::sin(2.4 * ball.id), 0.2 * std::cos(1.7 * ball.id)};
  ball.orientation = glm::quat_cast(glm::dmat3(right, glm::cross(out, right), out)) * physics::Quat(askew);
  return ball;
}

void trace_shot(render::Layer& layer, const TableView& view, const Diagram& diagram, double line_mm) {
  const physics::Shot shot = physics::simulate(view.table(), diagram.balls, diagram.strike);
  const physics::Timeline timeline(view.table(), shot);
  const physics::BallId struck = diagram.strike->ball;
  draw_trails(layer, view, timeline, struck, shot.duration, line_mm);
  const auto contact = std::ranges::find(shot.events, physics::EventKind::ball, &physics::Event::kind);
  if (contact == shot.events.end()) return;
  GlassDisc ghost = view.ball_disc(timeline.ball_at(struck, contact->t).pos);
  ghost.radius_mm *= diagram.ball_scale;
  layer.emplace_back(render::ring(ghost, line_mm, ui::ink));
}

void mark_diagram(render::Layer& layer, const TableView& view, const Diagram& diagram) {
  const double radius_mm = view.ball_disc({}).radius_mm * diagram.ball_scale;
  const double line_mm = 0.3 * radius_mm;
  if (diagram.lit) {
    const GlassPoint size = view.to_glass(diagram.lit->most - diagram.lit->least);
    const render::Box box{view.to_glass((diagram.lit->most + diagram.lit->least) / 2.0), size.x, size.y};
    layer.emplace_back(render::Shape{.box = box, .colour = ui::ink.faded(0.16)});
    layer.emplace_back(render::Shape{.box = box, .colour = ui::ink.faded(0.6), .outline_mm = line_mm});
  }
  if (diagram.strike && diagram.paths) trace_shot(layer, view, diagram, line_mm);
  for (const physics::Ball& ball : diagram.balls) {
    const GlassDisc round{view.ball_disc(ball.pos).centre, 1.9 * radius_mm};
    if (std::ranges::count(diagram.ringed, ball.id) > 0) layer.emplace_back(render::ring(round, line_mm, ui::brass));
    if (diagram.barred == ball.id) layer.emplace_back(render::ring(round, 1.6 * line_mm, ui::warning));
  }
  if (diagram.pocket) {
    const GlassDisc hole = view.look()->holes.at(*diagram.pocket);
    layer.emplace_back(render::ring({hole.centre, hole.radius_mm + 2 * line_mm}, 1.4 * line_mm, ui::brass));
  }
  if (diagram.marks) diagram.marks(layer, view);
}

render::Scene scene_of(const Diagram& diagram) {
  TableView view(physics::Table(diagram.table), {}, paints_of(diagram.style));
  view.set_cloth(static_cast<std::size_t>(diagram.cloth));
  render::Scene scene{.picture = view.picture(), .venue = view.venue(), .eye = diagram.eye};
  mark_diagram(scene.on_cloth, view, diagram);
  for (const physics::Ball& ball : diagram.balls)
    scene.balls.emplace_back(view.look_of(turned_to(diagram.eye, ball))).disc.radius_mm *= diagram.ball_scale;
  if (diagram.strike && diagram.eye) scene.cue = CueStick(view.table(), diagram.balls, *diagram.strike).at_rest();
  return scene;
}

}  // namespace

render::Thumbnail thumbnail_of(std::string key, std::function<Diagram()> diagram) {
  return {.key = std::move(key), .scene = [diagram = std::move(diagram)] { return scene_of(diagram()); }};
}

}  // namespace baize::games::billiards
