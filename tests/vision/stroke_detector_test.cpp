#include "vision/stroke/stroke_detector.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <random>
#include <vector>

#include <gtest/gtest.h>

namespace baize::vision {
namespace stroke_detector_test {

constexpr GlassDisc ball{{0, 0}, 12};
constexpr double contact_t = 1.5;

/// A level cue that points along +x.
CuePose level_cue(double x, double y = 0, double height_mm = 15) { return {.tip = {x, y}, .height_mm = height_mm}; }

/// How far past its fastest point a pendulum stroke is: it rests `swing_mm` short of it, and ends as far beyond.
double pendulum_mm(double t, double speed_mm_s, double swing_mm) {
  const double phase = (t - contact_t) * speed_mm_s / swing_mm;
  return swing_mm * std::sin(std::clamp(phase, -std::numbers::pi / 2, std::numbers::pi / 2));
}

/// Feeds a detector a moving cue, with a tracker's noise, uneven stamps and perhaps dropped frames.
struct Player {
  std::function<std::optional<CuePose>(double)> cue;
  std::function<std::optional<GlassDisc>(double)> ball_at = [](double) { return ball; };
  double fps = 60;
  double dropped = 0;

  std::vector<Stroke> play(double seconds = 2.5) const {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> chance(0, 1);
    StrokeDetector detector;
    std::vector<Stroke> strokes;
    for (int frame = 0; frame < seconds * fps; ++frame) {
      const double t = (frame + 0.2 * chance(random)) / fps;
      if (chance(random) < dropped) continue;
      std::optional<TrackedCue> tracked;
      if (auto pose = cue(t)) {
        pose->t = t;
        pose->tip.x += 0.4 * (chance(random) - 0.5);
        tracked = {*pose, {{t, pose->tip, 0.3}}};
      }
      if (const auto stroke = detector.update(t, tracked, ball_at(t)).stroke) strokes.push_back(*stroke);
    }
    return strokes;
  }
};

CuePose good_stroke(double t) { return level_cue(-12 + pendulum_mm(t, 1000, 80)); }

TEST(StrokeDetector, MeasuresOneStrokeAtAnySpeedAndRate) {
  for (const double fps : {30, 60, 120}) {
    for (const double speed : {0.2, 0.5, 1.0, 2.5, 5.0}) {
      const auto cue = [&](double t) { return level_cue(-12 + pendulum_mm(t, 1000 * speed, 40 + 45 * speed)); };
      const auto strokes = Player{.cue = cue, .fps = fps, .dropped = fps > 30 ? 0.15 : 0}.play();
      ASSERT_EQ(strokes.size(), 1U) << speed << " m/s at " << fps;
      EXPECT_NEAR(strokes[0].speed, speed, 0.05 * speed) << fps;
      EXPECT_NEAR(strokes[0].t, contact_t, 0.004) << speed << " m/s at " << fps;
    }
  }
}

TEST(StrokeDetector, GivesSideToThePlayersRightAndSpeedAlongARaisedCue) {
  const auto strokes = Player{[](double t) {
                         CuePose pose = level_cue(-10.4 + pendulum_mm(t, 1000, 80), -6);
                         pose.elevation = 0.4;
                         return pose;
                       }}.play();
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].side, 0.5, 0.01);
  EXPECT_NEAR(strokes[0].elevation, 0.4, 1e-9);
  EXPECT_NEAR(strokes[0].speed, 1 / std::cos(0.4), 0.03);
}

TEST(StrokeDetector, NothingElseStrikes) {
  const auto count = [](const std::function<CuePose(double)>& cue) { return Player{cue}.play().size(); };
  EXPECT_EQ(count([](double t) { return level_cue(-51 + 40 * std::sin(7 * t)); }), 0U) << "practice, a shade too far";
  EXPECT_EQ(count([](double t) { return level_cue(-12 + pendulum_mm(t, 1000, 80), 14); }), 0U) << "a miss";
  EXPECT_EQ(count([](double t) { return level_cue(-12 + pendulum_mm(t, 1000, 80), 0, 100); }), 0U) << "carried over";
  EXPECT_EQ(count([](double t) { return level_cue(0, pendulum_mm(t, 400, 80)); }), 0U) << "a sweep";
  EXPECT_EQ(count([](double t) { return level_cue(-12 + pendulum_mm(t, 50, 30)); }), 0U) << "creeping up";
  EXPECT_EQ(count([](double t) { return level_cue(-12 - pendulum_mm(t, 1000, 80)); }), 0U) << "drawn back through";
}

