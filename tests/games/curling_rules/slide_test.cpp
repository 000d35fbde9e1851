#include <cmath>
#include <numbers>

#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "scenes.hpp"

namespace baize::games::curling {
namespace slide_test {

/// The thrown stone as it crosses that x.
const Sliding& step_to(Slide& slide, double x, double sweeping = 0) {
  while (!slide.over() && slide.stones().back().stone.pos.x < x) slide.step(sweeping);
  return slide.stones().back();
}

double seconds_between(double from, double to, const Delivery& delivery) {
  Slide slide = deliver({}, delivery);
  step_to(slide, from);
  const double start = slide.time();
  step_to(slide, to);
  return slide.time() - start;
}

double hog_to_hog(const Delivery& delivery) {
  return seconds_between(-standard.hog_line(), standard.hog_line(), delivery);
}

TEST(CurlingSlide, TakesTheRealTimes) {
  EXPECT_NEAR(hog_to_hog(weight(0, Handle::left)), 14, 0.3);
  EXPECT_NEAR(hog_to_hog(weight(-3, Handle::left)), 16, 0.3);
  EXPECT_NEAR(hog_to_hog(weight(24, Handle::left)), 9, 0.3);
  EXPECT_NEAR(seconds_between(-standard.back_line(), -standard.hog_line(), weight(0)), 3.75, 0.25);
}

TEST(CurlingSlide, AClockwiseDrawCurlsRightAndLate) {
  Slide slide = deliver({}, weight(0, Handle::right));
  const double halfway = step_to(slide, 0).stone.pos.y;
  slide.finish();
  const Vec2 rest = from_tee(slide, 0);
  EXPECT_NEAR(rest.x, 0, 0.05);
  EXPECT_NEAR(rest.y, -1.25, 0.25);
  EXPECT_LT(halfway / rest.y, 0.3);
  EXPECT_NEAR(slide.thrown()->stone.angle / (2 * std::numbers::pi), -2.5, 0.5);
}

TEST(CurlingSlide, WeightIsRightOnAnyIce) {
  for (const Sheet sheet : {standard, Sheet{.length = 28, .friction = 0.7}, Sheet{.friction = 1.5}}) {
    const Slide slide = slid({.sheet = sheet}, {.speed = weight_to(sheet, sheet.tee().x)});
    EXPECT_LT(glm::distance(slide.thrown()->stone.pos, sheet.tee()), 0.01);
  }
}

TEST(CurlingSlide, CurlFollowsItsSetting) {
  const auto curl = [](double setting) {
    return from_tee(slid({.sheet = {.curl = setting}}, weight(0, Handle::left)), 0).y;
  };
  EXPECT_EQ(curl(0), 0);
  EXPECT_NEAR(curl(1.5) / curl(1), 1.5, 0.01);
}

TEST(CurlingSlide, HardSweepingAddsTwoToThreeMetresAndStraightens) {
  const Delivery guard = weight(-3, Handle::left);
  const Vec2 unswept = from_tee(slid({}, guard), 0);
  const Vec2 swept = from_tee(slid({}, guard, 1), 0);
  EXPECT_NEAR(swept.x - unswept.x, 2.5, 0.5);
  EXPECT_LT(swept.y, unswept.y - 0.15);
  EXPECT_NEAR(from_tee(slid({}, guard, 0.5), 0).x, (swept.x + unswept.x) / 2, 0.1);
  EXPECT_EQ(from_tee(slid({}, guard, 50), 0), swept);

  Slide from_hog = deliver({}, guard);
  step_to(from_hog, -standard.hog_line());
  from_hog.finish(1);
  EXPECT_NEAR(from_tee(from_hog, 0).x - unswept.x, 2.5, 0.5);
}

TEST(CurlingSlide, OnlyTheSweptStoneRunsFarther) {
  const Match match = after(1, {{0, {-3, 0}}});
  const Slide unswept = slid(match, weight(0));
  Slide swept = deliver(match, weight(0));
  while (!swept.over()) swept.step(1, 0);
  EXPECT_GT(from_tee(swept, 0).x, from_tee(unswept, 0).x + 0.15);
  EXPECT_NEAR(from_tee(swept, 1).x, from_tee(unswept, 1).x, 1e-9);
}

TEST(CurlingSlide, TheTrickThrowMakesAnS) {
  Delivery trick = weight(0, Handle::left_then_right);
  trick.azimuth = -0.044;
  Slide slide = deliver({}, trick);
  EXPECT_LT(step_to(slide, -12).stone.pos.y, -0.18);
  EXPECT_GT(step_to(slide, -2).spin, 0);
  EXPECT_LT(step_to(slide, -1.7).spin, 0);
  EXPECT_GT(step_to(slide, 9).stone.pos.y, 0.25);
  slide.finish();
  EXPECT_NEAR(from_tee(slide, 0).y, 0, 0.15);
}

TEST(CurlingSlide, AHeadOnTakeoutLeavesTheShooter) {
  const Slide slide = slid(after(1, {{0, {0, 0}}}), weight(15));
  ASSERT_EQ(slide.contacts().size(), 1);
  EXPECT_NEAR(slide.contacts()[0].place.x, standard.tee().x - radius, 1e-9);
  ASSERT_EQ(slide.removals().size(), 1);
  EXPECT_EQ(slide.removals()[0].stone.number, 0);
  EXPECT_EQ(slide.removals()[0].why, Removal::Why::back_line);
  EXPECT_NEAR(from_tee(slide, 1).x, -2 * radius, 0.05);
}

TEST(CurlingSlide, AGlancingHitSendsTheStoneAlongTheLineOfCentres) {
  const Slide slide = slid(after(1, {{0, {-1, radius}}}), weight(0.5));
  const Vec2 moved = from_tee(slide, 0) - Vec2{-1, radius};
  EXPECT_NEAR(std::atan2(moved.y, moved.x), std::numbers::pi / 6, 1e-6);
  EXPECT_LT(from_tee(slide, 1).y, -0.1);
}

TEST(CurlingSlide, AChainOfThreePassesTheBlowToItsLastStone) {
  for (const double gap : {0.0, 1e-4, 0.5}) {
    const double pitch = 2 * radius + gap;
    const Slide slide = slid(after(3, {{0, {-pitch, 0}}, {1, {0, 0}}, {0, {pitch, 0}}}), weight(15));
    ASSERT_EQ(slide.removals().size(), 1) << gap;
    EXPECT_EQ(slide.removals()[0].stone.number, 2);
    EXPECT_NEAR(from_tee(slide, 3).x, -pitch - 2 * radius, 0.05);
    EXPECT_NEAR(from_tee(slide, 0).x, -pitch + gap, 0.05);
    EXPECT_NEAR(from_tee(slide, 1).x, gap, 0.05);
  }
}

TEST(CurlingSlide, TheFastestStoneDoesNotSlipPastAGraze) {
  EXPECT_EQ(slid(after(1, {{0, {0, 2 * radius - 1e-6}}}), {.speed = 6}).contacts().size(), 1);
  EXPECT_EQ(slid(after(1, {{0, {0, 2 * radius + 1e-6}}}), {.speed = 6}).contacts().size(), 0);
}

TEST(CurlingSlide, AStoneThatIsNotThrownIsHogged) {
  for (const double speed : {0.0, -1.0, 1e-300, std::nan("")}) {
    EXPECT_EQ(play({}, {speed, 0, Handle::left_then_right}).call, Call::hogged) << speed;
  }
}

TEST(CurlingSlide, ASearchsLongStepsEndInTheSamePlace) {
  Slide coarse(standard, {}, {}, weight(0, Handle::left), 0.1);
  coarse.finish();
  EXPECT_LT(glm::distance(from_tee(coarse, 0), from_tee(slid({}, weight(0, Handle::left)), 0)), 0.03);
}

}  // namespace slide_test
}  // namespace baize::games::curling
