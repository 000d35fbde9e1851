#include "calibration/framing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <fmt/format.h>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/pattern_finder.hpp"
#include "core/language.hpp"

namespace baize::calibration {
namespace {

using Verdict = Framing::Verdict;

constexpr double working_px = 960;          // the longer side: quick to search, and markers can still be read
constexpr double least_width_share = 0.42;  // of that side; the cue is then 6 px wide in a picture of 1280
constexpr double room_squares = 1;          // 76 mm on a 55 inch screen
constexpr GlassSize unit_board{pattern_columns, pattern_rows};  // so that a square's side is 1

/// Where a place on or beside the board appears, going by the corners nearest to it, among which the lens bends little.
std::optional<cv::Point2d> pixel_of(GlassPoint place, std::vector<Corner> corners) {
  constexpr std::size_t neighbours = 20;
  std::ranges::sort(corners, {}, [&](const Corner& corner) { return distance(corner.glass, place); });
  corners.resize(std::min(corners.size(), neighbours));
  std::vector<cv::Point2d> places;
  std::vector<cv::Point2d> pixels;
  for (const Corner& corner : corners) {
    places.emplace_back(corner.glass.x - place.x, corner.glass.y - place.y);
    pixels.emplace_back(corner.pixel.u, corner.pixel.v);
  }
  const cv::Mat1d homography = cv::findHomography(places, pixels);
  if (homography.empty()) return std::nullopt;
  return cv::Point2d(homography(0, 2), homography(1, 2)) / homography(2, 2);
}

/// The edges that leave the picture when moved `beyond` squares outward, judged at their middles and `spread` of the
/// way to their ends.
Framing::Edges edges_outside(const std::vector<Corner>& corners, cv::Size picture, double beyond, double spread) {
  const auto outside = [&](GlassPoint middle, GlassPoint to_end) {
    return std::ranges::any_of(std::array{-spread, 0.0, spread}, [&](double share) {
      const auto pixel = pixel_of(middle + to_end * share, corners);
      return !pixel || !cv::Rect2d(0, 0, picture.width, picture.height).contains(*pixel);
    });
  };
  const double x = unit_board.width_mm / 2;
  const double y = unit_board.height_mm / 2;
  return {.left = outside({-x - beyond, 0}, {0, y}),
          .right = outside({x + beyond, 0}, {0, y}),
          .top = outside({0, y + beyond}, {x, 0}),
          .bottom = outside({0, -y - beyond}, {x, 0})};
}

/// The board's width in the picture, by the area that its corners span.
double width_px(const std::vector<Corner>& corners) {
  std::vector<cv::Point2f> places;
  std::vector<cv::Point2f> pixels;
  for (const Corner& corner : corners) {
    places.emplace_back(cv::Point2d(corner.glass.x, corner.glass.y));
    pixels.emplace_back(cv::Point2d(corner.pixel.u, corner.pixel.v));
  }
  const auto area = [](const std::vector<cv::Point2f>& points) {
    std::vector<cv::Point2f> hull;
    cv::convexHull(points, hull);
    return cv::contourArea(hull);
  };
  return pattern_columns * std::sqrt(area(pixels) / area(places));
}

/// As in "on the left, at the bottom".
std::string list_of(const Framing::Edges& edges) {
  std::vector<std::string> places;
  if (edges.left) places.push_back(tr("on the left"));
  if (edges.right) places.push_back(tr("on the right"));
  if (edges.top) places.push_back(tr("at the top"));
  if (edges.bottom) places.push_back(tr("at the bottom"));
  return fmt::format("{}", fmt::join(places, ", "));
}

}  // namespace

std::string Framing::advice() const {
  const bool opposite = (edges.left && edges.right) || (edges.top && edges.bottom);
  const std::string remedy = opposite ? tr("Raise the camera.") : tr("Turn the camera that way.");
  switch (verdict) {
    case Verdict::unseen:
      return tr("The camera does not see this pattern. Point it at the screen.");
    case Verdict::cut_off:
      return tr("The camera misses part of the screen ({}).", list_of(edges)) + " " + remedy;
    case Verdict::too_small:
      return tr("The screen looks small. Bring the camera closer.");
    case Verdict::blurred:
      return tr("The picture is blurred. Focus the camera and let it settle.");
    case Verdict::no_room:
      return tr("Little room for the cue beside the screen ({}).", list_of(edges)) + " " + remedy;
    case Verdict::good:
      break;
  }
  return tr("The camera sees the whole screen.");
}

Framing judge_framing(const cv::Mat& picture) {
  if (std::min(picture.cols, picture.rows) < least_side_px) return {};
  cv::Mat grey = picture;
  if (picture.channels() == 3) cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  if (const double scale = working_px / std::max(grey.cols, grey.rows); scale < 1) {
    cv::resize(grey, grey, {}, scale, scale, cv::INTER_AREA);
  }
  const std::vector<Corner> corners = find_corners(grey, unit_board);
  if (corners.size() < recognised_corners) return {is_blurred(grey) ? Verdict::blurred : Verdict::unseen};

  // Middles first, because a lost edge takes the ends of its neighbours with it.
  for (const double spread : {0.0, 0.9}) {
    const auto cut = edges_outside(corners, grey.size(), 0, spread);
    if (cut != Framing::Edges{}) return {Verdict::cut_off, cut};
  }
  if (width_px(corners) < least_width_share * std::max(grey.cols, grey.rows)) return {Verdict::too_small};
  if (is_blurred(grey)) return {Verdict::blurred};
  const auto tight = edges_outside(corners, grey.size(), room_squares, 0);
  return {tight == Framing::Edges{} ? Verdict::good : Verdict::no_room, tight};
}

}  // namespace baize::calibration
