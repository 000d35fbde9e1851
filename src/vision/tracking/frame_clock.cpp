#include "vision/tracking/frame_clock.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>
#include <vector>

#include "vision/tracking/beat.hpp"

namespace baize::vision {
namespace {

constexpr std::size_t remembered = 32;
constexpr std::size_t least_beats = 8;
constexpr double most_jitter = 0.2;            // of a period; a stamp further off the beat refutes it
constexpr double readout_periods = 0.8;        // a webcam's rolling shutter takes most of a frame's period
constexpr double longest_period_s = 1.0 / 30;  // a slower camera waits between frames
constexpr double least_interval_s = 5e-4;
constexpr double usb_jitter_s = 0.7 * usb_stamp_step_s;  // allowed at any rate: half a step, and the fit's error

/// A short one among the intervals, which dropped frames leave alone. Where a frame lasts only two or three of the
/// steps that stamps may come in, that would miscount the frames, so it is the mean of those that span no dropped
/// frame.
double rough_period_s(const std::deque<double>& stamps) {
  constexpr double longest_single = 1.6;  // times a short one
  std::vector<double> intervals;
  for (std::size_t i = 1; i < stamps.size(); ++i) intervals.push_back(stamps[i] - stamps[i - 1]);
  std::ranges::sort(intervals);
  const double short_s = intervals[intervals.size() / 3];
  if (short_s > 3.5 * usb_stamp_step_s) return short_s;
  const auto end =
      std::ranges::upper_bound(intervals, std::min(longest_single * short_s, short_s + 1.1 * usb_stamp_step_s));
  return std::reduce(intervals.begin(), end) / static_cast<double>(end - intervals.begin());
}

/// The last stamp's time on the beat and the beat's period, if they all lie near one.
std::optional<std::pair<double, double>> beat_of(const std::deque<double>& stamps, double period_s) {
  if (stamps.size() < least_beats) return std::nullopt;
  std::vector<NumberedStamp> numbered{{0, stamps[0]}};
  for (std::size_t i = 1; i < stamps.size(); ++i) {
    const double frames = std::max(1.0, std::round((stamps[i] - stamps[i - 1]) / period_s));
    numbered.push_back({numbered.back().number + frames, stamps[i]});
  }
  const Beat beat = Beat::fit(numbered);
  if (beat.miss_s(numbered) > std::max(most_jitter * period_s, usb_jitter_s)) return std::nullopt;
  return std::pair(beat.at(numbered.back().number), beat.period_s);
}

}  // namespace

FrameTime FrameClock::tick(double stamp) {
  stamps_.push_back(stamp);
  if (stamps_.size() > remembered) stamps_.pop_front();
  if (stamps_.size() == 1) return {last_t_ = stamp};
  const double rough_s = rough_period_s(stamps_);
  const auto [t, period_s] = beat_of(stamps_, rough_s).value_or(std::pair(stamp, rough_s));
  last_t_ = std::max(t, last_t_ + least_interval_s);
  return {last_t_, readout_periods * std::min(period_s, longest_period_s)};
}

}  // namespace baize::vision