TEST(StrokeDetector, ACueMustAddressTheBallFirst) {
  const auto late = [](double t) { return t > contact_t - 0.1 ? std::optional(good_stroke(t)) : std::nullopt; };
  EXPECT_TRUE(Player{late}.play().empty());

  StrokeDetector detector;
  for (int frame = 0; frame < 30; ++frame) {
    CuePose pose = level_cue(-40);
    pose.t = frame / 64.0;
    EXPECT_EQ(detector.update(pose.t, TrackedCue{pose}, ball).addressing, pose.t >= 0.2) << frame;
  }
}

TEST(StrokeDetector, ABallThatIsAbsentOrJustPlacedIsNotStruck) {
  EXPECT_TRUE((Player{good_stroke, [](double) { return std::nullopt; }}).play().empty());
  const auto placed = [](double t) { return t < contact_t - 0.05 ? GlassDisc{{60, 0}, 12} : ball; };
  EXPECT_TRUE((Player{good_stroke, placed}).play().empty());
}

TEST(StrokeDetector, ABackswingMayLeaveThePictureButAStalledCameraStrikesNothing) {
  const auto unseen = [](double from, double to) {
    return Player{[=](double t) { return t > from && t < to ? std::nullopt : std::optional(good_stroke(t)); }}.play();
  };
  EXPECT_EQ(unseen(0.8, contact_t - 0.05).size(), 1U);
  EXPECT_EQ(unseen(contact_t - 0.2, contact_t + 0.1).size(), 0U);
}

TEST(StrokeDetector, ALineThatSeemsJustToMissGrazesTheBall) {
  const auto strokes = Player{[](double t) { return level_cue(pendulum_mm(t, 1000, 80), -12.5); }}.play();
  ASSERT_EQ(strokes.size(), 1U);
  EXPECT_NEAR(strokes[0].side, 0.99, 0.01);
}

/// The strokes of a cue that addresses the ball for a second, and is then seen in `sequel`, at 60 frames a second.
std::size_t strokes_after_address(const std::vector<std::optional<TrackedCue>>& sequel) {
  std::vector<std::optional<TrackedCue>> frames(60, TrackedCue{level_cue(-60)});
  frames.insert(frames.end(), sequel.begin(), sequel.end());
  StrokeDetector detector;
  std::size_t strokes = 0;
  double t = 0;
  for (auto& cue : frames) {
    t += 1.0 / 60;
    if (cue) {
      cue->pose.t = t;
      cue->samples = {{t, cue->pose.tip, 0.3}};
    }
    if (detector.update(t, cue, ball).stroke) ++strokes;
  }
  return strokes;
}

TEST(StrokeDetector, ACueThatIsFoundAgainInTheBallStrikesOnlyIfTheNextFrameAgrees) {
  const auto at = [](double x) { return TrackedCue{level_cue(x)}; };
  const TrackedCue in_the_ball{.pose = level_cue(0), .found_again = true};
  EXPECT_EQ(strokes_after_address({at(-56), at(-45), std::nullopt, in_the_ball, at(-45), at(-45)}), 0U);
  EXPECT_EQ(strokes_after_address({at(-56), at(-45), std::nullopt, in_the_ball, at(25), at(48)}), 1U);
}

TEST(StrokeDetector, AnAddressIsResumedByACueThatABackswingLostButNotMuchLater) {
  const auto count = [](std::size_t unseen_frames) {
    std::vector<std::optional<TrackedCue>> sequel(unseen_frames);
    for (int step = 0; step < 8; ++step) {
      sequel.emplace_back(TrackedCue{.pose = level_cue(-90 + 17 * step), .newly_found = step == 0});
    }
    return strokes_after_address(sequel);
  };
  EXPECT_EQ(count(18), 1U);
  EXPECT_EQ(count(60), 0U);
}

TEST(StrokeDetector, IsReadyForTheNextStroke) {
  EXPECT_EQ(Player{[](double t) { return level_cue(-12 - 80 * std::cos(4 * t)); }}.play(4).size(), 3U);
}

}  // namespace stroke_detector_test
}  // namespace baize::vision
