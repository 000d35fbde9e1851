#include "evening/tours/tour.hpp"
#include "evening/visitor/gunner.hpp"

namespace baize::test {
namespace {

void tour_castles(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  visitor.start("castles", {sitting.names[0], sitting.names[1]});
  sitting.take("castles-start");
  if (!visitor.find("Gravity and air")) visitor.tap("More");
  visitor.tap("Gravity and air");
  sitting.take("castles-settings", Showing::card);
  visitor.tap("Done");

  Gunner gunner(visitor);
  const auto fire_until_it_lands = [&] {
    gunner.let_go();
    visitor.wait(gunner.screen().record().last.value().flight_seconds + 0.1);
  };
  for (const double speed : {44, 49, 50, 40}) gunner.fire({0.9, speed});
  gunner.pull(gunner.judged(5));
  sitting.take("castles-aiming");
  fire_until_it_lands();
  sitting.snap("castles");
  visitor.wait_for_the_balls();
  sitting.take("castles-hit");
  visitor.tap("Replay");
  visitor.wait(2);
  sitting.take("castles-replay", Showing::page);
  visitor.tap("Close");
  while (!gunner.duel().winner()) {
    gunner.pull(gunner.judged(5));
    fire_until_it_lands();
    visitor.wait(0.3);
    if (gunner.duel().winner()) sitting.snap("castles-fall");
    visitor.wait_for_the_balls();
  }
  visitor.wait(0.8);
  sitting.take("castles-result", Showing::card);
}

const bool castles_listed = add_tour("castles", tour_castles);

}  // namespace
}  // namespace baize::test
