#include <algorithm>

#include <gmock/gmock.h>

#include "games/rally/rules/driver.hpp"

namespace baize::games::rally {
namespace race_test {

using testing::ElementsAre;

/// The one car is steered straight at a place, and is to get there within that time.
void drive_to(Race& race, Vec2 place, double seconds = 10) {
  Helm helm;
  const Car& car = race.cars()[0];
  for (const double end = race.seconds() + seconds; glm::distance(Vec2(car.motion().pos), place) > 1.5;) {
    ASSERT_LT(race.seconds(), end);
    race.step(std::array{helm.towards(car, place - Vec2(car.motion().pos), 6)});
  }
}

void turn_over(Race& race) {
  Car car = race.cars()[0];  // another handle on the same chassis
  car.put({.pos = {0, -3, 1}, .turn = {0, 1, 0, 0}});
}

TEST(Race, TheSameInputsGiveTheSameRace) {
  Race first(4, 1);
  std::vector<Driver> drivers{{0, 2, 7}, {1, 3, 7}, {2, 5, 7}, {3, 5, 7}};
  std::vector<std::array<Controls, 4>> inputs;
  while (!first.over()) {
    std::ranges::transform(drivers, inputs.emplace_back().begin(), [&](Driver& each) { return each.drive(first); });
    first.step(inputs.back());
  }
  Race second(4, 1);
  for (const auto& controls : inputs) second.step(controls);
  EXPECT_EQ(second.splits(), first.splits());
  EXPECT_EQ(second.balls(), first.balls());
  for (int car = 0; car < 4; ++car) EXPECT_EQ(second.cars()[car].motion(), first.cars()[car].motion());
}

TEST(Race, AHundredOfTheComputersAllEndWithEveryCarHome) {
  for (int seed = 0; seed < 100; ++seed) {
    std::vector<int> levels;
    for (int car = 0; car <= seed % 4; ++car) levels.push_back(1 + (seed / 4 + car * (seed / 20)) % 5);
    for (const Splits& car : race_out(levels, 2, 0, seed)) EXPECT_EQ(car.laps(), 2) << seed;
  }
}

TEST(Race, EachLevelLapsFasterThanTheOneBelow) {
  int slower = 30'000;
  for (int level = 1; level <= 5; ++level) {
    const int lap = race_out(std::array{level}, 3, 0, 1)[0].best_lap().value();
    RecordProperty("level " + std::to_string(level), lap);
    EXPECT_LT(lap, slower - 500) << level;
    slower = lap;
  }
}

TEST(Race, ABetterDriverFindsAWayPast) {
  int passed = 0;
  for (int seed = 0; seed < 10; ++seed) passed += winner_of(race_out(std::array{2, 4}, 2, 0, seed), 2) == 1 ? 1 : 0;
  EXPECT_GE(passed, 9);
}

TEST(Race, ACarFliesOffTheRampAndLandsOnItsWheels) {
  Race race(1, 1);
  Driver driver(0, 5, 1);
  int steps_in_the_air = 0;
  while (race.gates_passed(0) == 0) {
    race.step(std::array{driver.drive(race)});
    steps_in_the_air += std::ranges::count(race.cars()[0].wheels(), 0.0, &Wheel::load) == 4 ? 1 : 0;
    ASSERT_FALSE(race.cars()[0].overturned());
  }
  EXPECT_GT(steps_in_the_air * step_seconds, 0.25);
}

TEST(Race, ACarPushesABallAndIsHeard) {
  Race race(1, 1);
  Car car = race.cars()[0];
  Motion coming = car.standing(ball_places[0] - Vec2(4, 0), {1, 0});
  coming.vel = {5, 0, 0};
  car.put(coming);
  std::size_t bumps = 0;
  while (race.seconds() < 0.8) bumps += race.step(std::array{Controls{}}).size();
  EXPECT_GT(race.balls()[0].pos.x, ball_places[0].x + 1);
  EXPECT_GT(bumps, 0);
}

TEST(Race, AShortCutCountsForNothing) {
  Race race(1, 1);
  for (const Vec2 place : {post(2).at, Vec2(-4, -2), post(84).at, post(92).at, post(102).at, post(112).at, post(2).at})
    drive_to(race, place);
  EXPECT_EQ(race.gates_passed(0), 0);
}

TEST(Race, AResetStandsAnOverturnedCarAtItsLastCheckpoint) {
  Race race(1, 1);
  drive_to(race, post(22).at);
  turn_over(race);
  ASSERT_TRUE(race.cars()[0].overturned());
  race.reset(0);
  EXPECT_FALSE(race.cars()[0].overturned());
  EXPECT_EQ(Vec2(race.cars()[0].motion().pos), post(gate_posts[0]).at);
  EXPECT_EQ(race.gates_passed(0), 1);
}

TEST(Race, AnOverturnedCarIsRescuedUnasked) {
  Race race(1, 1);
  turn_over(race);
  while (race.seconds() < Race::rescue_seconds - 0.1) race.step(std::array{Controls{.throttle = 1}});
  EXPECT_TRUE(race.cars()[0].overturned());
  while (race.seconds() < Race::rescue_seconds + 0.1) race.step(std::array{Controls{}});
  EXPECT_FALSE(race.cars()[0].overturned());
}

TEST(Race, CarsThatAreResetTogetherStandClearOfEachOther) {
  Race race(4, 1);
  for (int car = 0; car < 4; ++car) race.reset(car);
  for (int step = 0; step < 120; ++step) EXPECT_TRUE(race.step(std::array<Controls, 4>{}).empty());
}

TEST(Race, TheHelmBacksAwayFromACushion) {
  Race race(1, 1);
  Car car = race.cars()[0];
  car.put(car.standing({-12, 1.45 - table_corner.y}, {0, -1}));
  drive_to(race, {-12, -2}, 6);
}

TEST(Race, ItEndsThoughACarNeverMoves) {
  Race race(2, 1);
  Driver driver(0, 3, 1);
  while (!race.over()) race.step(std::array{driver.drive(race), Controls{.brake = 1}});
  EXPECT_EQ(winner_of(race.splits(), 1), 0);
  EXPECT_NEAR(race.seconds(), race.splits()[0].ms.back() / 1000.0 + Race::grace_seconds, 0.02);

  Race idle(1, 1);
  while (!idle.over()) idle.step(std::array{Controls{}});
  EXPECT_EQ(winner_of(idle.splits(), 1), std::nullopt);
}

TEST(Splits, GiveLapsAndPlaces) {
  const std::array<Splits, 3> cars{
      {{{1, 2, 3, 4, 5, 9}}, {{1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 15, 16}}, {{1, 2, 3, 4, 5, 7}}}};
  EXPECT_THAT(cars[1].lap_times(), ElementsAre(8, 7));
  EXPECT_EQ(cars[1].best_lap(), 7);
  EXPECT_THAT(running_order(cars), ElementsAre(1, 2, 0));
  EXPECT_THAT(points_of(cars), ElementsAre(0, 2, 1));
}

}  // namespace race_test
}  // namespace baize::games::rally
