#include "evening/tours/tour.hpp"
#include "games/rally/screen.hpp"

namespace baize::test {
namespace {

/// Every person has a finger on their pad, which points along the road, until `done`.
void drive_rally(Visitor& visitor, const std::function<bool(const games::rally::Screen&)>& done) {
  using namespace games::rally;
  const auto& screen = dynamic_cast<Screen&>(*visitor.host.tabletop().game());
  const auto push_pads = [&](touch::Phase phase) {
    for (int car = 0; car < screen.record().cars(); ++car) {
      if (screen.record().players[car].is_computer()) continue;
      const Race& race = screen.race();
      const Vec2 way =
          glm::normalize(race.course().post(post_reached(race, car) + 6).at - Vec2(race.cars()[car].motion().pos));
      const GlassDisc pad = screen.seat(car).pad();
      visitor.contact(car, phase, pad.centre + GlassPoint{way.x, way.y} * ((0.55 - 0.04 * car) * pad.radius_mm));
    }
  };
  for (push_pads(touch::Phase::down); !done(screen) && !screen.over(); visitor.wait(0.1)) push_pads(touch::Phase::move);
  push_pads(touch::Phase::up);
}

void tour_rally(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  const std::vector<std::string>& names = sitting.names;
  const auto until = [](double seconds) {
    return [seconds](const games::rally::Screen& screen) { return screen.race().seconds() > seconds; };
  };

  visitor.start("rally", {names[0], names[1], "computer:3", "computer:4"}, {{"laps", 3}});
  visitor.wait(1.5);
  sitting.snap("rally-start");
  drive_rally(visitor, until(0.1));
  sitting.snap("rally-go");
  drive_rally(visitor, until(7));
  sitting.snap("rally");
  drive_rally(visitor, [](const games::rally::Screen& screen) { return screen.record().winner().has_value(); });
  visitor.wait(0.3);
  sitting.snap("rally-flag");
  drive_rally(visitor, until(60));
  visitor.wait(0.8);
  sitting.take("rally-result", Showing::card);

  visitor.start("rally", names, {{"course", 1}});
  visitor.wait(0.1);
  drive_rally(visitor, until(4.5));
  sitting.snap("rally-eight");

  visitor.start("rally", {names[0], "computer:5"}, {{"course", 2}});
  visitor.wait(0.1);
  drive_rally(visitor, until(7));
  sitting.snap("rally-switchback");
  visitor.host.menu().apply(ui::ShowRoom{true});
  sitting.take("rally-room", Showing::page);
}

const bool rally_listed = add_tour("rally", tour_rally);

}  // namespace
}  // namespace baize::test
