#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "vision/tracking/beat.hpp"

namespace baize::vision {

/// Times a camera's frames by the driver's count of them, since its stamps can be 4 ms out. The granted period is the
/// first guess at the beat, and the stamps correct it. Where they keep no beat, they are left alone.
class SensorClock {
 public:
  /// `granted_period_s` is 0 if the driver does not say.
  explicit SensorClock(double granted_period_s) : granted_period_s_(granted_period_s) {}

  /// Takes a buffer's sequence number and stamp. The times returned always rise.
  double time_of(std::uint32_t sequence, double stamp);

 private:
  double place(const NumberedStamp& stamp);
  std::optional<Beat> beat() const;

  double granted_period_s_;
  std::vector<NumberedStamp> stamps_;
  bool doubted_ = false;  ///< the last stamp was off the beat
  double last_t_ = 0;
};

}  // namespace baize::vision
