#include "games/billiards/rules/match/match.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>
#include <utility>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/billiards/rules/match/layout.hpp"
#include "physics/placement.hpp"

namespace baize::games::billiards {
namespace {

using physics::Ball;
using physics::BallId;
using physics::Strike;
using physics::Table;
using physics::Vec2;
using testing::ElementsAre;

constexpr double pi = std::numbers::pi;
constexpr int foot_left = 4;
constexpr int side_left = 2;

const Table pool;
const Table carom_table(physics::TableKind::carom_280);
const double radius = pool.ball_radius();

const Table& table_of(const Discipline* game) { return game->has_pockets() ? pool : carom_table; }

/// A match in mid-rack, with side 0 to shoot.
Match scene(const MatchRules& rules, std::initializer_list<std::pair<BallId, Vec2>> balls) {
  Match match{.rules = rules, .is_break = false};
  for (const auto& [id, point] : balls) put_ball(table_of(rules.game), match.balls, id, point);
  return match;
}

Vec2 place_of(const Match& match, BallId id) {
  const auto ball = std::ranges::find(match.balls, id, &Ball::id);
  return ball == match.balls.end() ? Vec2{NAN} : physics::flat(ball->pos);
}

MATCHER_P(IsAt, point, "") { return glm::distance(arg, point) < 5e-4; }

std::optional<Foul> foul_of(const Played& played) {
  return played.ruling.fault ? std::optional(played.ruling.fault->foul) : std::nullopt;
}

Situation report_on(const Match& match, const Strike& strike) {
  const Table& table = table_of(match.rules.game);
  const physics::Shot shot = physics::simulate(table, match.balls, strike);
  return report_of(table, match, {}, shot, physics::Timeline(table, shot));
}

// With the cue ball at `behind` and a ball at `hanging`, `pot` sinks it in the left side pocket and draws back.
constexpr Vec2 behind{0, 0.2};
constexpr Vec2 hanging{0, 0.5};
constexpr Strike pot{.speed = 1.2, .azimuth = pi / 2, .height = -0.4};
constexpr Strike nudge{.speed = 0.05, .azimuth = pi};

TEST(Racks, FollowTheirBooksAndDifferBySeed) {
  const double back_row = pool.foot_spot().x + 6.5 * radius;
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    const Match eight = begin_match(pool, {.game = &eight_ball}, seed);
    EXPECT_THAT(place_of(eight, 8), IsAt(pool.foot_spot() + Vec2{0.0993, 0}));
    std::vector<Group> corners;
    for (const Ball& ball : eight.balls) {
      if (ball.pos.x > back_row && std::abs(ball.pos.y) > 3 * radius) corners.push_back(*group_of(ball.id));
    }
    EXPECT_THAT(corners, testing::UnorderedElementsAre(Group::low, Group::high));

    const Match nine = begin_match(pool, {.game = &nine_ball}, seed);
    EXPECT_THAT(place_of(nine, 9), IsAt(pool.foot_spot()));
    EXPECT_THAT(place_of(nine, 1), IsAt(pool.foot_spot() - Vec2{0.0993, 0}));
  }
  EXPECT_THAT(place_of(begin_match(pool, {.game = &nine_ball, .one_on_the_spot = true}, 1), 1), IsAt(pool.foot_spot()));
  EXPECT_THAT(place_of(begin_match(pool, {.game = &blackball}, 1), black_ball), IsAt(pool.foot_spot()));
  EXPECT_THAT(place_of(begin_match(pool, {}, 1), 3), testing::Not(IsAt(place_of(begin_match(pool, {}, 2), 3))));
}

TEST(Racks, CaromOpensFromEitherSideOfTheHeadSpot) {
  const Match match = begin_match(carom_table, {.game = &french_carom}, 1);
  EXPECT_THAT(place_of(match, red_ball), IsAt(Vec2{0.63, 0}));
  EXPECT_THAT(place_of(match, yellow_ball), IsAt(Vec2{-0.63, 0}));
  EXPECT_THAT(place_of(match, white_ball), IsAt(Vec2{-0.63, -0.1825}));
  EXPECT_THAT(place_of(place_cue_ball(carom_table, match, {0, 0.5}), white_ball), IsAt(Vec2{-0.63, 0.1825}));
  EXPECT_THAT(balls_on(match), ElementsAre(red_ball));
}

TEST(Spotting, GoesBehindBallsOnTheSpotAndThenInFront) {
  const Vec2 spot = pool.foot_spot();
  Match match = scene({.game = &blackball}, {{0, spot}});
  spot_balls(pool, match, std::array{8, 1});
  EXPECT_THAT(place_of(match, 8), IsAt(spot + Vec2{2 * radius, 0}));
  EXPECT_THAT(place_of(match, 1), IsAt(spot + Vec2{4 * radius, 0}));

  spot_balls(pool, match, std::array{2, 3, 4, 5, 6, 7, 9, 10, 11});
  EXPECT_GT(place_of(match, 10).x, spot.x);
  EXPECT_THAT(place_of(match, 11), IsAt(spot - Vec2{2 * radius, 0}));
}

TEST(Spotting, ACoveredCaromSpotGivesThatOfTheCoveringBall) {
  Match match = scene({.game = &three_cushion}, {{white_ball, {0.2, 0.3}}, {yellow_ball, {0.64, 0}}});
  spot_balls(carom_table, match, std::array{red_ball, white_ball});
  EXPECT_THAT(place_of(match, red_ball), IsAt(Vec2{0, 0}));
  EXPECT_THAT(place_of(match, white_ball), IsAt(carom_table.head_spot()));
}

TEST(Spotting, ANineDownOnAFoulComesBackAndTheFoulIsPlaced) {
  const Match match = scene({.game = &nine_ball}, {{0, behind}, {9, hanging}, {2, {1, 0}}});
  const Played played = play(pool, match, pot);
  ASSERT_EQ(foul_of(played), Foul::wrong_ball);
  EXPECT_EQ(played.ruling.fault->ball, 9);
  EXPECT_THAT(played.ruling.fault->place.value(), IsAt(hanging - Vec2{0, radius}));
  EXPECT_THAT(played.ruling.fault->t.value(), testing::AllOf(testing::Gt(0.1), testing::Lt(0.3)));
  EXPECT_THAT(place_of(played.next, 9), IsAt(pool.foot_spot()));
  EXPECT_EQ(played.next.in_hand, InHand::anywhere);
  EXPECT_THAT(played.next.fouls, ElementsAre(1, 0));
}

TEST(InHand, SlidesRoundBallsAndStaysInItsArea) {
  Match match = scene({}, {{0, {-1, 0.4}}, {1, {-0.9, 0}}, {2, {-0.9, 0.07}}, {8, {1, 0}}});
  EXPECT_THAT(place_of(place_cue_ball(pool, match, {0, 0}), 0), IsAt(Vec2{-1, 0.4}));

  match.in_hand = InHand::kitchen;
  const auto placed = [&](Vec2 wanted) { return place_of(place_cue_ball(pool, match, wanted), 0); };
  EXPECT_THAT(placed({-0.8, -0.3}), IsAt(Vec2{-0.8, -0.3}));
  EXPECT_THAT(placed({0.5, 0.2}), IsAt(Vec2{-0.635, 0.2}));
  EXPECT_THAT(placed({-9, 9}), IsAt(Vec2{-1.27 + radius, 0.635 - radius}));
  EXPECT_THAT(placed({-0.9, -0.01}), IsAt(Vec2{-0.9, -2 * radius}));
  EXPECT_THAT(placed({-0.89, 0.035}), IsAt(Vec2{-0.9 + 0.0453, 0.035}));

  match.in_hand = InHand::baulk;
  EXPECT_DOUBLE_EQ(in_hand_area(pool, match).value().most.x, -0.762);
}

TEST(Facts, ABallInTheKitchenIsFairOnlyOnTheWayBack) {
  Match match = scene({}, {{0, {-0.8, 0}}, {1, {-1.1, 0}}, {9, {1, 0.5}}, {8, {1, -0.5}}});
  match.in_hand = InHand::kitchen;
  EXPECT_EQ(foul_of(play(pool, match, {.speed = 2, .azimuth = pi})), Foul::kitchen);
  EXPECT_EQ(foul_of(play(pool, match, {.speed = 3, .azimuth = 0})), std::nullopt);
}

TEST(Facts, AFrozenBallsCushionDoesNotCount) {
  const auto foul_with_gap = [](double gap) {
    const Match match = scene({.game = &nine_ball}, {{0, {1.1, 0}}, {1, {1.27 - radius - gap, 0}}, {9, {0, 0.4}}});
    return foul_of(play(pool, match, {.speed = 0.25}));
  };
  EXPECT_EQ(foul_with_gap(0), Foul::no_rail);
  EXPECT_EQ(foul_with_gap(0.005), std::nullopt);
}

TEST(Facts, BlackballSeesTouchingBallsSnookersAndJumps) {
  Match match = scene({.game = &blackball}, {{0, {0, 0}}, {1, {2 * radius, 0}}, {9, {0.5, 0.4}}, {8, {1, -0.5}}});
  match.groups = {Group::low, Group::high};
  EXPECT_EQ(foul_of(play(pool, match, {.speed = 1})), Foul::touching_ball);
  EXPECT_EQ(foul_of(play(pool, match, {.speed = 1, .azimuth = pi})), std::nullopt);

  put_ball(pool, match.balls, 1, {0.9, 0});
  put_ball(pool, match.balls, 9, {0.25, 0});
  EXPECT_TRUE(report_on(match, nudge).snookered);
  const Situation jump = report_on(match, {.speed = 3.5, .elevation = 0.7});
  EXPECT_EQ(std::ranges::count(jump.incidents, Incident::Kind::jump, &Incident::kind), 1);

  put_ball(pool, match.balls, 9, {0.25, 0.043});  // only the far edge shows
  EXPECT_FALSE(report_on(match, nudge).snookered);
}

TEST(Facts, ABreakIsJudgedByTheLinesThatBallsCross) {
  const Match match = begin_match(pool, {.game = &blackball}, 3);
  const Played soft = play(pool, match, {.speed = 1});
  EXPECT_EQ(foul_of(soft), Foul::weak_break);
  const Match again = choose(pool, soft.next, Choice::rebreak);
  EXPECT_TRUE(again.is_break && !again.free_shot && again.turn == 1);

  const Situation hard = report_on(match, {.speed = 7});
  EXPECT_GE(std::ranges::count(hard.incidents, Incident::Kind::centre_line, &Incident::kind), 3);
}

TEST(Facts, CaromBallsInContactMayBeRespotted) {
  const Vec2 beside{0.5 + 2 * carom_table.ball_radius(), 0.3};
  const Match match =
      scene({.game = &three_cushion}, {{white_ball, {-0.3, -0.3}}, {yellow_ball, {0.5, 0.3}}, {red_ball, beside}});
  const Match next = play(carom_table, match, nudge).next;
  EXPECT_THAT(next.choices, ElementsAre(Choice::play_away, Choice::respot));
  EXPECT_THAT(place_of(choose(carom_table, next, Choice::play_away), red_ball), IsAt(beside));
  const Match spotted = choose(carom_table, next, Choice::respot);
  EXPECT_THAT(place_of(spotted, red_ball), IsAt(carom_table.foot_spot()));
  EXPECT_THAT(place_of(spotted, yellow_ball), IsAt(carom_table.head_spot()));
}

TEST(Calling, InfersPlainShotsAndCombinationsOnly) {
  Match match = scene({}, {{0, behind}, {3, hanging}, {8, {0.97, 0.335}}, {12, {-1, 0}}});
  EXPECT_EQ(obvious_call(pool, match, pot), (Call{Call::Kind::pot, 3, side_left}));
  EXPECT_EQ(obvious_call(pool, match, {.azimuth = pi / 2 + 0.16}), std::nullopt);
  EXPECT_EQ(obvious_call(pool, match, {.azimuth = -pi / 2}), std::nullopt);
  EXPECT_EQ(play(pool, match, pot, *obvious_call(pool, match, pot)).next.groups, (Groups{Group::low, Group::high}));
  EXPECT_EQ(play(pool, match, pot).next.turn, 1);

  put_ball(pool, match.balls, 12, {0, 0.35});
  EXPECT_EQ(obvious_call(pool, match, pot), (Call{Call::Kind::pot, 3, side_left}));
  put_ball(pool, match.balls, 0, {0.77, 0.135});
  EXPECT_EQ(obvious_call(pool, match, {.azimuth = pi / 4}), std::nullopt) << "the 8 is not on";
}

TEST(Calling, TheBarCallsOnlyTheEight) {
  Match match = scene({.options = options_of(Preset::bar)}, {{0, {0.77, 0.135}}, {8, {0.97, 0.335}}, {12, {-1, 0}}});
  EXPECT_EQ(call_needed(match), CallNeeded::any) << "he may claim the group that is gone";
  match.groups = {Group::high, Group::low};
  EXPECT_EQ(call_needed(match), CallNeeded::none);
  match.turn = 1;
  EXPECT_EQ(call_needed(match), CallNeeded::eight);
  EXPECT_EQ(obvious_call(pool, match, {.azimuth = pi / 4}), (Call{Call::Kind::pot, 8, foot_left}));
}

TEST(PushOut, PassedBackReturnsToThePlayerWhoPushed) {
  Match match = scene({.game = &nine_ball, .doubles = true}, {{0, behind}, {9, hanging}});
  match.may_push = true;
  const Match pushed = play(pool, match, nudge, {Call::Kind::push_out}).next;
  EXPECT_EQ(choose(pool, pushed, Choice::accept).player(), 1);
  const Match back = choose(pool, pushed, Choice::pass_back);
  EXPECT_EQ(back.player(), 0);
  EXPECT_FALSE(may_push_out(back));
}

TEST(PushOut, FollowsAShortBreakOnlyIfItIsPassedBack) {
  Match match =
      scene({.game = &nine_ball, .options = {.three_ball_break = true}}, {{0, behind}, {1, hanging}, {9, {1, 0}}});
  match.is_break = true;
  const Match next = play(pool, match, pot).next;
  EXPECT_FALSE(may_push_out(next));
  EXPECT_FALSE(may_push_out(choose(pool, next, Choice::accept)));
  EXPECT_TRUE(may_push_out(choose(pool, next, Choice::pass_back)));
}

TEST(Doubles, PartnersTakeVisitsInTurn) {
  Match match = scene({.doubles = true}, {{0, behind}, {3, hanging}, {4, {1, 0.3}}, {8, {1, 0}}, {12, {1, -0.3}}});
  match = play(pool, match, pot, {Call::Kind::pot, 3, side_left}).next;
  std::vector<int> players;
  for (int visit = 0; visit < 5; ++visit) {
    players.push_back(match.player());
    match = play(pool, match, nudge).next;
  }
  EXPECT_THAT(players, ElementsAre(0, 1, 2, 3, 0));
}

Match won_by(Side side, Match match) {
  match.balls = scene(match.rules, {{0, behind}, {9, hanging}}).balls;
  match.turn = side;
  return play(pool, match, pot).next;
}

TEST(Race, PassesTheBreakAsAgreedAndEndsAtItsLength) {
  const auto breakers = [](NextBreak next_break) {
    Match match = begin_match(pool, {.game = &nine_ball, .race_to = 3, .next_break = next_break}, 1);
    std::vector<Side> sides;
    for (const Side winner : {0, 1, 1}) {
      match = next_rack(pool, won_by(winner, match));
      sides.push_back(match.turn);
    }
    match = won_by(1, match);
    EXPECT_EQ(match.outcome, Outcome{1});
    EXPECT_THAT(next_rack(pool, match).racks_won, ElementsAre(1, 3));
    return sides;
  };
  EXPECT_THAT(breakers(NextBreak::alternate), ElementsAre(1, 0, 1));
  EXPECT_THAT(breakers(NextBreak::winner), ElementsAre(0, 1, 1));
  EXPECT_THAT(breakers(NextBreak::loser), ElementsAre(1, 0, 0));
}

/// The side to shoot follows through the red on to the other ball.
Match after_a_point(Match match) {
  match.balls =
      scene(match.rules, {{match.turn, {0, 0}}, {red_ball, {0.2, 0.01}}, {other_side(match.turn), {0.4, -0.07}}}).balls;
  return play(carom_table, match, {.ball = match.turn, .speed = 1, .height = 0.4}).next;
}

TEST(EqualisingInning, FallsToWhoeverDidNotOpen) {
  const Match inning =
      after_a_point(begin_match(carom_table, {.game = &french_carom, .race_to = 2, .target = {1, 1}}, 1));
  ASSERT_TRUE(is_equalising_inning(inning));
  EXPECT_THAT(place_of(inning, white_ball), IsAt(carom_table.head_spot()));
  EXPECT_EQ(play(carom_table, inning, {.ball = yellow_ball, .speed = 0.05}).next.rack_outcome, Outcome{0});

  const Match drawn = after_a_point(inning);
  EXPECT_EQ(drawn.rack_outcome, Outcome{});
  EXPECT_FALSE(drawn.outcome);
  const Match second = after_a_point(next_rack(carom_table, drawn));
  EXPECT_THAT(second.score, ElementsAre(0, 1));
  EXPECT_TRUE(is_equalising_inning(second));
  EXPECT_EQ(shooters_ball(second), white_ball);
}

/// Shoots roughly at a ball that is on, now and then wildly, and calls and chooses at random.
class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  MatchRules rules(const Discipline* game) {
    MatchRules rules{.game = game, .options = options_of(static_cast<Preset>(below(3))), .race_to = 1 + below(2)};
    rules.options.three_ball_break = below(2) == 0;
    rules.target = {1 + below(2), 1 + below(2)};
    rules.next_break = static_cast<NextBreak>(below(3));
    rules.doubles = below(2) == 0;
    return rules;
  }

