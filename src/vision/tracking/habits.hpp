#pragma once

#include <array>

#include "core/angles.hpp"

// How people hold a cue. The picture alone can leave its height and elevation loose, and then these decide. Each is a
// mixture of the usual and the rare, so that plain evidence of a rare thing wins.

namespace baize::vision {

/// One normal distribution of a mixture.
struct Habit {
  double share = 0;
  double mean = 0;
  double sigma = 0;
};

/// In mm, where the tip would meet the ball: as low as suits a drawn ball, as high as suits a real one, or carried.
constexpr std::array<Habit, 3> height_habits{{{0.7, 17, 5.5}, {0.28, 29, 11}, {0.02, 120, 100}}};

/// Nearly level, or raised for a ball by the cushion, a swerve or a masse.
constexpr std::array<Habit, 2> elevation_habits{{{0.9, radians(9.5), radians(5.5)}, {0.1, radians(30), radians(22)}}};

/// Of an elevation below level, where the table is in the way of the butt.
constexpr double dip_sigma = radians(1);

}  // namespace baize::vision
