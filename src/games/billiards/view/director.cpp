#include "games/billiards/view/director.hpp"

#include <algorithm>
#include <cmath>

#include <glm/common.hpp>

namespace baize::games::billiards {
namespace {

using physics::flat;
using physics::Vec2;

constexpr double step_seconds = 0.1;
// It frames where balls have just been and are about to be.
constexpr double window_seconds = 0.7;
constexpr double smoothing_seconds = 0.45;

}  // namespace

Director::Director(const physics::Shot& shot, const physics::Timeline& timeline, const physics::Strike& strike) {
  const Vec2 start = flat(timeline.ball_at(strike.ball, 0).pos);
  const Vec2 ahead = physics::towards(strike.azimuth);
  swing_ = glm::dot(physics::left_of(ahead), start) < 0 ? 1 : -1;
  opening_ = {.focus = {start + ahead * 0.4, 0.03},
              .azimuth = strike.azimuth + 0.2 * swing_,
              .elevation = 0.27,
              .distance = 1.5};

  for (int step = 0; step * step_seconds <= shot.duration; ++step) {
    Vec2 least{HUGE_VAL};
    Vec2 most{-HUGE_VAL};
    for (const physics::Ball& ball : shot.balls) {
      for (const physics::Leg& leg : timeline.legs(ball.id)) {
        const double from = std::max(leg.start, step * step_seconds - window_seconds);
        const double to = std::min(leg.end, step * step_seconds + window_seconds);
        if (from > to) continue;
        for (const Vec2 place : {flat(leg.pos_at(from)), flat(leg.pos_at(to))}) {
          least = glm::min(least, place);
          most = glm::max(most, place);
        }
      }
    }
    if (least.x > most.x) least = most = start;  // nothing was struck
    action_.push_back({(least + most) / 2.0, glm::distance(least, most) / 2});
  }
}

render::Eye Director::eye_at(double shot_time) const {
  const double t = std::clamp(shot_time, 0.0, static_cast<double>(action_.size()) * step_seconds);
  Action mean{Vec2{0}, 0};
  double weights = 0;
  for (std::size_t step = 0; step < action_.size(); ++step) {
    const double away = (static_cast<double>(step) * step_seconds - t) / smoothing_seconds;
    const double weight = std::exp(-away * away / 2);
    mean = {mean.centre + action_[step].centre * weight, mean.radius + action_[step].radius * weight};
    weights += weight;
  }
  const double radius = mean.radius / weights;
  const render::Eye following{.focus = {mean.centre / weights, -0.04 * radius},
                              .azimuth = opening_.azimuth + swing_ * 0.7 * (1 - std::exp(-t / 2.5)),
                              .elevation = 0.42 + 0.08 * radius,
                              .distance = 1.25 + 1.9 * radius};
  return between(opening_, following, glm::smoothstep(-0.15, 0.9, shot_time));
}

}  // namespace baize::games::billiards
