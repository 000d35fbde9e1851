#pragma once

#include <functional>
#include <string_view>

#include "evening/visitor/gunner.hpp"

namespace baize::test {

/// Starts a duel, whatever is on the table, and plays it to its end. `take` may let time pass.
inline void sit_for_castles(Visitor& visitor, const std::function<void(std::string_view)>& take) {
  visitor.start("castles", {"Ann", ""});
  visitor.wait(0.5);
  visitor.tap("Gravity and air");
  take("castles-settings");
  visitor.tap("Done");
  Gunner gunner(visitor);
  for (const double speed : {44, 49, 50, 40}) gunner.fire({0.9, speed});
  gunner.pull(gunner.judged(5));
  take("castles-aiming");
  gunner.let_go();
  visitor.wait(gunner.screen().record().last->flight_seconds - 0.03);
  take("castles");
  visitor.wait_for_the_balls();
  while (!gunner.duel().winner()) gunner.fire(gunner.judged(5));
  take("castles-result");
}

}  // namespace baize::test
