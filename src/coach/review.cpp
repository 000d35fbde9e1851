#include "coach/review.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "calibration/ranks.hpp"

namespace baize::coach {
namespace {

// The reasons for these limits are in docs/play/practice.md, and how the errors were measured in
// docs/reference/benchmarks.md.
ByFault<double> limits_at(double speed) { return {{0.1, 3, 0.1, 0.25, std::min(15 + 15 * speed, 60.0)}}; }

// In the order of `Fault`. With no error stated, the tracker is too far out for the figure to be of use.
using Errors = ByFault<std::optional<double>>;
constexpr Errors taped_errors{{0.1, 2.5, 0.1, 0.03, 5}};
constexpr Errors taped_slow_errors{{0.12, 2.5, 0.12, 0.05, 6}};
constexpr Errors bare_errors{{0.15, 5, 0.2, 0.04, 10}};
constexpr Errors bare_slow_errors{{0.25, 5, std::nullopt, 0.06, std::nullopt}};

constexpr double long_follow_through_mm = 100;  // a longer one's error grows with it
constexpr double slow_frame_s = 1.0 / 45;
constexpr double longest_pause_s = 1;  // a longer one is no better, and may have begun before the path does

Errors errors_of(const Swing& swing, bool bare) {
  std::vector<double> intervals;
  for (std::size_t i = 1; i < swing.path.size(); ++i) intervals.push_back(swing.path[i].t - swing.path[i - 1].t);
  const bool slow = calibration::median(intervals) > slow_frame_s;
  if (bare) return slow ? bare_slow_errors : bare_errors;
  return slow ? taped_slow_errors : taped_errors;
}

/// The frames from the back of the swing up to, but without, frame `end`.
std::span<const PathPoint> forward_path(const Swing& swing, std::size_t end) {
  return std::span(swing.path).first(end).subspan(std::min(swing.back.last, end - 1));
}

std::optional<double> unmeant_side(const Swing& swing) {
  const PathPoint& before = swing.path[swing.contact - 1];
  const PathPoint& after = swing.path[swing.contact];
  if (!swing.address || after.t - before.t > longest_gap_s) return std::nullopt;
  return std::lerp(before.right_mm, after.right_mm, -before.t / (after.t - before.t)) / swing.ball.radius_mm;
}

std::optional<double> steering_mm(const Swing& swing) {
  constexpr double least_travel_mm = 15;
  const auto forward = forward_path(swing, swing.end + 1);
  const auto beyond = std::ranges::find_if(forward, [](const PathPoint& point) { return point.ahead_mm > judged_mm; });
  if (beyond == forward.begin()) return std::nullopt;
  std::vector<PathPoint> path(forward.begin(), beyond);
  if (beyond != forward.end()) {
    const double share = (judged_mm - path.back().ahead_mm) / (beyond->ahead_mm - path.back().ahead_mm);
    path.push_back({.ahead_mm = judged_mm, .right_mm = std::lerp(path.back().right_mm, beyond->right_mm, share)});
  }
  if (path.back().ahead_mm - path.front().ahead_mm < least_travel_mm) return std::nullopt;
  const auto [left, right] = std::ranges::minmax_element(path, {}, &PathPoint::right_mm);
  const double width_mm = right->right_mm - left->right_mm;
  return left < right ? width_mm : -width_mm;
}

/// The top speed is a mean over a stretch, as that of two neighbouring frames is mostly noise.
std::optional<double> slowing(const Swing& swing, double contact_mm_s) {
  constexpr double stretch_mm = 15;
  constexpr double stretch_s = 0.03;
  const auto path = forward_path(swing, swing.contact + 1);
  std::optional<double> top_mm_s;
  for (auto from = path.begin(); from != path.end(); ++from) {
    const auto to = std::find_if(from, path.end(), [&](const PathPoint& point) {
      return point.ahead_mm - from->ahead_mm >= stretch_mm && point.t - from->t >= stretch_s;
    });
    // A stretch that lies mostly beyond the ball says nothing of the way to it.
    if (to == path.end() || from->t + to->t > 0) break;
    top_mm_s = std::max(top_mm_s.value_or(contact_mm_s), (to->ahead_mm - from->ahead_mm) / (to->t - from->t));
  }
  return top_mm_s ? std::optional(1 - contact_mm_s / *top_mm_s) : std::nullopt;
}

std::optional<double> pause_s(const Swing& swing) {
  const Rest address = swing.address.value_or(Rest{});
  const double longer_s = std::max(address.seconds, swing.back.seconds);
  if (longer_s >= longest_pause_s) return longest_pause_s;
  return address.seen_whole && swing.unbroken ? std::optional(longer_s) : std::nullopt;
}

std::optional<double> follow_through_mm(const Swing& swing) {
  return swing.seen_to_stop ? std::optional(std::max(swing.path[swing.end].ahead_mm, 0.0)) : std::nullopt;
}

/// Each speed spans as many frames as it takes to drown the noise, so a slow stroke is smooth and a hard one keeps its
/// peak.
std::vector<SpeedPoint> speeds_along(std::span<const PathPoint> path, double level_share) {
  constexpr double stretch_mm = 12;
  constexpr double stretch_s = 0.09;
  std::vector<SpeedPoint> speeds;
  for (std::size_t i = 1; i < path.size(); ++i) {
    if (path[i].t - path[i - 1].t > longest_gap_s) continue;
    std::size_t from = i - 1;
    std::size_t to = i;
    while (from > 0 && to + 1 < path.size() && std::abs(path[to].ahead_mm - path[from].ahead_mm) < stretch_mm &&
           path[to + 1].t - path[from - 1].t < stretch_s) {
      --from;
      ++to;
    }
    const double mm_s = (path[to].ahead_mm - path[from].ahead_mm) / (path[to].t - path[from].t);
    speeds.push_back({(path[i - 1].t + path[i].t) / 2, mm_s / 1000 / level_share});
  }
  return speeds;
}

}  // namespace

double excess(Fault fault, const Figure& figure) {
  const bool more_is_better = fault == Fault::no_pause || fault == Fault::short_follow_through;
  return more_is_better ? figure.limit - figure.value : std::abs(figure.value) - figure.limit;
}

Review review_of(const vision::WholeStroke& whole) {
  Review review{.speed = whole.stroke.speed};
  const auto swing = swing_of(whole);
  if (!swing) return review;

  const double level_share = std::cos(whole.stroke.elevation);  // of travel along the cue, as seen from above
  const std::size_t start = swing->address ? swing->address->last : std::min(swing->back.last, swing->end);
  const auto shown = std::span(swing->path).first(swing->end + 1).subspan(start);
  review.path.assign(shown.begin(), shown.end());
  review.delivery = std::clamp(swing->back.last, start, swing->end) - start;
  review.speeds = speeds_along(std::span(swing->path).subspan(start), level_share);
  std::erase_if(review.speeds, [&](const SpeedPoint& point) { return point.t > shown.back().t + longest_gap_s; });
  review.ball = swing->ball;

  const ByFault<std::optional<double>> values{{unmeant_side(*swing), steering_mm(*swing),
                                               slowing(*swing, 1000 * review.speed * level_share), pause_s(*swing),
                                               follow_through_mm(*swing)}};
  const ByFault<double> limits = limits_at(review.speed);
  const Errors errors = errors_of(*swing, whole.bare);
  for (const Fault fault : every_fault) {
    if (!values[fault] || !errors[fault]) continue;
    Figure figure{*values[fault], limits[fault], *errors[fault]};
    if (fault == Fault::short_follow_through) figure.error *= std::max(1.0, figure.value / long_follow_through_mm);
    review.figures[fault] = figure;
    if (excess(fault, figure) > figure.error) review.faults.push_back(fault);
  }
  return review;
}

}  // namespace baize::coach
