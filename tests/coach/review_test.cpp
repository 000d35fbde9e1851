#include "coach/review.hpp"

#include <functional>

#include <gmock/gmock.h>

#include "player.hpp"

namespace baize::coach {
namespace review_test {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

double value(const Player& player, Fault fault) { return review_of(player.stroke()).figures[fault].value().value; }

/// Noisy strokes in every direction, from soft to hard, with and without side that was meant, by both kinds of camera.
void expect_always(const std::function<void(Player&)>& habit, const testing::Matcher<std::vector<Fault>>& faults) {
  for (unsigned seed = 0; seed < 400; ++seed) {
    std::mt19937 random(seed);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    Player player{.speed = between(0.4, 3), .azimuth = between(-3.2, 3.2), .side = between(-0.4, 0.4), .noise = 1};
    player.backswing_mm = 60 + 60 * player.speed;
    player.fps = seed % 2 == 0 ? 60 : 30;
    habit(player);
    ASSERT_THAT(review_of(player.stroke(seed)).faults, faults) << "seed " << seed;
  }
}

TEST(Review, FindsNothingInACleanStroke) {
  expect_always([](Player&) {}, IsEmpty());
  expect_always([](Player& player) { player.noise = 2, player.bare = true; }, IsEmpty());
}

TEST(Review, FindsEachFault) {
  expect_always([](Player& player) { player.swerve_mm = 5; }, Contains(Fault::unmeant_side));
  expect_always([](Player& player) { player.hook_mm = 9, player.speed /= 2; }, ElementsAre(Fault::steering));
  expect_always([](Player& player) { player.slowing = 0.45, player.speed /= 3; }, Contains(Fault::slowing));
  expect_always([](Player& player) { player.pause_s = 0; }, ElementsAre(Fault::no_pause));
  expect_always([](Player& player) { player.follow_through_mm = 10; }, ElementsAre(Fault::short_follow_through));
}

TEST(Review, GivesTheFiguresOfAKnownStroke) {
  EXPECT_NEAR(value({.azimuth = 2, .side = -0.3, .swerve_mm = 3}, Fault::unmeant_side), 0.25, 0.001);
  EXPECT_NEAR(value({.swerve_mm = -3}, Fault::unmeant_side), -0.25, 0.001);
  EXPECT_NEAR(value({.azimuth = -1, .swerve_mm = 4}, Fault::steering), 4, 0.2);
  EXPECT_NEAR(value({.hook_mm = 6}, Fault::steering), -6, 0.2);
  EXPECT_NEAR(value({.speed = 0.5, .slowing = 0.3}, Fault::slowing), 0.3, 0.02);
  EXPECT_NEAR(value({}, Fault::slowing), 0, 0.001);
  // The tip takes 0.03 s over the last 2.5 mm of its approach, and the first of its backswing.
  EXPECT_NEAR(value({.pause_s = 0.5}, Fault::no_pause), 0.56, 0.005);
  EXPECT_EQ(value({.pause_s = 5}, Fault::no_pause), 1);
  EXPECT_NEAR(value({.side = 0.6, .follow_through_mm = 47}, Fault::short_follow_through), 47, 0.5);
}

TEST(Review, ARaisedCueIsNotTakenToSlow) {
  vision::WholeStroke whole = Player{.speed = 0.5, .slowing = 0.3}.stroke();
  whole.stroke.elevation = 0.6;
  whole.stroke.speed /= std::cos(0.6);
  EXPECT_NEAR(review_of(whole).figures[Fault::slowing].value().value, 0.3, 0.02);
}

TEST(Review, SaysNothingWithinTheTrackersError) {
  EXPECT_THAT(review_of(Player{.hook_mm = 5}.stroke()).faults, IsEmpty()) << "past the limit, by less than the error";
  EXPECT_THAT(review_of(Player{.hook_mm = 6.5}.stroke()).faults, ElementsAre(Fault::steering));
  EXPECT_THAT(review_of(Player{.hook_mm = 6.5, .bare = true}.stroke()).faults, IsEmpty());
  const Review blurred = review_of(Player{.slowing = 0.5, .follow_through_mm = 5, .fps = 30, .bare = true}.stroke());
  EXPECT_FALSE(blurred.figures[Fault::slowing]);
  EXPECT_FALSE(blurred.figures[Fault::short_follow_through]);
}

TEST(Review, WhatWasNotSeenIsAbsentAndNoFault) {
  const auto without = [](double from, double to) {
    vision::WholeStroke whole = Player{}.stroke();
    std::erase_if(whole.path,
                  [&](const auto& pose) { return pose.t - whole.stroke.t > from && pose.t - whole.stroke.t < to; });
    const Review review = review_of(whole);
    EXPECT_THAT(review.faults, IsEmpty()) << from << " to " << to;
    return review.figures;
  };
  EXPECT_FALSE(without(0.02, 9)[Fault::short_follow_through]);
  EXPECT_FALSE(without(0.02, 0.5)[Fault::short_follow_through]);
  EXPECT_FALSE(without(-0.35, -0.08)[Fault::no_pause]);
  EXPECT_FALSE(without(-9, -0.55)[Fault::no_pause]);
  EXPECT_FALSE(without(-9, -0.2)[Fault::unmeant_side]);
  EXPECT_FALSE(without(-9, 9)[Fault::steering]);
  for (int from = -30; from < 5; ++from) {
    for (int length = 1; length < 25; ++length) without(0.04 * from, 0.04 * (from + length));
  }
}

TEST(Review, AReadingThatJumpsWhileTheTipRestsGivesNoPause) {
  vision::WholeStroke whole = Player{.pause_s = 0.8}.stroke();
  ASSERT_TRUE(review_of(whole).figures[Fault::no_pause]);
  for (vision::CuePose& pose : whole.path) {
    if (pose.t < whole.stroke.t - 0.7) pose.tip.x -= 4;
  }
  EXPECT_FALSE(review_of(whole).figures[Fault::no_pause]);
}

TEST(Review, OneMisreadFrameIsNoFollowThrough) {
  vision::WholeStroke whole = Player{}.stroke();
  const auto stopped =
      std::ranges::find_if(whole.path, [&](const auto& pose) { return pose.t > whole.stroke.t + 0.14; });
  stopped[1].tip.x += 14;
  EXPECT_NEAR(review_of(whole).figures[Fault::short_follow_through].value().value, 90, 0.5);
}

TEST(Review, OneMisreadFrameIsNoSteering) {
  vision::WholeStroke whole = Player{}.stroke();
  whole.path.at(176).tip.y += 12;
  EXPECT_NEAR(review_of(whole).figures[Fault::steering].value().value, 0, 0.01);
}

TEST(Review, HasThePathAndSpeedFromTheBackswingOn) {
  const Review review = review_of(Player{.side = 0.5}.stroke());
  EXPECT_NEAR(review.path.front().ahead_mm, -15, 2.5);
  EXPECT_NEAR(review.path.at(review.delivery).ahead_mm, -120, 2.5);
  EXPECT_NEAR(review.path.back().ahead_mm, 90, 0.5);
  EXPECT_NEAR(review.ball.centre.y, -6, 0.01);
  EXPECT_NEAR(std::ranges::max(review.speeds, {}, &SpeedPoint::speed).speed, 1, 0.02);
  EXPECT_NEAR(std::ranges::min(review.speeds, {}, &SpeedPoint::speed).speed, -0.55, 0.02);
}

}  // namespace review_test
}  // namespace baize::coach
