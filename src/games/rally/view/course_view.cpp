#include "games/rally/view/course_view.hpp"

#include <cmath>

#include <glm/gtc/quaternion.hpp>

#include "core/angles.hpp"
#include "games/rally/look/toys.hpp"
#include "games/rally/rules/driver.hpp"
#include "ui/theme.hpp"

namespace baize::games::rally {
namespace {

constexpr render::Colour chalk = render::rgb(0xf1f3f0);
constexpr render::Colour kerb = render::rgb(0xd9483b);

double angle_of(Vec2 way) { return std::atan2(way.y, way.x); }

}  // namespace

Paint paint_of(physics::BallId ball) {
  constexpr std::array<std::uint32_t, ball_places.size()> colours{0xf7c317, 0x1b4fc4, 0xdd2820,
                                                                  0x63309c, 0xf57716, 0x0f9a68};
  return {render::rgb(colours.at(ball - 1)), render::Ball::Marking::solid, ball};
}

void draw_badge(render::Layer& layer, GlassDisc disc, double angle, int car) {
  for (const auto& [share, colour] : {std::pair(2.0, ui::slate), std::pair(1.8, car_colours.at(car))}) {
    const double side_mm = share * disc.radius_mm;
    layer.emplace_back(render::Shape{{disc.centre, side_mm, side_mm, angle}, side_mm / 6, colour});
  }
  layer.emplace_back(render::Text{
      {disc.centre, 2 * disc.radius_mm, 0, angle}, std::to_string(car + 1), 1.1 * disc.radius_mm, ui::slate});
}

CourseView::CourseView(GlassSize picture)
    : table_(physics::Table(2 * table_corner.x / magnification, 2 * table_corner.y / magnification), picture, paint_of),
      wheel_(std::make_shared<const render::Mesh>(wheel_mesh())) {
  for (const Ramp& ramp : ramps()) ramps_.push_back({std::make_shared<const render::Mesh>(ramp_mesh(ramp))});
  for (int car = 0; car < most_cars; ++car) bodies_.push_back(std::make_shared<const render::Mesh>(body_mesh(car)));
  lay_out(picture);
}

void CourseView::lay_out(GlassSize picture) {
  table_.lay_out(picture);
  markings_.clear();
  mark_road();
  mark_checkpoints();
}

void CourseView::draw_arrow(render::Layer& cloth, Vec2 tip, Vec2 way, double size, render::Colour colour) const {
  for (const double side : {-1.0, 1.0}) {
    const Vec2 barb = tip + (left_of(way) * side - way) * size;
    cloth.emplace_back(render::line(on_glass(barb), on_glass(tip), mm(0.22), colour));
  }
}

void CourseView::mark_road() {
  for (int index = 0; index < post_count; ++index) {
    for (const double side : {-half_road, half_road}) {
      markings_.emplace_back(render::line(on_glass(post(index).beside(side)), on_glass(post(index + 1).beside(side)),
                                          mm(0.2), index % 2 == 0 ? chalk : kerb));
    }
  }
  for (const int index : {14, 23, 29, 35, 45, 51, 60, 72, 78, 83, 94, 100, 112}) {
    draw_arrow(markings_, post(index).at, post(index).way, 0.7, chalk.faded(0.45));
  }
}

void CourseView::mark_checkpoints() {
  for (const int index : std::span(gate_posts).first(gates_a_lap - 1)) {
    const GlassPoint left = on_glass(post(index).beside(half_road));
    const GlassPoint right = on_glass(post(index).beside(-half_road));
    render::Shape tape = render::line(left, right, mm(0.18), ui::brass);
    tape.dash_mm = mm(0.4);
    markings_.emplace_back(tape);
    for (const GlassPoint end : {left, right}) {
      markings_.emplace_back(render::disc({end, mm(0.42)}, ui::brass));
      markings_.emplace_back(render::disc({end, mm(0.18)}, ui::slate));
    }
  }
  constexpr int squares = 12;
  constexpr double side = 2 * half_road / squares;
  for (int across = 0; across < squares; ++across) {
    for (const int row : {0, 1}) {
      const Vec2 middle = post(0).beside((across + 0.5) * side - half_road, (row - 0.5) * side);
      markings_.emplace_back(render::Shape{.box = {on_glass(middle), mm(side), mm(side), angle_of(post(0).way)},
                                           .colour = (across + row) % 2 == 0 ? chalk : ui::slate});
    }
  }
}

void CourseView::draw(render::Scene& scene, const Race& race) const {
  scene.venue = table_.venue();
  scene.on_cloth = markings_;
  scene.props = ramps_;
  physics::BallId number = 0;
  for (const Motion& ball : race.balls()) {
    scene.balls.push_back(table_.look_of({.id = ++number, .pos = ball.pos / magnification, .orientation = ball.turn}));
  }
  for (std::size_t car = 0; car < race.cars().size(); ++car) {
    const Motion body = race.cars()[car].motion();
    scene.props.push_back({bodies_.at(car), body.pos / magnification, glm::quat(body.turn)});
    for (const Wheel& wheel : race.cars()[car].wheels()) {
      const glm::dquat turn = glm::angleAxis(wheel.steer, Vec3(0, 0, 1)) * glm::angleAxis(wheel.rolled, Vec3(0, 1, 0));
      scene.props.push_back({wheel_, (body.pos + body.turn * wheel.hub) / magnification, glm::quat(body.turn * turn)});
    }
  }
}

void CourseView::draw_next(render::Layer& cloth, const Race& race, int car, bool guided) const {
  const int next = gate_after(race.gates_passed(car));
  const Post& gate = post(next);
  const double left = (static_cast<double>(race.cars().size() - 1) / 2 - car) * 1.4;
  draw_badge(cloth, {on_glass(gate.beside(left)), mm(0.56)}, angle_of(gate.way) - radians(90), car);
  if (!guided) return;
  const Vec2 place = race.cars().at(car).motion().pos;
  const Vec2 to = post(std::min(next, post_reached(race, car) + 9)).at - place;
  constexpr double out = 2.7;
  if (glm::length(to) < out) return;
  draw_arrow(cloth, place + glm::normalize(to) * out, glm::normalize(to), 0.45, car_colours.at(car));
}

}  // namespace baize::games::rally
