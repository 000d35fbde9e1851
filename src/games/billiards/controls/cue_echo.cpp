#include "games/billiards/controls/cue_echo.hpp"

#include <algorithm>
#include <cmath>

#include "core/angles.hpp"
#include "physics/vectors.hpp"

namespace baize::games::billiards {
namespace {

constexpr double echo_seconds = 0.5;  // longer than the screen, the camera and the tracker take together
constexpr double echo_mm = 10;        // the tracker supposes a tip to be above the glass, which shifts it a little
constexpr double echo_angle = radians(3);

}  // namespace

void CueEcho::note(GlassPoint tip, double azimuth, double now) {
  if (!shown_.empty()) shown_.back().until = now;
  std::erase_if(shown_, [&](const Shown& each) { return now - each.until > echo_seconds; });
  if (shown_.empty() || shown_.back().tip != tip || shown_.back().azimuth != azimuth)
    shown_.push_back({tip, azimuth, now});
}

bool CueEcho::explains(const vision::CuePose& pose, double now) const {
  if (pose.contact_height_mm) return false;  // it has tape
  return std::ranges::any_of(shown_, [&](const Shown& each) {
    return now - each.until <= echo_seconds && distance(pose.tip, each.tip) <= echo_mm &&
           physics::angle_apart(pose.azimuth, each.azimuth) <= echo_angle;
  });
}

}  // namespace baize::games::billiards