  Match act(const Table& table, const Match& match) {
    if (match.rack_outcome) return next_rack(table, match);
    if (!match.choices.empty()) return choose(table, match, any_of(match.choices));
    if (match.in_hand && below(2) == 0) return place_cue_ball(table, match, {between(-2, 2), between(-1, 1)});
    const Strike stroke = strike(match);
    const Played played = play(table, match, stroke, call(table, match, stroke));
    check_no_ball_is_lost(played);
    return played.next;
  }

 private:
  static void check_no_ball_is_lost(const Played& played) {
    if (played.next.is_break || played.next.rack_outcome) return;
    for (const Ball& ball : played.shot.balls) {
      const bool stays = ball.state == physics::BallState::on_table ||
                         std::ranges::count(played.ruling.spot, ball.id) > 0 || (ball.id == 0 && played.next.in_hand);
      EXPECT_EQ(std::ranges::count(played.next.balls, ball.id, &Ball::id), stays ? 1 : 0) << ball.id;
    }
  }

  Strike strike(const Match& match) {
    const std::vector<BallId> on = balls_on(match);
    const Vec2 aim = place_of(match, on.empty() ? black_ball : any_of(on)) - place_of(match, shooters_ball(match));
    const bool is_wild = below(8) == 0;
    return {.ball = shooters_ball(match),
            .speed = is_wild ? between(0.05, 9) : between(1, 4),
            .azimuth = std::atan2(aim.y, aim.x) + between(-0.04, 0.04),
            .elevation = is_wild ? between(0, 0.8) : 0,
            .side = between(-0.3, 0.3),
            .height = between(-0.3, 0.3)};
  }

