// The two first lessons, played as they say.
#include "core/angles.hpp"
#include "evening.hpp"
#include "evening/visitor/pupil.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::test {
namespace lessons_test {

using games::billiards::LessonStep;

class Lessons : public Evening {
 protected:
  void expect_praise(const char* words) {
    EXPECT_TRUE(pupil.is_told(words)) << words;
    pupil.read_on();
  }

  Pupil pupil{visitor};
};

TEST_F(Lessons, ByTouchIsPlayedToItsEndInAboutAMinuteAndOffersAGame) {
  visitor.tap("Learn by touch");
  const double began = visitor.now;
  EXPECT_TRUE(pupil.is_told("Tap the yellow ball to aim"));
  visitor.tap(pupil.yellow() + GlassPoint{8, -8});
  EXPECT_TRUE(pupil.is_told("Pull the cue back, and let go"));
  pupil.shoot(0.45);
  expect_praise("Your first pot");

  for (int slides = 0; slides < 8 && !pupil.is_told("Pull the cue back, and let go"); ++slides) pupil.slide_wheel(12);
  pupil.shoot(0.45);
  expect_praise("Dead on");

  visitor.tap("Follow");
  pupil.shoot(0.45);
  expect_praise("That is follow");
  visitor.tap("Draw");
  pupil.shoot(0.6);
  expect_praise("That is draw");

  pupil.carry_to_the_ring();
  EXPECT_TRUE(pupil.is_told("Now aim, and pot the yellow"));
  visitor.tap(pupil.yellow());
  pupil.shoot(0.4);
  expect_praise("All your own work");
  EXPECT_LT(visitor.now - began, 60);

  visitor.tap("Play eight-ball");
  visitor.tap("Start");
  EXPECT_EQ(visitor.table().record().game_name(), "eight-ball");
}

TEST_F(Lessons, WithTheCueIsPlayedToItsEnd) {
  visitor.tap("Learn with the cue");
  pupil.hold_cue(radians(40), false);
  EXPECT_TRUE(pupil.is_told("Point your cue at the white until its line turns solid"));
  pupil.hold_cue(radians(60), true);
  expect_praise("Lined up");

  pupil.strike(radians(60), 2.2);
  EXPECT_TRUE(visitor.reads("That was 2.2 m/s."));
  pupil.read_on();
  visitor.pull(0.2);
  visitor.wait_for_the_balls();
  EXPECT_TRUE(visitor.reads("That was by touch."));
  pupil.read_on();
  pupil.strike(radians(60), 0.6);
  expect_praise("A soft touch");

  pupil.strike(pupil.bearing_of_yellow() + 0.2, 1);
  EXPECT_TRUE(visitor.reads("Missed."));
  pupil.read_on();
  pupil.strike(pupil.bearing_of_yellow(), 1);
  expect_praise("Your first pot");

  pupil.strike(radians(90), 1);
  EXPECT_TRUE(visitor.reads("That was the middle of the ball."));
  pupil.read_on();
  pupil.strike(radians(90), 1, -0.4);
  expect_praise("That is side");
  EXPECT_TRUE(visitor.find("Play eight-ball"));
}

TEST_F(Lessons, WithTheCueSaysWhenNoneIsSeenAndOffersTouch) {
  visitor.tap("Learn with the cue");
  EXPECT_TRUE(visitor.reads("No cue is seen: the table has no working camera."));
  visitor.host.cue({}, visitor.now);
  EXPECT_TRUE(visitor.reads("No cue is seen. Hold it low over the glass."));
  pupil.hold_cue(0, false);
  EXPECT_FALSE(visitor.reads("No cue is seen"));
  visitor.wait(3);
  EXPECT_TRUE(visitor.reads("No cue is seen"));

  visitor.start("lesson-cue");
  visitor.wait(0.1);
  visitor.tap("By touch");
  EXPECT_TRUE(pupil.is_told("Tap the yellow ball to aim"));
}

TEST_F(Lessons, AMissKeepsTheAimAndRetryAndSkipMoveAboutTheSteps) {
  visitor.tap("Learn by touch");
  visitor.tap(pupil.yellow());
  pupil.shoot(0.08);
  EXPECT_TRUE(visitor.reads("Too soft."));
  pupil.read_on();
  EXPECT_TRUE(pupil.is_told("Pull the cue back, and let go"));
  visitor.tap("Retry");
  EXPECT_TRUE(pupil.is_told("Tap the yellow ball to aim"));
  visitor.tap(pupil.yellow());
  visitor.pull(0.4);
  visitor.tap("Skip");  // while the balls run
  visitor.wait(10);
  EXPECT_TRUE(visitor.reads("Step 2 of 5"));
  const render::Scene still = visitor.scene();
  visitor.wait(0.4);
  EXPECT_TRUE(visitor.scene() == still) << "the pointer comes to rest, so that the table can idle";
}

TEST_F(Lessons, LeaveNothingInPastGames) {
  visitor.start("lesson-touch", {"Ann"});
  visitor.wait(0.1);
  visitor.tap(pupil.yellow());
  pupil.shoot(0.45);
  ASSERT_TRUE(pupil.is_told("Your first pot"));

  Visitor next_day(state.folder());
  EXPECT_EQ(next_day.host.tabletop().game(), nullptr);
  next_day.tap("Past games");
  EXPECT_FALSE(next_day.reads("Ann"));
}

void expect_made_at_any_fair_power(LessonStep step, const physics::Table& table) {
  if (const auto& ring = step.drill.goal->rest) step.drill.balls[0].pos = {ring->centre, table.ball_radius()};
  physics::Strike strike{.azimuth = step.azimuth};
  if (step.shot == LessonStep::Shot::run_on) strike.height = 0.35;
  if (step.shot == LessonStep::Shot::come_back) strike.height = -0.35;
  for (const double power : {0.45, 0.6, 0.8}) {
    for (const double astray_deg : {-0.16, 0.0, 0.16}) {
      strike.speed = games::billiards::slider_speed(power);
      strike.azimuth = step.azimuth + radians(astray_deg);
      const games::billiards::Turn turn{{}, strike, physics::simulate(table, step.drill.balls, strike)};
      EXPECT_EQ(miss_of(step, turn), std::nullopt) << step.praise << " " << power << " " << astray_deg;
    }
  }
}

TEST(LessonSteps, AreMadeAtAnyFairPowerFromEveryEdgeAndWithEitherPhysics) {
  for (const ui::Edge edge : ui::edges) {
    for (const physics::Parameters& parameters : {physics::Parameters{}, physics::classic({})}) {
      const physics::Table table(physics::TableKind::pool_9ft, parameters);
      for (LessonStep step : games::billiards::lesson_by(games::Source::touch, edge)) {
        expect_made_at_any_fair_power(std::move(step), table);
      }
    }
  }
}

TEST(LessonNames, AreGamesToStartButNotForTheComputerToPlay) {
  EXPECT_THAT(games::game_names(), testing::IsSupersetOf({"practice", "drills", "lesson-touch", "lesson-cue"}));
  for (const char* name : {"practice", "drills", "lesson-touch", "lesson-cue"})
    EXPECT_THAT(games::fixture_names(), testing::Not(testing::Contains(name)));
  EXPECT_THAT(games::fixture_names(), testing::IsSupersetOf({"eight-ball", "curling", "castles", "rally"}));
  EXPECT_EQ(games::solo_game_name(), "practice");
}

}  // namespace lessons_test
}  // namespace baize::test
