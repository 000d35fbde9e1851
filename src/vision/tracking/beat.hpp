#pragma once

#include <span>

namespace baize::vision {

/// An isochronous USB camera's frames are stamped when a transfer of 32 microframes ends, so in steps of this long.
constexpr double usb_stamp_step_s = 0.004;

struct NumberedStamp {
  double number = 0;  ///< of its frame, counting those that were lost
  double t = 0;
};

/// The steady rhythm of a sensor: a straight line through its stamps.
struct Beat {
  NumberedStamp middle;
  double period_s = 0;

  /// By least squares, to stamps of two frames or more. `expected_period_s` counts for `weight` against the sum of
  /// the numbers' squared distances from their mean, so it fades as stamps gather.
  static Beat fit(std::span<const NumberedStamp> stamps, double expected_period_s = 0, double weight = 0);

  double at(double number) const { return middle.t + (number - middle.number) * period_s; }
  /// How far off the beat the worst of these is.
  double miss_s(std::span<const NumberedStamp> stamps) const;
};

}  // namespace baize::vision
