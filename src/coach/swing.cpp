#include "coach/swing.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <span>

namespace baize::coach {
namespace {

constexpr double still_mm = 2.5;       // a resting tip trembles, and is tracked, within this
constexpr double turned_mm = 8;        // a tip that has come back this far has turned
constexpr double address_gap_mm = 90;  // from further off, the tip does not show where it is meant to hit
constexpr double aiming_s = 0.2;       // the line is the mean of this much of the address
constexpr double stopped_s = 0.06;

struct Line {
  GlassPoint point;
  GlassPoint direction;

  double right_mm(GlassPoint other) const { return cross(other - point, direction); }
};

GlassPoint direction_of(double azimuth) { return {std::cos(azimuth), std::sin(azimuth)}; }

Line line_at_contact(const vision::WholeStroke& whole) {
  const GlassPoint ahead = direction_of(whole.stroke.azimuth);
  const GlassPoint right{ahead.y, -ahead.x};
  const double side = std::clamp(whole.stroke.side, -1.0, 1.0);
  return {whole.ball.centre + (right * side - ahead * std::sqrt(1 - side * side)) * whole.ball.radius_mm, ahead};
}

Line line_aimed_along(std::span<const vision::CuePose> address) {
  Line sum;
  double count = 0;
  for (const vision::CuePose& pose : address) {
    if (address.back().t - pose.t > aiming_s) continue;
    sum = {sum.point + pose.tip, sum.direction + direction_of(pose.azimuth)};
    ++count;
  }
  return {sum.point * (1 / count), direction_of(std::atan2(sum.direction.y, sum.direction.x))};
}

/// Going back in time from a frame, where the tip last turned: at the front if `sense` is 1, and at the back if -1.
std::size_t turn_before(std::span<const PathPoint> path, std::size_t from, double sense) {
  std::size_t turn = from;
  for (std::size_t i = from; i-- > 0;) {
    const double beyond_mm = sense * (path[i].ahead_mm - path[turn].ahead_mm);
    if (beyond_mm < -turned_mm) break;
    if (beyond_mm > 0) turn = i;
  }
  return turn;
}

/// Whether frame `i` follows the one before it with no gap.
bool joined(std::span<const PathPoint> path, std::size_t i) {
  return i > 0 && i < path.size() && path[i].t - path[i - 1].t <= longest_gap_s;
}

/// The frames round `turn` that are within `still_mm` of a level. One stray frame does not end them.
Rest run_around(std::span<const PathPoint> path, std::size_t turn, double level_mm) {
  const auto still = [&](std::size_t i) { return std::abs(path[i].ahead_mm - level_mm) < still_mm; };
  Rest rest{turn, turn};
  for (std::size_t i = turn; joined(path, i) && rest.first - i < 2; --i) {
    if (still(i - 1)) rest.first = i - 1;
  }
  for (std::size_t i = turn; joined(path, i + 1) && i - rest.last < 2; ++i) {
    if (still(i + 1)) rest.last = i + 1;
  }
  rest.seen_whole = joined(path, rest.first) && joined(path, rest.last + 1);
  return rest;
}

/// Whether the tip stands still over the first of these frames.
bool begin_still(std::ranges::range auto frames) {
  constexpr double tremor_mm = 1;
  for (const PathPoint& point : frames) {
    if (std::abs(point.ahead_mm - frames.front().ahead_mm) > tremor_mm) return false;
    if (std::abs(point.t - frames.front().t) >= stopped_s) return true;
  }
  return false;
}

Rest rest_around(std::span<const PathPoint> path, std::size_t turn) {
  // The furthest frame is the one that noise pushed furthest, so the tip rests at the median of those near it.
  const Rest near = run_around(path, turn, path[turn].ahead_mm);
  std::vector<PathPoint> points(path.begin() + static_cast<std::ptrdiff_t>(near.first),
                                path.begin() + static_cast<std::ptrdiff_t>(near.last) + 1);
  std::ranges::sort(points, {}, &PathPoint::ahead_mm);
  const double level_mm = points[points.size() / 2].ahead_mm;
  Rest rest = run_around(path, turn, level_mm);
  // No tip goes from one rest to another between two frames. The reading has jumped, and cut the true rest short.
  if (begin_still(path.subspan(rest.last + 1)) || begin_still(path.first(rest.first) | std::views::reverse))
    rest.seen_whole = false;

  const auto off_mm = [&](std::size_t i) { return std::abs(path[i].ahead_mm - level_mm); };
  // The rest begins and ends between two frames.
  const auto edge_t = [&](std::size_t in, std::size_t out) {
    return std::lerp(path[in].t, path[out].t, (still_mm - off_mm(in)) / (off_mm(out) - off_mm(in)));
  };
  rest.seconds = rest.seen_whole ? edge_t(rest.last, rest.last + 1) - edge_t(rest.first, rest.first - 1)
                                 : path[rest.last].t - path[rest.first].t;
  return rest;
}

/// The stroke ends where the tip first stops, whatever the player does with the cue afterwards.
void find_end(Swing& swing) {
  constexpr double advance_mm = 0.5;
  const auto& path = swing.path;
  swing.end = swing.contact;
  for (std::size_t i = swing.contact + 1; joined(path, i); ++i) {
    const bool misread =
        joined(path, i + 1) && path[i].ahead_mm > std::max(path[i - 1].ahead_mm, path[i + 1].ahead_mm) + 2 * still_mm;
    if (!misread && path[i].ahead_mm > path[swing.end].ahead_mm + advance_mm) swing.end = i;
    swing.seen_to_stop = path[i].t - path[swing.end].t >= stopped_s;
    if (swing.seen_to_stop) return;
  }
}

/// The median of three frames drops one that was misread, and leaves a steady drift as it is.
void measure_sideways(Swing& swing, std::span<const vision::CuePose> poses, const Line& line) {
  for (std::size_t i = 0; i < poses.size(); ++i) {
    const double before = line.right_mm(poses[i > 0 ? i - 1 : i].tip);
    const double after = line.right_mm(poses[std::min(i + 1, poses.size() - 1)].tip);
    swing.path[i].right_mm = std::clamp(line.right_mm(poses[i].tip), std::min(before, after), std::max(before, after));
  }
}

}  // namespace

std::optional<Swing> swing_of(const vision::WholeStroke& whole) {
  Line line = line_at_contact(whole);
  Swing swing;
  for (const vision::CuePose& pose : whole.path) {
    swing.path.push_back({pose.t - whole.stroke.t, dot(pose.tip - line.point, line.direction)});
    if (pose.t < whole.stroke.t) ++swing.contact;
  }
  if (swing.contact == 0 || swing.contact == swing.path.size()) return std::nullopt;
  swing.ball = {{dot(whole.ball.centre - line.point, line.direction), 0}, whole.ball.radius_mm};

  const std::size_t back = turn_before(swing.path, swing.contact - 1, -1);
  const std::size_t front = turn_before(swing.path, back, 1);
  swing.back = rest_around(swing.path, back);
  const double front_mm = swing.path[front].ahead_mm;
  if (front_mm > swing.path[back].ahead_mm + turned_mm && front_mm > -address_gap_mm) {
    swing.address = rest_around(swing.path, front);
    line = line_aimed_along(std::span(whole.path).first(swing.address->last + 1).subspan(swing.address->first));
  }
  swing.ball.centre.y = line.right_mm(whole.ball.centre);
  measure_sideways(swing, whole.path, line);
  find_end(swing);
  swing.unbroken = std::ranges::all_of(std::views::iota(front + 1, swing.contact + 1),
                                       [&](std::size_t i) { return joined(swing.path, i); });
  return swing;
}

}  // namespace baize::coach
