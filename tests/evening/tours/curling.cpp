#include "evening/tours/tour.hpp"
#include "evening/visitor/curler.hpp"

namespace baize::test {
namespace {

void tour_curling(Sitting& sitting) {
  using Place = Curler::Vec2;
  Visitor& visitor = sitting.visitor;
  Curler curler(visitor);
  const Place tee = games::curling::Sheet{}.tee();
  const auto hurry_to = [&](Place place) {
    curler.release_to(tee + place);
    visitor.tap("Faster");
    visitor.wait_for_the_balls();
  };

  visitor.start("curling", {sitting.names[0], sitting.names[1]});
  sitting.take("curling-start");
  if (!visitor.find("Ice and stones")) visitor.tap("More");
  visitor.tap("Ice and stones");
  sitting.take("curling-settings", Showing::card);
  visitor.tap("Done");
  for (const Place place : {Place{0.9, 0.9}, {0.2, 0.15}}) hurry_to(place);
  sitting.take("curling-announcement");
  for (const Place place : {Place{-0.5, 0.8}, {-1.2, 1.2}, {-3.6, 0.5}}) hurry_to(place);
  curler.aim_at(tee + Place{-0.2, -0.4});
  sitting.take("curling");

  for (const bool in_room : {true, false}) {
    visitor.host.menu().apply(ui::ShowRoom{in_room});
    if (in_room) sitting.take("curling-room", Showing::page);
    for (int frame = 0; frame < 8; ++frame) {
      visitor.wait(0.2);
      visitor.scene();
    }
    curler.release_to(tee + Place{in_room ? -3 : -4.5, -0.9});
    int seconds = 0;
    curler.sweep(500, 0.7, [&] {
      if (++seconds != 17) return;
      sitting.snap(in_room ? "curling-following" : "curling-sweeping", in_room ? Showing::page : Showing::play);
    });
  }
  visitor.tap("Replay");
  visitor.wait(2);
  sitting.take("curling-replay", Showing::page);
  visitor.tap("Close");
  for (const Place place : {Place{-2.6, 1.4}, {-4.8, 1.2}, {-5.2, -1.4}}) hurry_to(place);
  visitor.wait(0.8);
  sitting.take("curling-result", Showing::card);
}

void tour_curling_ends(Sitting& sitting) {
  Visitor& visitor = sitting.visitor;
  Curler curler(visitor);
  visitor.start("curling", {sitting.names[0], sitting.names[1]}, {{"length", 3}});
  visitor.wait(0.1);
  for (int stone = 0; stone < 16; ++stone) {
    if (stone == 14) sitting.take("curling-crowded");
    const int rank = stone / 4;
    curler.release_to(games::curling::Sheet{}.tee() + Curler::Vec2{1.3 - 1.1 * rank, 1.1 - 0.7 * (stone % 4)});
    visitor.tap("Faster");
    visitor.wait_for_the_balls();
  }
  sitting.take("curling-end", Showing::card);
}

const bool curling_listed = add_tour("curling", tour_curling);
const bool curling_ends_listed = add_tour("curling-ends", tour_curling_ends);

}  // namespace
}  // namespace baize::test
