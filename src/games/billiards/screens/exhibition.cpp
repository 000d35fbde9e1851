#include "games/billiards/screens/exhibition.hpp"

#include <cmath>

#include "games/billiards/codec/messages.hpp"

namespace baize::games::billiards {

Exhibition::Exhibition(const Setup& setup)
    : view_(table_, setup.picture, paints_of({})), random_(setup.seed), practice_(racked(table_, setup.seed)) {
  introduce();
}

void Exhibition::take_cloth(const Context& context) {
  if (view_.set_cloth(context.look.cloth)) introduce();
}

void Exhibition::introduce() {
  outbox().send(hello_message("", view_, {}));
  outbox().send(lobby_message(practice_.balls));
}

std::pair<physics::Strike, physics::Shot> Exhibition::best_shot() {
  constexpr int trials = 80;
  const bool is_rack = practice_.balls.size() == 16;
  std::uniform_real_distribution<double> share(-1, 1);
  std::uniform_int_distribution<std::size_t> any_ball(1, practice_.balls.size() - 1);
  std::pair<physics::Strike, physics::Shot> best;
  int best_worth = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const physics::Vec2 way = physics::flat(practice_.balls[any_ball(random_)].pos - practice_.cue_ball().pos);
    const double cut = share(random_) * 1.7 * table_.ball_radius() / glm::length(way);
    const physics::Strike strike{.speed = (is_rack ? 7 : 2.2) + share(random_),
                                 .azimuth = std::atan2(way.y, way.x) + cut,
                                 .height = 0.4 * share(random_)};
    physics::Shot shot = physics::simulate(table_, practice_.balls, strike);
    int worth = 0;
    for (const physics::Ball& ball : shot.balls) {
      const bool wanted = ball.state == physics::BallState::pocketed && ball.id != physics::cue_ball;
      if (ball.state != physics::BallState::on_table) worth += wanted ? 1 : -5;
    }
    if (trial > 0 && worth <= best_worth) continue;
    best = {strike, std::move(shot)};
    best_worth = worth;
  }
  return best;
}

void Exhibition::advance(const Context& context) {
  constexpr double pause_seconds = 1.5;
  take_cloth(context);
  if (playback_ && !playback_->over(context.now)) return;
  if (playback_) practice_ = after_shot(table_, practice_, playback_->outcome());
  for (physics::Ball& ball : practice_.balls) ball = face_up(ball);
  const auto [strike, shot] = best_shot();
  playback_.emplace(table_, shot, strike, context.now + pause_seconds);
}

void Exhibition::draw(render::Scene& scene, const Context& context) {
  take_cloth(context);  // behind the lobby it is drawn, and never advanced
  scene.venue = view_.venue();
  if (playback_) {
    scene.eye = playback_->eye(context.now, view_.picture(), ui::Edge::near);
    return playback_->draw(scene, view_, context.now);
  }
  for (const physics::Ball& ball : practice_.balls) scene.balls.push_back(view_.look_of(face_up(ball)));
}

}  // namespace baize::games::billiards
