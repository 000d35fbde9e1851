#include <cmath>
#include <optional>
#include <random>

#include "games/billiards/codec/messages.hpp"
#include "games/billiards/family.hpp"
#include "games/billiards/view/playback.hpp"

namespace baize::games::billiards {
namespace {

/// Of those that are tried at random.
std::pair<physics::Strike, physics::Shot> best_shot(const physics::Table& table, const Practice& practice,
                                                    std::mt19937_64& random) {
  constexpr int trials = 80;
  const bool is_rack = practice.balls.size() == 16;
  std::uniform_real_distribution<double> share(-1, 1);
  std::uniform_int_distribution<std::size_t> any_ball(1, practice.balls.size() - 1);
  std::pair<physics::Strike, physics::Shot> best;
  int best_worth = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const physics::Vec2 way = physics::flat(practice.balls[any_ball(random)].pos - practice.cue_ball().pos);
    const double cut = share(random) * 1.7 * table.ball_radius() / glm::length(way);
    const physics::Strike strike{.speed = (is_rack ? 7 : 2.2) + share(random),
                                 .azimuth = physics::angle_of(way) + cut,
                                 .height = 0.4 * share(random)};
    physics::Shot shot = physics::simulate(table, practice.balls, strike);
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

/// Racks that clear themselves, in silence.
class Exhibition final : public Game {
 public:
  explicit Exhibition(const Setup& setup)
      : view_(table_, setup.picture, paints_of({})), random_(setup.seed), practice_(racked(table_, setup.seed)) {
    introduce();
  }

  void lay_out(GlassSize picture) override { view_.lay_out(picture); }

  void advance(const Context& context) override {
    constexpr double pause_seconds = 1.5;
    if (view_.set_cloth(context.look.cloth)) introduce();
    if (playback_ && !playback_->over(context.now)) return;
    if (playback_) practice_ = after_shot(table_, practice_, playback_->outcome());
    for (physics::Ball& ball : practice_.balls) ball = face_up(ball);
    const auto [strike, shot] = best_shot(table_, practice_, random_);
    playback_.emplace(table_, shot, strike, context.now + pause_seconds);
  }

  void draw(render::Scene& scene, const Context& context) override {
    if (view_.set_cloth(context.look.cloth)) introduce();  // behind the lobby it is drawn, and never advanced
    scene.venue = view_.venue();
    if (playback_) {
      scene.eye = playback_->eye(context.now, view_.picture(), ui::Edge::near);
      return playback_->draw(scene, view_, context.now);
    }
    for (const physics::Ball& ball : practice_.balls) scene.balls.push_back(view_.look_of(face_up(ball)));
  }

 private:
  void introduce() {
    outbox().send(hello_message("", view_, {}));
    outbox().send(lobby_message(practice_.balls));
  }

  physics::Table table_;
  TableView view_;
  std::mt19937_64 random_;
  Practice practice_;
  std::optional<Playback> playback_;
};

}  // namespace

std::unique_ptr<Game> start_exhibition(const Setup& setup) { return std::make_unique<Exhibition>(setup); }

}  // namespace baize::games::billiards
