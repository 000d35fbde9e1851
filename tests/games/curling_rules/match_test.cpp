#include <cmath>

#include <gtest/gtest.h>

#include "scenes.hpp"

namespace baize::games::curling {
namespace match_test {

using Points = std::array<int, 2>;

/// The last stone is hogged, so that these are what is scored.
Match finished(std::initializer_list<Lying> lying, Rules rules = {}) { return play(after(9, lying, rules), {}).next; }

TEST(CurlingLines, AStoneMustWhollyCrossTheHogLine) {
  const double just_over = standard.hog_line() + radius - standard.tee().x;
  EXPECT_EQ(play({}, weight(just_over + 0.02)).next.stones.size(), 1);
  const Played hogged = play({}, weight(just_over - 0.02));
  EXPECT_EQ(hogged.call, Call::hogged);
  EXPECT_TRUE(hogged.next.stones.empty());
  EXPECT_EQ(hogged.next.thrown, 1);
}

TEST(CurlingLines, AStoneThatStruckAnotherStaysShortOfTheHogLine) {
  const Played played = play(after(1, {{0, {-6.2, 0}}}), weight(-5));
  EXPECT_EQ(played.call, Call::none);
  ASSERT_EQ(played.next.stones.size(), 2);
  EXPECT_LT(played.next.stones[1].pos.x, standard.hog_line());
}

TEST(CurlingLines, AStoneIsOutOnceWhollyPastTheBackLine) {
  EXPECT_EQ(play({}, weight(Sheet::house_radius + radius - 0.02)).call, Call::none);
  EXPECT_EQ(play({}, weight(Sheet::house_radius + radius + 0.02)).call, Call::through);
}

TEST(CurlingLines, AStoneIsOutOnTouchingASideLine) {
  const auto draw_to = [](double y) { return Delivery{weight(0).speed, std::asin(y / 38.404)}; };
  EXPECT_EQ(play({}, draw_to(2.375 - radius - 0.01)).call, Call::none);
  EXPECT_EQ(play({}, draw_to(2.375 - radius + 0.01)).call, Call::side_line);
  EXPECT_EQ(play({}, {weight(0).speed, -0.08, Handle::left_then_right}).call, Call::none);
  EXPECT_EQ(play({}, {weight(0).speed, -0.095, Handle::left}).call, Call::side_line);
}

TEST(CurlingGuardZone, TheFifthStoneMayNotRemoveAGuardAndTheSixthMay) {
  const Match fifth = after(4, {{1, {-3, 0}}, {0, {-1, 0.25}}});
  const Played foul = play(fifth, weight(20));
  EXPECT_EQ(foul.call, Call::guard_zone);
  EXPECT_EQ(foul.next.stones, fifth.stones);
  EXPECT_EQ(foul.next.thrown, 5);
  EXPECT_EQ(foul.taken_out, 0);
  EXPECT_EQ(play(after(5, {{0, {-3, 0}}}), weight(20)).taken_out, 1);
}

TEST(CurlingGuardZone, ProtectsOnlyAnOpponentsGuardAndOnlyFromRemoval) {
  const Played own = play(after(2, {{0, {-3, 0}}}), weight(20));
  EXPECT_EQ(own.call, Call::none);
  EXPECT_EQ(own.next.stones.size(), 1);
  EXPECT_EQ(own.taken_out, 0);
  EXPECT_EQ(play(after(1, {{0, {-1.97, 0}}}), weight(20)).taken_out, 1) << "it bites the house";
  EXPECT_EQ(play(after(1, {{0, {-3, 0}}}, {.free_guard_zone = false}), weight(20)).taken_out, 1);
  EXPECT_GT(play(after(1, {{0, {-3, 0}}}), weight(0)).next.stones.at(0).pos.x, standard.tee().x - 1);
  EXPECT_FALSE(in_guard_zone(standard, {.pos = standard.tee() + Vec2{1, 2}}));
}

TEST(CurlingScore, CountsTheStonesInsideTheOpponentsBest) {
  EXPECT_EQ(finished({{0, {0, 0}}, {0, {0.5, 0}}, {1, {0, 0.6}}, {0, {-0.7, 0}}}).score(), (Points{2, 0}));
  EXPECT_EQ(finished({{1, {1, 0}}, {1, {-1, 1}}, {1, {-3, 0}}, {0, {-2.5, 0}}}).score(), (Points{0, 2}));
  EXPECT_EQ(finished({{0, {0, 1}}, {1, {0, -1}}}).score(), (Points{0, 0}));
}

TEST(CurlingScore, AStoneThatOnlyJustTouchesTheHouseCounts) {
  EXPECT_EQ(finished({{0, {0, 1.829 + radius - 0.001}}}).score(), (Points{1, 0}));
  EXPECT_EQ(finished({{0, {0, 1.829 + radius + 0.001}}}).score(), (Points{0, 0}));
}

TEST(CurlingScore, TheBoardListsEveryStoneFromTheNearest) {
  const auto board = measure(standard, after(3, {{0, {-3, 0}}, {0, {0, 1}}, {1, {0.3, 0.4}}}).stones);
  ASSERT_EQ(board.size(), 3);
  EXPECT_NEAR(board[0].distance, 0.5, 1e-12);
  EXPECT_TRUE(board[0].counts);
  EXPECT_TRUE(board[1].in_house && !board[1].counts);
  EXPECT_FALSE(board[2].in_house);
}

TEST(CurlingMatch, TeamsAlternateAndTheHammerThrowsLast) {
  for (const int hammer : {0, 1}) {
    Match match{.hammer = hammer};
    for (int pair = 0; pair < 5; ++pair) {
      for (const int team : {1 - hammer, hammer}) {
        EXPECT_EQ(match.turn(), team);
        EXPECT_EQ(match.stones_left(team), 5 - pair);
        match = play(match, {}).next;
      }
    }
    EXPECT_TRUE(match.end_is_over());
  }
}

TEST(CurlingMatch, TheHammerGoesToTheTeamThatDidNotScore) {
  EXPECT_EQ(next_end(finished({{1, {0, 0}}}, {.ends = 4})).hammer, 0);
  EXPECT_EQ(next_end(finished({{0, {0, 0}}}, {.ends = 4})).hammer, 1);
}

TEST(CurlingMatch, ABlankLastEndKeepsTheHammerForAnExtraEnd) {
  const Match blank = finished({{0, {-3, 0}}});
  EXPECT_EQ(blank.ends, (std::vector<Points>{{0, 0}}));
  EXPECT_FALSE(blank.winner());
  Match extra = next_end(blank);
  EXPECT_EQ(extra, (Match{.ends = {{0, 0}}, .hammer = 1}));
  extra.thrown = 9;
  EXPECT_EQ(play(extra, weight(0)).next.winner(), 1);
}

TEST(CurlingMatch, EndsEarlyOnlyWhenTheLoserCannotDrawLevel) {
  EXPECT_FALSE((Match{.rules = {.ends = 3}, .ends = {{3, 0}, {2, 0}}, .thrown = 10}.winner()));
  EXPECT_EQ((Match{.rules = {.ends = 3}, .ends = {{3, 0}, {3, 0}}, .thrown = 10}.winner()), 0);
}

}  // namespace match_test
}  // namespace baize::games::curling
