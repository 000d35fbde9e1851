#pragma once

#include <optional>
#include <span>

#include "core/glass.hpp"
#include "vision/tracking/view_plane.hpp"

namespace baize::vision {

/// The cue's place as one frame alone tells it.
struct Solution {
  Axis axis;
  double cost = 0;  ///< the squared errors of marks and priors, in standard deviations
};

/// How far the tip has to go to reach the ball, if the cue points more or less at it. Negative once it is past.
std::optional<double> gap_to_ball_mm(const Axis& axis, const std::optional<GlassDisc>& ball);

/// Places a cue in its plane by the apparent spacing of its marks. That alone leaves height and elevation loose, as
/// tape is stuck on only to a millimetre, so what players do is weighed in: a low tip and a slightly raised butt.
/// With only the cue's end for a mark, that habit is the whole answer.
/// `seen` is any line that the camera would see in the same place. A tip that is drawn back from `ball` is
/// expected to be higher by the cue's slope.
Solution solve_pose(const Vec3& lens, const Axis& seen, std::span<const Mark> marks,
                    const std::optional<GlassDisc>& ball = {});

/// No tip is lower: it rests on the glass.
constexpr double lowest_tip_mm = 6.5;

}  // namespace baize::vision
