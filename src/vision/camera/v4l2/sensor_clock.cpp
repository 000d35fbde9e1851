#include "vision/camera/v4l2/sensor_clock.hpp"

#include <algorithm>
#include <cmath>

namespace baize::vision {
namespace {

constexpr std::size_t remembered = 128;
constexpr double most_miss_s = 0.85 * usb_stamp_step_s;  // half a step, the bus's own jitter, and the fit's error
// The square of a stamp's error (1.2 ms) over a granted period's (0.1 ms): it leads for the first dozen frames.
constexpr double granted_weight = 150;
constexpr std::size_t enough_alone = 32;  // stamps, after which a wrong period could only do harm
constexpr double least_interval_s = 1e-4;

}  // namespace

double SensorClock::time_of(std::uint32_t sequence, double stamp) {
  return last_t_ = std::max(place({static_cast<double>(sequence), stamp}), last_t_ + least_interval_s);
}

double SensorClock::place(const NumberedStamp& stamp) {
  if (!stamps_.empty() && stamp.number <= stamps_.back().number) stamps_.clear();  // some drivers do not count
  const std::optional<Beat> so_far = beat();
  if (stamps_.size() == remembered) stamps_.erase(stamps_.begin());
  stamps_.push_back(stamp);
  if (const std::optional<Beat> now = beat()) {
    doubted_ = false;
    return now->at(stamp.number);
  }
  // One late stamp is the computer's doing. A second, or a slip of a frame, is the camera's.
  doubted_ = !doubted_ && so_far && std::abs(stamp.t - so_far->at(stamp.number)) < so_far->period_s / 2;
  if (doubted_) {
    stamps_.pop_back();
    return so_far->at(stamp.number);
  }
  stamps_ = {stamp};
  return stamp.t;
}

/// A camera in dim light may keep a slower beat than it granted.
std::optional<Beat> SensorClock::beat() const {
  if (stamps_.size() < 2) return std::nullopt;
  const bool guided = granted_period_s_ > 0 && stamps_.size() < enough_alone;
  for (const double weight : {guided ? granted_weight : 0, 0.0}) {
    const Beat beat = Beat::fit(stamps_, granted_period_s_, weight);
    if (beat.miss_s(stamps_) <= most_miss_s) return beat;
  }
  return std::nullopt;
}

}  // namespace baize::vision
