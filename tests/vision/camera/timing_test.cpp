#include <cmath>
#include <cstdint>

#include <gtest/gtest.h>
#include <opencv2/core.hpp>

#include "vision/camera/v4l2/sensor_clock.hpp"
#include "vision/tracking/frame_clock.hpp"

namespace baize::vision {
namespace timing_test {

constexpr double start_t = 86'400.0013;

/// An isochronous camera's frame is stamped when the transfer that it began in ends.
double stepped(double t, cv::RNG& random) { return std::ceil(t / 0.004) * 0.004 + random.uniform(0.0, 2e-4); }

/// The worst error in the time from one frame to the next, after the first second. Every seventh frame is lost.
double worst_interval_error_s(double rate_hz, auto time_of) {
  cv::RNG random(1);
  double worst = 0;
  double last_error = 0;
  for (std::uint32_t frame = 0; frame < 10 * rate_hz; frame += frame % 7 == 0 ? 2 : 1) {
    const double t = start_t + frame / rate_hz;
    const double error = time_of(frame, stepped(t, random)) - t;
    if (frame > rate_hz) {
      worst = std::max(worst, std::abs(error - last_error));
      EXPECT_NEAR(error, 0.002, 0.0022) << rate_hz;
    }
    last_error = error;
  }
  return worst;
}

TEST(SensorClock, FindsTheBeatUnderStampsInStepsOfFourMilliseconds) {
  for (const double granted_hz : {30, 60, 90, 100, 120, 187}) {
    SensorClock clock(1 / granted_hz);
    const auto time_of = [&](std::uint32_t frame, double stamp) { return clock.time_of(frame, stamp); };
    EXPECT_LT(worst_interval_error_s(granted_hz / 1.001, time_of), 0.02 / granted_hz) << granted_hz;
  }
}

TEST(SensorClock, FollowsACameraThatKeepsAnotherRateThanItGrantedOrStatesNone) {
  for (const double granted_s : {1.0 / 120, 1.0 / 92, 1.0 / 30, 0.0}) {
    SensorClock clock(granted_s);
    const auto time_of = [&](std::uint32_t frame, double stamp) { return clock.time_of(frame, stamp); };
    EXPECT_LT(worst_interval_error_s(90, time_of), 2e-4) << granted_s;
  }
}

TEST(SensorClock, PassesOverOneLateStampAndFollowsASlipThatTheDriverDidNotCount) {
  SensorClock clock(1.0 / 60);
  for (std::uint32_t frame = 0; frame < 200; ++frame) {
    const double t = start_t + (frame < 100 ? frame : frame + 1) / 60.0;
    EXPECT_NEAR(clock.time_of(frame, t + (frame == 50 ? 0.006 : 0)), t, 1e-6) << frame;
  }
}

TEST(SensorClock, LeavesStampsAloneIfTheDriverDoesNotCount) {
  SensorClock clock(1.0 / 60);
  cv::RNG random(1);
  for (int frame = 0; frame < 50; ++frame) {
    const double stamp = stepped(start_t + frame / 60.0, random);
    EXPECT_EQ(clock.time_of(0, stamp), stamp);
  }
}

// A clip has no sequence numbers, and one that was recorded by another program keeps the driver's stamps.
TEST(FrameClock, FindsTheBeatUnderStampsInStepsOfFourMilliseconds) {
  for (const double rate_hz : {30, 60, 90, 100, 120}) {
    FrameClock clock;
    const auto time_of = [&](std::uint32_t, double stamp) { return clock.tick(stamp).t; };
    EXPECT_LT(worst_interval_error_s(rate_hz, time_of), 6e-4) << rate_hz;
  }
}

TEST(FrameClock, KeepsTheTimesThatTheCameraGave) {
  SensorClock camera(1.0 / 120);
  FrameClock tracker;
  const auto time_of = [&](std::uint32_t frame, double stamp) { return tracker.tick(camera.time_of(frame, stamp)).t; };
  EXPECT_LT(worst_interval_error_s(120, time_of), 0.01 / 120);
}

}  // namespace timing_test
}  // namespace baize::vision
