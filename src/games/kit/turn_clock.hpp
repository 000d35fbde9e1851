#pragma once

#include <algorithm>
#include <optional>
#include <utility>

namespace baize::games {

/// Time as a game counts it: one that has been put aside takes up where it left off.
class TurnClock {
 public:
  /// It starts at the first `advance`.
  TurnClock() = default;
  explicit TurnClock(double started) : advanced_at_(started) {}

  double now() const { return now_; }
  /// A finger or the cue was seen at this time.
  void note(double now) { now_ = std::max(now_, now); }
  /// Returns the seconds that count since the last call.
  double advance(double now) {
    constexpr double longest_step = 0.5;  // s
    now_ = now;
    return std::clamp(now - std::exchange(advanced_at_, now).value_or(now), 0.0, longest_step);
  }

 private:
  double now_ = 0;
  std::optional<double> advanced_at_;
};

}  // namespace baize::games
