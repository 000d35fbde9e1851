#include "vision/tracking/pose_solver.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "calibration/least_squares.hpp"
#include "core/angles.hpp"
#include "vision/tracking/habits.hpp"

namespace baize::vision {
namespace {

/// One way of holding a cue: a habit of height with one of elevation.
struct Hold {
  Habit height;
  Habit elevation;

  /// What it costs to be so rare and so loose, beside the usual hold.
  double rarity() const {
    const auto peak = [](const Habit& a, const Habit& b) { return a.share / a.sigma * b.share / b.sigma; };
    return 2 * std::log(peak(height_habits[0], elevation_habits[0]) / peak(height, elevation));
  }
};

constexpr std::array<Hold, 5> holds{{{height_habits[0], elevation_habits[0]},
                                     {height_habits[1], elevation_habits[0]},
                                     {height_habits[0], elevation_habits[1]},
                                     {height_habits[1], elevation_habits[1]},
                                     {height_habits[2], elevation_habits[0]}}};

/// Squares to the usual cost near zero and flattens beyond three standard deviations.
double soften(double residual) {
  constexpr double knee = 3;
  return std::copysign(knee * std::sqrt(std::log1p(residual * residual / (knee * knee))), residual);
}

Placement placement_of(const cv::Vec3d& p) { return {p[0], p[1], p[2]}; }

/// `contact_mm` is how far forward in the plane the tip would meet the ball.
calibration::Minimum<3> solve_with(const Hold& hold, const ViewPlane& plane, std::span<const Mark> marks,
                                   std::optional<double> contact_mm) {
  Placement start{0, hold.height.mean, hold.elevation.mean};
  start.forward_mm = marks[0].from_tip_mm - plane.from_tip_mm(marks[0], start);
  auto best = calibration::minimise<3>(
      {start.forward_mm, start.height_mm, start.elevation}, {1, 2, radians(0.5)},
      [&](const cv::Vec3d& p, std::vector<double>& out) {
        const Placement placement = placement_of(p);
        for (const Mark& mark : marks) {
          const double miss_mm = plane.from_tip_mm(mark, placement) - mark.from_tip_mm;
          out.push_back(soften(miss_mm / std::hypot(mark.sigma_mm, mark.tape_sigma_mm)));
        }
        const double gap_mm = contact_mm ? *contact_mm - placement.forward_mm : 0;
        const double usual_mm = std::max(hold.height.mean + gap_mm * std::tan(placement.elevation), lowest_tip_mm + 2);
        out.push_back((placement.height_mm - usual_mm) / hold.height.sigma);
        out.push_back((placement.elevation - hold.elevation.mean) / hold.elevation.sigma);
        out.push_back(std::min(placement.elevation, 0.0) / dip_sigma);
      });
  best.cost += hold.rarity();
  return best;
}

}  // namespace

std::optional<double> gap_to_ball_mm(const Axis& axis, const std::optional<GlassDisc>& ball) {
  constexpr double longest_stroke_mm = 300;
  constexpr double more_or_less_radii = 3;
  if (!ball) return std::nullopt;
  const GlassPoint aim{std::cos(axis.azimuth()), std::sin(axis.azimuth())};
  const GlassPoint to_ball = ball->centre - below(axis.tip);
  const double gap_mm = dot(aim, to_ball) - ball->radius_mm;
  if (std::abs(gap_mm) > longest_stroke_mm || std::abs(cross(aim, to_ball)) > more_or_less_radii * ball->radius_mm) {
    return std::nullopt;
  }
  return gap_mm;
}

Solution solve_pose(const Vec3& lens, const Axis& seen, std::span<const Mark> marks,
                    const std::optional<GlassDisc>& ball) {
  const ViewPlane plane(lens, seen);
  std::optional<double> contact_mm = gap_to_ball_mm(seen, ball);
  if (contact_mm) *contact_mm += plane.forward_mm(seen.tip);
  auto best = solve_with(holds[0], plane, marks, contact_mm);
  for (const Hold& hold : std::span(holds).subspan(1)) {
    if (best.cost <= hold.rarity() || marks.size() == 1) break;
    const auto other = solve_with(hold, plane, marks, contact_mm);
    if (other.cost < best.cost && placement_of(other.parameters).height_mm > 0) best = other;
  }
  return {plane.axis(placement_of(best.parameters)), best.cost};
}

}  // namespace baize::vision
