#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "games/billiards/computer/search_state.hpp"
#include "games/billiards/computer/search_threads.hpp"
#include "positions.hpp"

namespace baize::games::billiards {
namespace thinking_test {

constexpr double degree = std::numbers::pi / 180;

Match mid_game() {
  return position(&eight_ball,
                  {{0, {0.2, 0.1}}, {1, {0.9, 0.4}}, {2, {-0.4, 0.3}}, {8, {0.5, -0.3}}, {9, {-0.5, -0.3}}});
}

TEST(Thinking, GivesOnePlanForASeedOnAnyNumberOfThreads) {
  for (const Match& match : {mid_game(), begin_match(carom_table, {.game = &three_cushion}, 0)}) {
    const physics::Table& table = table_for(match.rules.game);
    const std::optional<Plan> alone = think(table, match, {.seed = 1});
    ASSERT_TRUE(alone);
    EXPECT_EQ(think(table, match, {.seed = 1, .threads = 2}), alone);
    EXPECT_NE(think(table, match, {.seed = 2, .threads = 2}), alone);
  }
}

TEST(Thinking, GivesNothingOnceStopped) {
  std::stop_source source;
  source.request_stop();
  Match choosing = mid_game();
  choosing.choices = {Choice::accept, Choice::kitchen};
  for (const Match& match :
       {mid_game(), choosing, begin_match(pool_table, {}, 0), begin_match(carom_table, {.game = &french_carom}, 0)}) {
    EXPECT_FALSE(think(table_for(match.rules.game), match, {.threads = 2}, source.get_token()));
  }
  EXPECT_FALSE(hint(pool_table, mid_game(), {}, source.get_token()));
  EXPECT_FALSE(hint(pool_table, racked(pool_table, 0), {}, source.get_token()));
}

TEST(Thinking, StartsNoJobAfterAStop) {
  std::stop_source source;
  int done = 0;
  computer::SearchThreads{1, source.get_token()}.share(100, [&](std::size_t) {
    if (++done == 3) source.request_stop();
  });
  EXPECT_EQ(done, 3);
}

TEST(Thinking, GivesNothingWhenTheRackIsOver) {
  Match match = mid_game();
  match.rack_outcome = Outcome{0};
  EXPECT_FALSE(think(pool_table, match, {}));
  EXPECT_FALSE(hint(pool_table, match, {}));
}

TEST(Trials, AreJudgedAsTheTableWouldJudgeThem) {
  Match kitchen =
      position(&eight_ball, {{0, {-0.8, 0}}, {1, {-1.0, 0.1}}, {2, {-0.5, 0.1}}, {8, {0.5, -0.3}}, {9, {0.9, 0}}});
  take_in_hand(pool_table, kitchen, InHand::kitchen);
  const Match three_balls = begin_match(pool_table, {.game = &nine_ball, .options = {.three_ball_break = true}}, 0);
  const computer::Skill skill = computer::skill_at(1);
  const computer::Evaluation evaluation(pool_table, skill.hand);
  Dice dice(1);
  for (const Match& match : {mid_game(), kitchen, three_balls, begin_match(pool_table, {.game = &blackball}, 0)}) {
    const computer::SearchState state(pool_table, evaluation, skill, match, false);
    for (int trial = 0; trial < 200; ++trial) {
      const physics::Strike strike{.speed = dice.between(1, 8), .azimuth = dice.angle() / (match.is_break ? 100 : 1)};
      const physics::Shot& shot = state.play(physics::flat(match.balls[0].pos), strike);
      const Call call = state.call_for(shot);
      const computer::Verdict verdict = state.judge(shot, call);
      const Ruling ruling = play(pool_table, match, strike, state.spoken(call)).ruling;
      ASSERT_EQ(verdict.fair, !ruling.fault) << trial;
      ASSERT_TRUE(ruling.outcome || ruling.is_break || verdict.scored == (ruling.next == 0)) << trial;
    }
  }
}

TEST(Hand, HasTheOlympiadsNoiseAtLevelFive) {
  const physics::Strike meant{.speed = 2, .azimuth = 1, .elevation = 5 * degree, .side = 0.1, .height = -0.2};
  const auto expect_deviation = [&](double physics::Strike::* field, double deviation) {
    constexpr int count = 10'000;
    double sum = 0;
    double squares = 0;
    for (int seed = 0; seed < count; ++seed) {
      const double error = (as_played(meant, 5, seed).*field - meant.*field) / deviation;
      sum += error;
      squares += error * error;
    }
    EXPECT_NEAR(sum / count, 0, 0.04) << deviation;
    EXPECT_NEAR(std::sqrt(squares / count), 1, 0.03) << deviation;
  };
  expect_deviation(&physics::Strike::azimuth, 0.125 * degree);
  expect_deviation(&physics::Strike::speed, 0.075);
  expect_deviation(&physics::Strike::elevation, 0.1 * degree);
  expect_deviation(&physics::Strike::side, 0.5 / 28.575);
  expect_deviation(&physics::Strike::height, 0.5 / 28.575);
}

TEST(Hand, IsSteadierAtEachLevel) {
  for (int level = 2; level <= computer_levels; ++level) {
    EXPECT_LT(std::abs(as_played({.speed = 2}, level, 1).azimuth),
              std::abs(as_played({.speed = 2}, level - 1, 1).azimuth));
  }
}

TEST(Hand, AlwaysMakesAStrokeThatCanBePlayed) {
  for (int seed = 0; seed < 2000; ++seed) {
    const physics::Strike strike = as_played({.speed = 0.1, .side = 0.6, .height = 0.6}, 1, seed);
    ASSERT_GT(strike.speed, 0);
    ASSERT_GE(strike.elevation, 0);
    ASSERT_LT(std::hypot(strike.side, strike.height), 1);
  }
}

TEST(Hint, IsAShotThatTouchCanSetFromWhereTheBallLies) {
  Match in_hand = mid_game();
  take_in_hand(pool_table, in_hand, InHand::anywhere);
  for (const Match& match :
       {in_hand, begin_match(pool_table, {}, 1), begin_match(carom_table, {.game = &three_cushion}, 0)}) {
    const Plan plan = hint(table_for(match.rules.game), match, {.level = 4}).value();
    EXPECT_FALSE(plan.place || plan.choice || plan.safe);
    EXPECT_TRUE(plan.strike.speed >= 0.1 && plan.strike.speed <= 8);
    EXPECT_LE(std::hypot(plan.strike.side, plan.strike.height), 0.5);
    EXPECT_GT(plan.chance, 0);
    EXPECT_FALSE(carried_out(match, plan).ruling.fault);
  }
}

TEST(Hint, InPracticeTakesTheEasiestBallThoughItIsTheEight) {
  const Practice practice{position(&eight_ball, {{0, {0, 0.1}}, {3, {1.0, -0.1}}, {8, {0, 0.45}}}).balls};
  const Plan plan = hint(pool_table, practice, {.level = 3}).value();
  EXPECT_EQ(plan.call, (Call{Call::Kind::pot, 8, side_left}));
  EXPECT_GT(plan.chance, 0.9);
  EXPECT_TRUE(has_dropped(physics::simulate(pool_table, practice.balls, plan.strike), 8));
  EXPECT_FALSE(hint(pool_table, Practice{{practice.cue_ball()}}, {}));
}

TEST(Hint, InPracticeWithoutPocketsIsACarom) {
  const Match match = position(&french_carom, {{0, {0, 0}}, {1, {0.3, 0.05}}, {2, {0.5, -0.1}}});
  const Plan plan = hint(carom_table, Practice{match.balls}, {.level = 3}).value();
  EXPECT_EQ(carried_out(match, plan).next.score[0], 1);
}

}  // namespace thinking_test
}  // namespace baize::games::billiards
