#pragma once

#include <optional>
#include <span>

namespace baize::vision {

/// How far the tip was inside the ball at one moment: negative while it was short of it.
struct Depth {
  double t = 0;
  double mm = 0;
  double sigma_mm = 0;
};

/// The moment that the depth passed zero, and how the tip was moving then, seen from straight above.
struct Contact {
  double t = 0;
  double speed_mm_s = 0;
  double acceleration_mm_s2 = 0;
  double speed_sigma_mm_s = 0;
};

/// Fits a smooth curve to a tip's approach, given in order of time. Nothing if the tip was not seen moving forward
/// close to the ball.
std::optional<Contact> find_contact(std::span<const Depth> approach);

}  // namespace baize::vision
