#include "vision/stroke/stroke_recorder.hpp"

#include <algorithm>
#include <functional>
#include <vector>

#include <gtest/gtest.h>

namespace baize::vision {
namespace stroke_recorder_test {

constexpr double fps = 50;
constexpr double contact_t = 6;

struct Told {
  double t;
  WholeStroke whole;
};

/// A tip that meets the ball at 500 mm/s, and stops 0.2 s later.
std::optional<TrackedCue> stroking(double t) {
  return TrackedCue{.pose = {.t = t, .tip = {500 * std::clamp(t - contact_t, -0.2, 0.2), 0}}};
}

std::vector<Told> record(const std::function<std::optional<TrackedCue>(double)>& cue) {
  StrokeRecorder recorder;
  std::vector<Told> told;
  for (int frame = 0; frame < 10 * fps; ++frame) {
    const double t = frame / fps;
    if (const auto whole = recorder.update(t, cue(t))) told.push_back({t, *whole});
    if (t == contact_t) recorder.strike({.t = t}, {{12, 0}, 12});
  }
  return told;
}

TEST(StrokeRecorder, TellsOnceWhenTheTipHasStopped) {
  const auto told = record(stroking);
  ASSERT_EQ(told.size(), 1U);
  EXPECT_NEAR(told[0].t, contact_t + 0.36, 1e-9);
  EXPECT_EQ(told[0].whole.path.front().t, contact_t - 4);
  EXPECT_EQ(told[0].whole.path.back().tip.x, 100);
}

TEST(StrokeRecorder, GivesUpACueThatLeftTheView) {
  const auto told = record([](double t) { return t < contact_t + 0.05 ? stroking(t) : std::nullopt; });
  ASSERT_EQ(told.size(), 1U);
  EXPECT_NEAR(told[0].t, contact_t + 1.02, 1e-9);
  EXPECT_NEAR(told[0].whole.path.back().t, contact_t + 0.04, 1e-9);
}

TEST(StrokeRecorder, JoinsNoOtherCueToThePath) {
  const auto told = record([](double t) {
    auto cue = stroking(t);
    cue->newly_found = t == 5 || t == 6.1;
    return cue;
  });
  ASSERT_EQ(told.size(), 1U);
  EXPECT_EQ(told[0].whole.path.front().t, 5);
  EXPECT_NEAR(told[0].whole.path.back().t, 6.08, 1e-9);
}

}  // namespace stroke_recorder_test
}  // namespace baize::vision
