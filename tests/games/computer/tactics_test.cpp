#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/billiards/computer/strategy.hpp"
#include "games/billiards/rules/match/sight.hpp"
#include "games/billiards/rules/referee/snooker.hpp"
#include "physics/rack.hpp"
#include "positions.hpp"

namespace baize::games::billiards {
namespace tactics_test {

using physics::flat;

/// At a glance, between players of the top level.
double chance_to_win(const physics::Table& table, const Match& match, Side side) {
  const computer::Evaluation evaluation(table, suited_to(table, computer::skill_at(computer_levels)).hand);
  return strategy_for(table, evaluation, match)->chance(match, side);
}

/// With the colours from `lowest` up on their spots, unless they are given a place.
Match frame_with(Places places, physics::BallId lowest = snooker_yellow) {
  Match match = position(&snooker, {});
  for (physics::BallId colour = lowest; colour <= snooker_black; ++colour) {
    put_ball(snooker_table, match.balls, colour, snooker_table.snooker_marks()->spots.at(colour - snooker_yellow));
  }
  for (const auto& [id, place] : places) put_ball(snooker_table, match.balls, id, place);
  return match;
}

bool leaves_a_snooker(const Match& match) {
  const BallSet on = on_in_snooker(situation_in(match));
  return snookering_balls(snooker_table, match.balls, flat(match.balls[0].pos), on).any();
}

TEST(Snooker, BreaksOffSafely) {
  const Match match = begin_match(snooker_table, {.game = &snooker}, 3);
  const Plan plan = plan_for(match, 5);
  EXPECT_TRUE(plan.safe);
  EXPECT_TRUE(in_hand_area(snooker_table, match)->contains(plan.place.value()));
  const Played played = carried_out(match, plan);
  EXPECT_FALSE(played.ruling.fault);
  EXPECT_LT(played.next.balls[0].pos.x, -0.5);
}

TEST(Snooker, PotsARedToBeOnTheBlackAndNominatesIt) {
  const Match match = frame_with({{0, {1.1, 0.25}}, {1, {1.4, 0.45}}, {2, {1.2, -0.3}}, {3, {1.15, -0.15}}});
  const Plan red = plan_for(match, 5);
  EXPECT_EQ(red.call, Call{});
  const Match next = carried_out(match, red).next;
  ASSERT_EQ(next.score[0], 1);
  const Plan colour = plan_for(next, 5);
  EXPECT_EQ(colour.call, (Call{Call::Kind::nominate, snooker_black}));
  EXPECT_EQ(carried_out(next, colour).next.score[0], 8);
}

TEST(Snooker, PlaysSafeWhenNoRedIsOn) {
  const Match match = frame_with({{0, {-1.5, 0.4}}, {1, {1.74, 0.15}}, {2, {1.1, 0.05}}, {3, {1.1, -0.003}}});
  const Plan plan = plan_for(match);
  EXPECT_TRUE(plan.safe);
  const Played played = carried_out(match, plan);
  EXPECT_FALSE(played.ruling.fault);
  const Plan reply = plan_for(played.next);
  EXPECT_TRUE(reply.safe || reply.chance < 0.5) << reply.chance;
}

TEST(Snooker, PlaysForASnookerOnlyWhenItNeedsOne) {
  Match match = frame_with({{0, {-0.8, 0.1}}, {snooker_green, {-1.3, 0.5}}}, snooker_green);
  match.score = {30, 40};
  EXPECT_FALSE(plan_for(match, 5).safe);

  match.score = {30, 61};
  ASSERT_EQ(snookers_required(match, 0), 2);
  const Plan plan = plan_for(match, 5);
  EXPECT_TRUE(plan.safe);
  const Played played = carried_out(match, plan);
  EXPECT_FALSE(played.ruling.fault);
  EXPECT_TRUE(leaves_a_snooker(played.next));
}

TEST(Snooker, EscapesAndSaysWhichColour) {
  Match match =
      frame_with({{0, {1.0, 0.6}}, {1, {0.93, 0.56}}, {2, {1.0, 0.53}}, {3, {1.06, 0.545}}, {4, {0.9, 0.61}}});
  match.frame.on_colour = true;
  ASSERT_TRUE(situation_before(snooker_table, match).snookered);
  EXPECT_EQ(plan_for(match, 1).call.kind, Call::Kind::nominate);
  const Plan plan = plan_for(match, 5);
  EXPECT_EQ(plan.call.kind, Call::Kind::nominate);
  EXPECT_FALSE(carried_out(match, plan).ruling.fault);
}

TEST(Snooker, TakesAFreeBall) {
  Match match = frame_with({{0, {-0.3, 0}}, {1, {1.7, 0}}, {snooker_brown, {-0.1, 0.6}}});
  match.frame.free_ball = true;
  const Plan plan = plan_for(match);
  EXPECT_EQ(plan.call.kind, Call::Kind::nominate);
  const Played played = carried_out(match, plan);
  EXPECT_TRUE(has_dropped(played.shot, plan.call.ball));
  EXPECT_EQ(played.next.score[0], 1);
}

TEST(Snooker, HasTheBallsPutBackUnlessAMissLeavesAPot) {
  const Match snookered = frame_with({{0, {-1.11, 0}}, {1, {1.7, 0}}});
  const auto choice_with = [&](physics::Vec2 cue, physics::Vec2 red) {
    Match match = frame_with({{0, cue}, {1, red}});
    match.choices = {Choice::accept, Choice::pass_back, Choice::replace};
    match.to_replace = {snookered.balls};
    return plan_for(match).choice;
  };
  EXPECT_EQ(choice_with({0.3, 0.5}, {1.75, 0.1}), Choice::replace);
  EXPECT_EQ(choice_with({1.2, 0.45}, {1.55, 0.68}), Choice::accept);
}

TEST(Snooker, ConcedesOnlyAHopelessFrame) {
  Match match = frame_with({{0, {0.5, 0.3}}}, snooker_blue);
  match.score = {10, 38};
  EXPECT_FALSE(plan_for(match, 2).concedes);
  match.score = {10, 50};
  EXPECT_TRUE(plan_for(match, 2).concedes);
  EXPECT_FALSE(hint(snooker_table, match, {.level = 1})->concedes);
  Match doubles = match;
  doubles.rules.doubles = true;
  EXPECT_FALSE(plan_for(doubles, 2).concedes);
  match.score = {50, 10};
  EXPECT_FALSE(plan_for(match, 2).concedes);
}

TEST(StraightPool, OpensWithASafety) {
  const Match match = begin_match(pool_table, rules_of(straight_pool, Preset::league), 3);
  const Plan plan = plan_for(match, 5);
  EXPECT_TRUE(plan.safe);
  const Played played = carried_out(match, plan);
  EXPECT_FALSE(played.ruling.fault);
  EXPECT_LT(played.next.balls[0].pos.x, pool_table.head_spot().x);
  const Plan reply = plan_for(played.next);
  EXPECT_TRUE(reply.safe || reply.chance < 0.6) << reply.chance;
}

TEST(StraightPool, KeepsTheBreakBallAndSplitsTheNextRackWithIt) {
  // The 1, beside the rack, is the nearer pot. The 2 is at the other end, where it is no use for a break.
  Match match = position(&straight_pool, {{0, {0.2, 0.0}}, {1, {0.72, 0.26}}, {2, {-1.15, 0.5}}});
  match.rules.target = {100, 100};
  const Plan first = plan_for(match, 5);
  EXPECT_EQ(first.call.ball, 2);
  match = carried_out(match, first).next;
  ASSERT_EQ(match.balls.size(), 16U);

  const Plan second = plan_for(match, 5);
  EXPECT_EQ(second.call.ball, 1);
  match = carried_out(match, second).next;
  EXPECT_GE(match.score[0], 2);
  const auto is_loose = [](const physics::Ball& ball) {
    return ball.id != 0 && !physics::is_in_the_rack(pool_table, flat(ball.pos));
  };
  EXPECT_GE(std::ranges::count_if(match.balls, is_loose), 3);
}

TEST(TenBall, CallsItsPot) {
  const Match match = position(&ten_ball, {{0, {0.8, 0.25}}, {3, {1.1, 0.47}}, {10, {0.5, -0.3}}});
  EXPECT_EQ(plan_for(match, 2).call, (Call{Call::Kind::pot, 3, foot_left}));
}

TEST(Killer, PotsAndLeavesNothing) {
  const Match match = position(&killer, {{0, {0.7, 0.25}}, {1, {1.1, 0.47}}, {2, {0.9, -0.3}}});
  const Played played = carried_out(match, plan_for(match, 5));
  EXPECT_EQ(played.next.score, (BySide{3, 3}));
  // Level 1 takes the same pot with no thought for what it leaves.
  const Match careless = carried_out(match, plan_for(match, 1)).next;
  EXPECT_LT(plan_for(played.next).chance, plan_for(careless).chance - 0.2);
}

TEST(Lag, EndsNearerTheCushionAtAHigherLevel) {
  for (const Discipline* game : {&nine_ball, &snooker, &three_cushion}) {
    const physics::Table& table = table_for(game);
    const Match match = begin_match(table, {.game = game, .lag = true}, 0);
    const auto mean_distance = [&](int level) {
      double sum = 0;
      for (std::uint64_t seed = 0; seed < 12; ++seed) {
        const Plan plan = think(table, match, {level, seed}).value();
        const LagStroke stroke = *play(table, match, as_played(table, plan.strike, level, seed)).next.lag->strokes[0];
        sum += stroke.bad ? table.length() : stroke.distance;
      }
      return sum / 12;
    };
    EXPECT_LT(mean_distance(5), table.length() / 10) << game->name;
    EXPECT_GT(mean_distance(1), 2 * mean_distance(5)) << game->name;
  }
}

TEST(Lag, IsUsedToBreakWhereThatPays) {
  const auto choice_in = [](const Discipline* game) {
    Match match = begin_match(table_for(game), {.game = game, .lag = true}, 0);
    match.choices = {Choice::play_first, Choice::play_second};
    return plan_for(match).choice;
  };
  for (const Discipline* game : {&nine_ball, &three_cushion}) EXPECT_EQ(choice_in(game), Choice::play_first);
  for (const Discipline* game : {&straight_pool, &killer}) EXPECT_EQ(choice_in(game), Choice::play_second);
}

TEST(Judgement, SharesOneWinAmongTheSides) {
  for (const Discipline* game : disciplines) {
    MatchRules rules = rules_of(*game, Preset::league);
    if (game == &killer) rules.sides = 5;
    const Match match = begin_match(table_for(game), rules, 0);
    double sum = 0;
    for (Side side = 0; side < rules.sides; ++side) {
      const double chance = chance_to_win(table_for(game), match, side);
      EXPECT_NEAR(chance, 1.0 / rules.sides, 0.11) << game->name;
      sum += chance;
    }
    EXPECT_NEAR(sum, 1, 1e-9) << game->name;
  }
}

TEST(Judgement, PrefersALeadAndAnEasyBall) {
  Match in = frame_with({{0, {1.1, 0.25}}, {1, {1.4, 0.45}}, {2, {1.2, -0.3}}});
  const Match hidden = frame_with({{0, {-1.11, 0}}, {1, {1.7, 0}}, {2, {1.2, 0}}});
  EXPECT_GT(chance_to_win(snooker_table, in, 0), 0.75);
  EXPECT_LT(chance_to_win(snooker_table, hidden, 0), 0.45);
  in.score = {0, 60};
  EXPECT_LT(chance_to_win(snooker_table, in, 0), 0.05);
  EXPECT_EQ(chance_to_win(snooker_table, concede(in), 1), 1);
}

}  // namespace tactics_test
}  // namespace baize::games::billiards
