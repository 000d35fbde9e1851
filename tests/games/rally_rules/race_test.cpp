#include <algorithm>

#include <gmock/gmock.h>

#include "games/rally/rules/driver.hpp"

namespace baize::games::rally {
namespace race_test {

using testing::ElementsAre;

const Course& classic = course_at(0);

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
  Race first(classic, 4, 1);
  std::vector<Driver> drivers{{0, 2, 7}, {1, 3, 7}, {2, 5, 7}, {3, 5, 7}};
  std::vector<std::array<Controls, 4>> inputs;
  while (!first.over()) {
    std::ranges::transform(drivers, inputs.emplace_back().begin(), [&](Driver& each) { return each.drive(first); });
    first.step(inputs.back());
  }
  Race second(classic, 4, 1);
  for (const auto& controls : inputs) second.step(controls);
  EXPECT_EQ(second.splits(), first.splits());
  EXPECT_EQ(second.balls(), first.balls());
  for (int car = 0; car < 4; ++car) EXPECT_EQ(second.cars()[car].motion(), first.cars()[car].motion());
}

TEST(Race, AHundredOfTheComputersAllEndWithEveryCarHome) {
  for (int seed = 0; seed < 100; ++seed) {
    std::vector<int> levels;
    for (int car = 0; car <= seed % 4; ++car) levels.push_back(1 + (seed / 4 + car * (seed / 20)) % 5);
    for (const Splits& car : race_out(classic, levels, 2, 0, seed)) EXPECT_EQ(car.laps(), 2) << seed;
  }
}

TEST(Race, EachLevelLapsFasterThanTheOneBelow) {
  int slower = 30'000;
  for (int level = 1; level <= 5; ++level) {
    const int lap = race_out(classic, std::array{level}, 3, 0, 1)[0].best_lap().value();
    RecordProperty("level " + std::to_string(level), lap);
    EXPECT_LT(lap, slower - 500) << level;
    slower = lap;
  }
}

TEST(Courses, TheFirstIsTheOneThatOldRecordsWereSetOn) {
  EXPECT_NEAR(race_out(classic, std::array{5}, 3, 0, 1)[0].best_lap().value(), 11'500, 100);
}

TEST(Courses, OnTheOthersTooEachLevelLapsFasterThanTheOneBelow) {
  for (std::size_t course = 1; course < course_names.size(); ++course) {
    int slower = 30'000;
    for (int level = 1; level <= 5; ++level) {
      const int lap = race_out(course_at(course), std::array{level}, 3, 0, 1)[0].best_lap().value();
      RecordProperty(std::string(course_names.at(course)) + " level " + std::to_string(level), lap);
      EXPECT_LT(lap, slower - 500) << course_names.at(course) << level;
      slower = lap;
    }
  }
}

TEST(Courses, OnTheOthersTooAFullFieldAllComesHome) {
  for (std::size_t course = 1; course < course_names.size(); ++course) {
    for (int seed = 0; seed < 10; ++seed) {
      const std::array levels{1 + seed % 5, 1 + (seed + seed / 2) % 5, 5 - seed % 5, 1 + seed / 2};
      for (const Splits& car : race_out(course_at(course), levels, 2, seed % 4, seed))
        EXPECT_EQ(car.laps(), 2) << course_names.at(course) << seed;
    }
  }
}

TEST(Courses, EveryRoadIsOnTheTableAndClearOfItsWalls) {
  for (std::size_t index = 0; index < course_names.size(); ++index) {
    const Course& course = course_at(index);
    for (const Post& post : course.posts) {
      EXPECT_LT(std::abs(post.at.x) + course.half_road, table_corner.x);
      EXPECT_LT(std::abs(post.at.y) + course.half_road, table_corner.y);
      for (const Wall& wall : course.walls) {
        const Vec2 outside = glm::max(glm::abs(post.at - wall.middle) - wall.half_size(), Vec2(0));
        EXPECT_GT(glm::length(outside), course.half_road);
      }
    }
  }
}

TEST(Courses, AWallStopsACar) {
  Race race(course_at(2), 1, 1);
  const Wall& wall = race.course().walls.at(2);
  Car car = race.cars()[0];
  car.put(car.standing(wall.middle - Vec2(5, 0), {1, 0}));
  while (race.seconds() < 3) race.step(std::array{Controls{.throttle = 1}});
  EXPECT_NEAR(car.motion().pos.x, wall.middle.x - chalk_size / 2 - car.build().half_size.x, 0.3);
}

TEST(Race, ABetterDriverFindsAWayPast) {
  int passed = 0;
  for (int seed = 0; seed < 10; ++seed)
    passed += winner_of(race_out(classic, std::array{2, 4}, 2, 0, seed), 2) == 1 ? 1 : 0;
  EXPECT_GE(passed, 9);
}

TEST(Race, ACarFliesOffTheRampAndLandsOnItsWheels) {
  Race race(classic, 1, 1);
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
  Race race(classic, 1, 1);
  Car car = race.cars()[0];
  Motion coming = car.standing(classic.balls[0] - Vec2(4, 0), {1, 0});
  coming.vel = {5, 0, 0};
  car.put(coming);
  std::size_t bumps = 0;
  while (race.seconds() < 0.8) bumps += race.step(std::array{Controls{}}).size();
  EXPECT_GT(race.balls()[0].pos.x, classic.balls[0].x + 1);
  EXPECT_GT(bumps, 0);
}

TEST(Race, AShortCutCountsForNothing) {
  Race race(classic, 1, 1);
  for (const Vec2 place : {classic.post(2).at, Vec2(-4, -2), classic.post(84).at, classic.post(92).at,
                           classic.post(102).at, classic.post(112).at, classic.post(2).at})
    drive_to(race, place);
  EXPECT_EQ(race.gates_passed(0), 0);
}

TEST(Race, AResetStandsAnOverturnedCarAtItsLastCheckpoint) {
  Race race(classic, 1, 1);
  drive_to(race, classic.post(22).at);
  turn_over(race);
  ASSERT_TRUE(race.cars()[0].overturned());
  race.reset(0);
  EXPECT_FALSE(race.cars()[0].overturned());
  EXPECT_EQ(Vec2(race.cars()[0].motion().pos), classic.post(classic.gate_posts[0]).at);
  EXPECT_EQ(race.gates_passed(0), 1);
}

TEST(Race, AnOverturnedCarIsRescuedUnasked) {
  Race race(classic, 1, 1);
  turn_over(race);
  while (race.seconds() < Race::rescue_seconds - 0.1) race.step(std::array{Controls{.throttle = 1}});
  EXPECT_TRUE(race.cars()[0].overturned());
  while (race.seconds() < Race::rescue_seconds + 0.1) race.step(std::array{Controls{}});
  EXPECT_FALSE(race.cars()[0].overturned());
}

TEST(Race, CarsThatAreResetTogetherStandClearOfEachOther) {
  Race race(classic, 4, 1);
  for (int car = 0; car < 4; ++car) race.reset(car);
  for (int step = 0; step < 120; ++step) EXPECT_TRUE(race.step(std::array<Controls, 4>{}).empty());
}

TEST(Race, TheHelmBacksAwayFromACushion) {
  Race race(classic, 1, 1);
  Car car = race.cars()[0];
  car.put(car.standing({-12, 1.45 - table_corner.y}, {0, -1}));
  drive_to(race, {-12, -2}, 6);
}

TEST(Race, ItEndsThoughACarNeverMoves) {
  Race race(classic, 2, 1);
  Driver driver(0, 3, 1);
  while (!race.over()) race.step(std::array{driver.drive(race), Controls{.brake = 1}});
  EXPECT_EQ(winner_of(race.splits(), 1), 0);
  EXPECT_NEAR(race.seconds(), race.splits()[0].ms.back() / 1000.0 + Race::grace_seconds, 0.02);

  Race idle(classic, 1, 1);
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
