#pragma once

#include <algorithm>
#include <cmath>

#include "evening/visitor/visitor.hpp"
#include "games/castles/rules/computer.hpp"
#include "games/castles/screen.hpp"

namespace baize::test {

/// A visitor's hand at castles.
class Gunner {
 public:
  using Launch = games::castles::Launch;

  explicit Gunner(Visitor& visitor) : visitor_(visitor) {}

  games::castles::Screen& screen() const {
    return dynamic_cast<games::castles::Screen&>(*visitor_.host.tabletop().game());
  }
  const games::castles::Duel& duel() const { return screen().record().duel; }
  /// What a gunner of that level would try now, as far as a finger can.
  Launch judged(int level) const {
    Launch launch = think(duel(), level, duel().shots);
    launch.speed = std::min(launch.speed, games::castles::Gunnery(duel().air).launch(0, {1, 1}, 1).value().speed);
    return launch;
  }

  /// Puts a finger on the cannonball and draws it back.
  void pull(const Launch& launch) {
    using namespace games::castles;
    const FieldProjection projection = screen().projection();
    const Vec2 way{forwards(duel().turn()) * std::cos(launch.angle), std::sin(launch.angle)};
    const double metres = screen().pull_mm(Gunnery(duel().air).power_for(launch.speed)) / projection.mm(1);
    finger_ = visitor_.ball().centre;
    visitor_.contact(0, touch::Phase::down, finger_);
    visitor_.wait(0.1);
    move_to(projection.to_glass(duel().gun() - metres * way));
  }

  void move_to(GlassPoint place) {
    constexpr int steps = 10;
    for (int step = 1; step <= steps; ++step) {
      visitor_.contact(0, touch::Phase::move, finger_ + (place - finger_) * (1.0 * step / steps));
      visitor_.wait(0.04);
    }
    finger_ = place;
  }

  void let_go() {
    visitor_.contact(0, touch::Phase::up, finger_);
    visitor_.wait(0.2);
  }

  /// And waits until all is still.
  void fire(const Launch& launch) {
    pull(launch);
    let_go();
    visitor_.wait_for_the_balls();
  }

 private:
  Visitor& visitor_;
  GlassPoint finger_;
};

}  // namespace baize::test
