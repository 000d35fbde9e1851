#include "vision/stroke/stroke_through.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include <opencv2/core.hpp>

#include "core/angles.hpp"
#include "vision/stroke/contact.hpp"

namespace baize::vision {
namespace {

constexpr double least_speed_mm_s = 110;  // slower, and the player is only creeping up to the ball
constexpr double max_slip = 0.5;          // sideways for each millimetre forward; more is a sweep
constexpr double sure_depth_mm = 5;  // a practice stroke may seem to come this close, so a stroke must carry further
constexpr double max_late_s = 0.15;  // a contact not believed by then never will be
constexpr double graze_radii = 1.1;  // a line that seems to pass this close may well have touched
constexpr double widest_side = 0.99;
constexpr double doubtful_mm = 6;
constexpr double emerged_mm = 15;

/// A speed that is known less well than `share` is worth waiting for another frame, until so long after the contact.
struct Patience {
  double share;
  double seconds;
};
constexpr std::array<Patience, 2> patience{{{0.028, 0.012}, {0.1, 0.05}}};

/// The cue's line at time `t`. The latest poses are fitted with a steady turn, which a grip that swings out in the
/// delivery has. A pose counts for less the older it is, and the further from the ball, where the butt swings.
CuePose line_at(const std::deque<TrackedCue>& recent, const GlassDisc& ball, double t) {
  constexpr double wander = radians(0.8);    // a second, away from a steady turn
  constexpr double stray = radians(0.0007);  // for each millimetre from the ball
  constexpr double turn_sigma = radians(3);  // a second
  constexpr double steady_s = 0.05;          // no turn stays steady for longer
  constexpr double least_sigma = radians(0.02);
  const double base = recent.back().pose.azimuth;
  cv::Matx22d normal(0, 0, 0, std::pow(turn_sigma, -2));
  cv::Matx22d moments;  // a column for the turn from `base`, and one for the side
  CuePose line{.t = t};
  double weights = 0;
  for (const TrackedCue& cue : recent) {
    const CuePose& pose = cue.pose;
    const Aim aim = aim_of(pose.tip, pose.azimuth, ball);
    const double since_s = pose.t - t;
    const double weight =
        1 / (std::pow(1.5 * cue.aim_sigma, 2) + std::pow(least_sigma, 2) + std::pow(stray * aim.depth_mm, 2) +
             std::pow(wander * since_s * (1 + std::pow(since_s / steady_s, 2)), 2));
    const cv::Vec2d terms(1, since_s);
    normal += terms * terms.t() * weight;
    moments += terms * cv::Matx12d(std::remainder(pose.azimuth - base, 2 * std::numbers::pi), aim.side_mm) * weight;
    weights += weight;
    line.height_mm += (pose.height_mm + aim.depth_mm * std::tan(pose.elevation)) * weight;
    line.elevation += pose.elevation * weight;
  }
  const cv::Matx22d fitted = normal.inv() * moments;
  line.azimuth = std::remainder(base + fitted(0, 0), 2 * std::numbers::pi);
  line.tip = ball.centre + GlassPoint{std::sin(line.azimuth), -std::cos(line.azimuth)} * fitted(0, 1);
  line.height_mm /= weights;
  line.elevation /= weights;
  return line;
}

/// Whether the tip's last stretch of travel ran along the cue.
bool moves_along_cue(const std::deque<TrackedCue>& recent, GlassPoint direction) {
  constexpr double stretch_mm = 10;  // long enough to drown the noise
  GlassPoint travel;
  for (auto cue = recent.rbegin(); cue != recent.rend() && dot(travel, travel) < stretch_mm * stretch_mm; ++cue) {
    travel = recent.back().pose.tip - cue->pose.tip;
  }
  return std::abs(cross(direction, travel)) < max_slip * dot(direction, travel);
}

/// The contact's curve expects a stroke, so the latest frames have their own say.
bool is_stopping(const std::deque<TrackedCue>& recent, GlassPoint direction, const Contact& contact) {
  constexpr double latest_s = 0.025;
  constexpr double kept_share = 0.7;  // of its speed
  if (contact.speed_mm_s * contact.speed_mm_s < -4 * contact.acceleration_mm_s2 * sure_depth_mm) return true;
  const CuePose& last = recent.back().pose;
  const auto before = std::find_if(recent.rbegin(), recent.rend(),
                                   [&](const TrackedCue& cue) { return last.t - cue.pose.t >= latest_s; });
  return before != recent.rend() &&
         dot(direction, last.tip - before->pose.tip) < kept_share * contact.speed_mm_s * (last.t - before->pose.t);
}

std::vector<Depth> approach_along(const std::deque<TrackedCue>& recent, const CuePose& line, const GlassDisc& ball) {
  const Aim aim = aim_of(line.tip, line.azimuth, ball);
  std::vector<Depth> approach;
  for (const TrackedCue& cue : recent) {
    for (const TipSample& sample : cue.samples) {
      // A doubtful band may well be no band at all. A bare cue's one mark bounds the stroke even if it is a guess.
      if (sample.sigma_mm >= doubtful_mm && !cue.height_guessed && !cue.tip_hidden) continue;
      approach.push_back({sample.t, aim.depth_mm + dot(aim.direction, sample.tip - line.tip), sample.sigma_mm});
    }
  }
  std::ranges::sort(approach, {}, &Depth::t);
  return approach;
}

}  // namespace

std::optional<Stroke> stroke_through(const std::deque<TrackedCue>& recent, const GlassDisc& ball) {
  // A cue that is found again may be in the wrong place, until a second frame has it in the ball too.
  const auto in_ball = [&](const TrackedCue& cue) { return aim_of(cue.pose.tip, cue.pose.azimuth, ball).depth_mm > 0; };
  if (recent.back().found_again && (recent.size() < 2 || !in_ball(recent.rbegin()[1]))) return std::nullopt;
  const CuePose& last = recent.back().pose;
  const auto contact = find_contact(approach_along(recent, line_at(recent, ball, last.t), ball));
  if (!contact || contact->speed_mm_s < least_speed_mm_s || last.t - contact->t > max_late_s) return std::nullopt;
  const auto worth_waiting = [&](const Patience& wait) {
    return last.t - contact->t < wait.seconds && contact->speed_sigma_mm_s > wait.share * contact->speed_mm_s;
  };
  // A bare tip that has come out from hiding, deep in the ball, may be drawn back or hidden again by the next frame.
  const bool last_chance = !recent.back().tip_hidden && recent.size() > 1 && recent.rbegin()[1].tip_hidden &&
                           aim_of(last.tip, last.azimuth, ball).depth_mm > emerged_mm;
  if (!last_chance && std::ranges::any_of(patience, worth_waiting)) return std::nullopt;

  const CuePose line = line_at(recent, ball, contact->t);
  const Aim aim = aim_of(line.tip, line.azimuth, ball);
  if (std::abs(aim.side_mm) >= graze_radii * ball.radius_mm || line.height_mm >= max_height_mm(line.elevation) ||
      !moves_along_cue(recent, aim.direction)) {
    return std::nullopt;
  }
  const bool barely_in = aim_of(last.tip, line.azimuth, ball).depth_mm < sure_depth_mm;
  if (barely_in && is_stopping(recent, aim.direction, *contact)) return std::nullopt;
  return Stroke{.t = contact->t,
                .speed = contact->speed_mm_s / 1000 / std::cos(line.elevation),
                .azimuth = line.azimuth,
                .elevation = line.elevation,
                .side = std::clamp(aim.side_mm / ball.radius_mm, -widest_side, widest_side),
                .tip_height_mm = last.contact_height_mm};
}

}  // namespace baize::vision