  Call call(const Table& table, const Match& match, const Strike& stroke) {
    if (may_push_out(match) && below(2) == 0) return {Call::Kind::push_out};
    if (may_call_safety(match) && below(10) == 0) return {Call::Kind::safety};
    if (call_needed(match) == CallNeeded::none) return {};
    return obvious_call(table, match, stroke).value_or(Call{Call::Kind::pot, any_of(callable_balls(match)), below(6)});
  }

  int below(int count) { return static_cast<int>(random_() % count); }
  double between(double least, double most) { return std::uniform_real_distribution(least, most)(random_); }
  template <typename Item>
  Item any_of(const std::vector<Item>& items) {
    return items.at(random_() % items.size());
  }

  std::mt19937_64 random_;
};

void check_is_playable(const Table& table, const Match& match) {
  for (const Ball& ball : match.balls) {
    EXPECT_TRUE(physics::can_place(table, match.balls, physics::flat(ball.pos), ball.id)) << ball.id;
  }
  if (!match.awaits_stroke()) return;
  const Discipline* game = match.rules.game;
  for (const BallId id : {0, game->has_pockets() ? 0 : 1, game->has_pockets() ? 8 + (game == &nine_ball) : 2}) {
    EXPECT_EQ(std::ranges::count(match.balls, id, &Ball::id), 1) << id;
  }
  if (match.is_break) {
    EXPECT_EQ(std::ssize(match.balls), game->ball_count);
  }
  if (const auto area = in_hand_area(table, match)) {
    EXPECT_LT(place_of(match, 0).x, area->most.x);
  }
}

TEST(BallSet, HoldsEveryBallThatThePhysicsDoes) {
  EXPECT_THAT(ids_in(only(0) | only(21) | only(63)), ElementsAre(0, 21, 63));
}

class RandomMatches : public testing::TestWithParam<int> {};

TEST_P(RandomMatches, AlwaysHaveAWayForwardAndEnd) {
  const Discipline* game = disciplines.at(GetParam());
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const Table table(static_cast<physics::TableKind>(seed % 3 + (game->has_pockets() ? 0 : 3)));
    RandomPlayer player(seed);
    Match match = begin_match(table, player.rules(game), seed);
    for (int actions = 0; actions < 5000 && !match.outcome && !HasFailure(); ++actions) {
      check_is_playable(table, match);
      match = player.act(table, match);
    }
    ASSERT_TRUE(match.outcome);
    EXPECT_EQ(std::ranges::max(match.racks_won), match.outcome->winner ? match.rules.race_to : 0);
  }
}

INSTANTIATE_TEST_SUITE_P(EveryGame, RandomMatches, testing::Range(0, static_cast<int>(disciplines.size())));

}  // namespace
}  // namespace baize::games::billiards
