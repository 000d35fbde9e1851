#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include <gtest/gtest.h>

#include "core/angles.hpp"
#include "physics/laws/laws.hpp"
#include "physics/laws/scenes.hpp"
#include "physics/rack.hpp"
#include "physics/shot.hpp"
#include "physics/timeline.hpp"

namespace baize::physics {
namespace motion_test {

constexpr Parameters pool;
constexpr double radius = pool.ball_radius;
constexpr double roll_braking = pool.roll_friction * pool.gravity;

Ball still(BallId id, Vec2 pos) { return {.id = id, .pos = {pos, radius}}; }
Ball sliding(BallId id, Vec2 pos, Vec2 vel) { return {.id = id, .pos = {pos, radius}, .vel = {vel, 0}}; }
Ball rolling(BallId id, Vec2 pos, Vec2 vel) {
  return {.id = id, .pos = {pos, radius}, .vel = {vel, 0}, .spin = {left_of(vel) / radius, 0}};
}

Table field(const Parameters& parameters = pool) { return {100, 100, parameters}; }

Shot play(const Table& table, const std::vector<Ball>& balls, const std::optional<Strike>& strike = std::nullopt) {
  Shot shot = simulate(table, balls, strike);
  EXPECT_EQ(broken_law(table, shot), "");
  return shot;
}

Event first(const Shot& shot, EventKind kind) {
  const auto found = std::ranges::find(shot.events, kind, &Event::kind);
  EXPECT_NE(found, shot.events.end()) << "no " << name_of(kind) << " event";
  return found == shot.events.end() ? Event{} : *found;
}

auto count(const Shot& shot, EventKind kind) { return std::ranges::count(shot.events, kind, &Event::kind); }
double heading_deg(const Motion& ball) { return degrees(std::atan2(ball.vel.y, ball.vel.x)); }

/// A cue ball moving along +x, about to meet a ball at the origin that it will send off at `cut_deg`.
Vec2 before_cut(double cut_deg) {
  return -2 * radius * Vec2{std::cos(radians(cut_deg)), std::sin(radians(cut_deg))} - Vec2{1e-6, 0};
}

TEST(Cloth, AStunnedBallRollsAtFiveSeventhsOfItsSpeed) {
  const Shot shot = play(field(), {sliding(0, {0, 0}, {2, 0})});
  const double slide = 12 * 4 / (49 * pool.slide_friction * pool.gravity);
  EXPECT_NEAR(first(shot, EventKind::roll).after[0].vel.x, 10.0 / 7, 1e-12);
  EXPECT_NEAR(shot.balls[0].pos.x, slide + square(10.0 / 7) / (2 * roll_braking), 1e-9);
}

TEST(Cloth, BouncingEndsEvenOnAPerfectSlate) {
  const Shot shot = play(field({.cloth_restitution = 1}), {{.pos = {0, 0, radius + 0.1}}});
  EXPECT_NEAR(first(shot, EventKind::cloth).t, std::sqrt(0.2 / pool.gravity), 1e-12);
  EXPECT_LT(shot.duration, 10);
}

TEST(Cue, TwoFifthsOfARadiusAboveCentreRollsAtOnce) {
  const Shot shot = play(field(), {still(0, {0, 0})}, Strike{.speed = 1, .height = 0.4});
  EXPECT_EQ(count(shot, EventKind::roll), 0);
  EXPECT_NEAR(shot.events[0].after[0].vel.x, 1.73 / (1 + 0.17 / 0.54 + 0.4), 1e-12);
}

TEST(Cue, RightSideSquirtsLeftAndSpinsCounterClockwise) {
  const Motion ball =
      struck({Vec3{0}, Vec3{0}, Vec3{0}}, {.speed = 1, .side = 0.5}, {.cue_end_mass = pool.ball_mass / 15});
  EXPECT_NEAR(heading_deg(ball), 3.466, 0.001);
  EXPECT_NEAR(ball.spin.z * radius / glm::length(ball.vel), 1.25, 1e-12);
}

TEST(Cue, AMasseEndsOnCoriolissLine) {
  const double elevation = radians(60);
  const Shot shot =
      play(field({.cue_end_mass = 0}), {still(0, {0, 0})}, Strike{.speed = 2, .elevation = elevation, .side = 0.4});
  const Motion last_leg = shot.events.end()[-2].after[0];
  EXPECT_NEAR(heading_deg(last_leg), -degrees(std::atan(0.4 * std::tan(elevation))), 1e-6);
}

TEST(Cue, AMiscueSendsTheBallWideAndAddsNoEnergy) {
  const Parameters chalked{.tip_friction = 0.6};
  const Motion ball{Vec3{0}, Vec3{0}, Vec3{0}};
  const Strike safe{.speed = 1, .side = 0.5};
  EXPECT_TRUE(struck(ball, safe, chalked) == struck(ball, safe, pool));

  const Strike wide{.speed = 1, .side = 0.8};
  EXPECT_FALSE(is_miscue(wide, pool));
  const Motion after = struck(ball, wide, chalked);
  EXPECT_NEAR(heading_deg(after), degrees(std::asin(0.8) - std::atan(0.6)), 1e-9);
  EXPECT_NEAR(after.spin.z * radius / glm::length(after.vel), 2.5 * std::sin(std::atan(0.6)), 1e-9);
  const double cue_speed = 1 - pool.ball_mass / pool.cue_mass * after.vel.x;
  EXPECT_LT(pool.ball_mass * energy({{0, 0, radius}, after.vel, after.spin}, pool),
            pool.cue_mass * (1 - square(cue_speed)) / 2);
}

TEST(Classic, BallsPartAtRightAnglesWithTheCosineAndSineOfTheSpeed) {
  for (int cut_deg = 5; cut_deg < 90; cut_deg += 10) {
    const Shot shot = play(field(classic(pool)), {sliding(0, before_cut(cut_deg), {1, 0}), still(1, {0, 0})});
    const auto [cue, object] = first(shot, EventKind::ball).after;
    EXPECT_NEAR(heading_deg(object), cut_deg, 1e-6);
    EXPECT_NEAR(heading_deg(cue), cut_deg - 90, 1e-6);
    EXPECT_NEAR(glm::length(object.vel), std::cos(radians(cut_deg)), 1e-5);
    EXPECT_NEAR(glm::length(cue.vel), std::sin(radians(cut_deg)), 1e-5);
  }
}

TEST(Classic, ACushionKeepsTheSpeedAlongItAndReturnsAFractionAcrossIt) {
  const Shot shot = play(Table(2, 1, classic(pool)), {rolling(0, {0, 0.5 - radius}, {0.3, 1})});
  EXPECT_NEAR(glm::distance(first(shot, EventKind::cushion).after[0].vel, Vec3{0.3, -0.85, 0}), 0, 1e-12);
}

TEST(Balls, ASlowCutThrowsMoreThanAFastOne) {
  const auto throw_deg = [](double speed) {
    const Shot shot = play(field(), {sliding(0, before_cut(45), {speed, 0}), still(1, {0, 0})});
    return 45 - heading_deg(first(shot, EventKind::ball).after[1]);
  };
  EXPECT_NEAR(throw_deg(0.1), degrees(std::atan(0.11)), 0.2);
  EXPECT_NEAR(throw_deg(10), degrees(std::atan(0.01)), 0.2);
}

TEST(Balls, AMicrometreDecidesAGraze) {
  const auto contacts = [](double offset) {
    return count(play(field(), {rolling(0, {-1, 2 * radius + offset}, {1, 0}), still(1, {0, 0})}), EventKind::ball);
  };
  EXPECT_EQ(contacts(-1e-6), 1);
  EXPECT_EQ(contacts(1e-6), 0);
}

TEST(Balls, AJumpClearsABall) {
  const Shot shot = play(field(), {{.pos = {-0.3, 0, radius}, .vel = {1.5, 0, 2}}, still(1, {0, 0})});
  EXPECT_EQ(count(shot, EventKind::ball), 0);
  EXPECT_GT(shot.balls[0].pos.x, 1);
}

// Jim Belk's solution of Hertz's law for a frozen rack of smooth elastic balls, struck dead centre at 10.
TEST(Pack, APerfectBreakAgreesWithThePublishedOne) {
  std::vector<Ball> balls{sliding(0, {-2 * radius, 0}, {10, 0})};
  for (int row = 0; row < 5; ++row) {
    for (int place = 0; place <= row; ++place) {
      balls.push_back(still(static_cast<BallId>(balls.size()), radius * Vec2{row * std::sqrt(3.0), 2 * place - row}));
    }
  }
  const Shot shot = play(field({.ball_restitution = 1, .ball_friction = 0}), balls);
  const Timeline timeline(field({}), shot);
  const std::array speeds{1.79, 1.20, 1.57, 1.57, 1.42, 0.12, 1.42, 1.31,
                          0.25, 0.25, 1.31, 5.60, 2.57, 2.63, 2.57, 5.60};
  for (const Ball& ball : balls) {
    EXPECT_NEAR(glm::length(timeline.ball_at(ball.id, 1e-9).vel), speeds.at(ball.id), 0.06) << ball.id;
  }
}

TEST(Pack, TwoImpactsAtOnceInAnElasticPackEachKeepTheirEnergy) {
  for (const std::uint64_t seed : {16946, 29664, 171474, 235584}) {
    const Scene scene = random_scene(seed);
    play(scene.table, scene.balls, scene.strike);
  }
}

TEST(Pack, AHardBreakOpensTheMiddleOfTheRack) {
  const Table table;
  const std::array<BallId, 15> ids{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  const auto left_in_the_rack = [&](const Table& played_on) {
    long left = 0;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      std::vector<Ball> balls = rack(table, ids, seed);
      balls.push_back(still(0, table.head_spot()));
      left += std::ranges::count_if(play(played_on, balls, Strike{.speed = 8}).balls,
                                    [](const Ball& ball) { return glm::distance(flat(ball.pos), {0.75, 0}) < 0.25; });
    }
    return static_cast<double>(left) / 20;
  };
  EXPECT_LT(left_in_the_rack(table), left_in_the_rack(Table(TableKind::pool_9ft, {.springy_packs = false})) - 2);
}

TEST(LastingContact, AFrozenBallIsMetAtOnceButNotWhenPlayedAwayFrom) {
  const std::vector balls = {still(0, {-2 * radius, 0}), still(1, {0, 0})};
  EXPECT_EQ(first(play(field(), balls, Strike{.speed = 1}), EventKind::ball).t, 0);
  EXPECT_EQ(count(play(field(), balls, Strike{.speed = 1, .azimuth = radians(90)}), EventKind::ball), 0);
}

TEST(LastingContact, ABallRunsAlongARailAndPastTheSidePocket) {
  const Shot shot = play(Table(), {still(0, {0.5, 0.635 - radius})}, Strike{.speed = 0.5, .azimuth = radians(180)});
  EXPECT_EQ(count(shot, EventKind::cushion), 0);
  EXPECT_LT(shot.balls[0].pos.x, -0.5);
}

TEST(LastingContact, TopspinHoldsABallToACushion) {
  const Shot shot = play(Table(), {{.pos = {1.27 - radius, 0, radius}, .spin = {0, 120, 0}}});
  EXPECT_NEAR(shot.balls[0].pos.x, 1.27 - radius, 0.001);
  EXPECT_LT(shot.events.size(), 1000);
}

TEST(LastingContact, ARowWedgedFromRailToRailComesToRest) {
  std::vector<Ball> row(6);
  for (BallId id = 0; id < 6; ++id) row[id] = still(id, {(2 * id - 5) * radius, 0});
  EXPECT_LT(play(Table(12 * radius, 1), row, Strike{.speed = 1, .height = 0.4}).events.size(), 5000);
}

TEST(LastingContact, TwoBallsWedgedInACornerComeToRest) {
  const Scene scene = random_scene(289824);
  EXPECT_LT(play(scene.table, scene.balls, scene.strike).events.size(), 2000);
}

TEST(LastingContact, ALongRowOfDeadBallsMovesOffTogether) {
  std::vector<Ball> row = {sliding(0, {0, 0}, {4, 0})};
  for (BallId id = 1; id < 16; ++id) row.push_back(still(id, {2 * id * radius, 0}));
  const Shot shot = play(field({.ball_restitution = 0}), row);
  EXPECT_NEAR(shot.balls[8].pos.x - row[8].pos.x, square(4.0 / 16 * 5 / 7) / (2 * roll_braking), 0.03);
}

TEST(LastingContact, ABallDroppedDeadOnTopOfAnotherFallsOff) {
  const Shot shot = play(field(), {{.pos = {0, 0, 3 * radius + 0.01}}, still(1, {0, 0})});
  EXPECT_EQ(shot.balls[0].pos.z, radius);
  EXPECT_LT(shot.events.size(), 5000);
}

TEST(Rails, RunningSideLengthensARebound) {
  const auto speed_along = [](double spin) {
    Ball ball = rolling(0, {0.5, 0.6}, {0.5, 1});
    ball.spin.z = spin;
    return first(play(Table(), {ball}), EventKind::cushion).after[0].vel.x;
  };
  EXPECT_GT(speed_along(40), 0.5);
  EXPECT_LT(speed_along(-40), 0.5);
}

TEST(Rails, EachPocketTakesABallAndIsNamed) {
  for (const TableKind kind : {TableKind::pool_7ft, TableKind::pool_8ft, TableKind::pool_9ft}) {
    const Table table(kind);
    for (const Pocket& pocket : table.pockets()) {
      const Vec2 inward = -glm::normalize(glm::sign(pocket.centre));
      const Shot shot = play(table, {rolling(0, pocket.centre + 0.4 * inward, -inward)});
      EXPECT_EQ(table.pockets()[first(shot, EventKind::pocket).place].name, pocket.name);
      EXPECT_EQ(pocket.name.ends_with("left"), pocket.centre.y > 0);
      EXPECT_EQ(pocket.name.starts_with("foot"), pocket.centre.x > 0);
    }
  }
}

TEST(Rails, ABallHangsOnTheCornerShelf) {
  const Vec2 outward = glm::normalize(Vec2{1, 1});
  const Vec2 mouth = Vec2{1.27, 0.635} - 0.058 * outward;
  const auto end = [&](double past_mouth) {
    const double speed = std::sqrt(2 * roll_braking * (0.2 + past_mouth));
    return play(Table(), {rolling(0, mouth - 0.2 * outward, speed * outward)}).balls[0].state;
  };
  EXPECT_EQ(end(0.035), BallState::on_table);
  EXPECT_EQ(end(0.045), BallState::pocketed);
}

TEST(Rails, AHighBallLeavesTheTableAndALowOneRebounds) {
  const auto end = [](double rise) {
    return play(Table(), {{.pos = {0.6, 0.3, radius}, .vel = {0, 2, rise}}}).balls[0].state;
  };
  EXPECT_EQ(end(2.5), BallState::off_table);
  EXPECT_EQ(end(0.3), BallState::on_table);
}

TEST(Shot, BallsOutOfPlayAreLeftAlone) {
  Ball gone = still(1, {0.5, 0});
  gone.state = BallState::pocketed;
  const Shot shot = play(field(), {rolling(0, {0, 0}, {1, 0}), gone});
  EXPECT_EQ(count(shot, EventKind::ball), 0);
  EXPECT_EQ(shot.balls[1].state, BallState::pocketed);
  EXPECT_EQ(play(field(), {}).duration, 0);
}

}  // namespace motion_test
}  // namespace baize::physics
