#include "calibration/pattern_finder.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <optional>
#include <utility>

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "calibration/charuco.hpp"
#include "calibration/ranks.hpp"

namespace baize::calibration {
namespace {

constexpr double margin_squares = (1 - marker_share) / 2;  // the white around a marker

/// Where one marker puts a corner of its square.
struct Guess {
  cv::Point2f pixel;
  double square_px = 0;
};

/// The guesses at each corner, by its column and row. Markers fill the white squares, by rows.
std::map<std::pair<int, int>, std::vector<Guess>> guess_corners(const std::vector<Marker>& markers) {
  constexpr int markers_a_row = pattern_columns / 2;
  const std::array<cv::Point, 4> steps{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  std::map<std::pair<int, int>, std::vector<Guess>> guesses;
  for (const Marker& marker : markers) {
    const int row = marker.id / markers_a_row;
    const int column = 2 * (marker.id % markers_a_row) + (row + 1) % 2;
    if (row >= pattern_rows) continue;
    const auto& at = marker.corners;
    const cv::Point2f centre = (at[0] + at[1] + at[2] + at[3]) / 4;
    const double square_px = std::min(cv::norm(at[0] - at[1]), cv::norm(at[1] - at[2])) / marker_share;
    for (std::size_t i = 0; i < steps.size(); ++i) {
      guesses[{column + steps[i].x, row + steps[i].y}].push_back({centre + (at[i] - centre) / marker_share, square_px});
    }
  }
  return guesses;
}

/// The corners found so far: their places on the board, in squares, and in the picture.
struct Grid {
  std::vector<cv::Point2f> places;
  std::vector<cv::Point2f> pixels;
};

/// The corner near `guess`, to a fraction of a pixel.
std::optional<cv::Point2f> refine(const cv::Mat& grey, cv::Point2f guess, double square_px) {
  const int reach_px = std::max(2, cvRound(0.8 * margin_squares * square_px));  // short of the markers' own corners
  const cv::Rect inside(reach_px, reach_px, grey.cols - 2 * reach_px, grey.rows - 2 * reach_px);
  if (!inside.contains(guess)) return std::nullopt;
  std::vector<cv::Point2f> pixel{guess};
  cv::cornerSubPix(grey, pixel, {reach_px, reach_px}, {-1, -1},
                   {cv::TermCriteria::COUNT | cv::TermCriteria::EPS, 50, 1e-3});
  return pixel[0];
}

Grid corners_between_markers(const cv::Mat& grey) {
  Grid grid;
  for (const auto& [place, guesses] : guess_corners(find_markers(grey))) {
    if (guesses.size() != 2) continue;
    const double square_px = guesses[0].square_px;
    if (cv::norm(guesses[0].pixel - guesses[1].pixel) > 2 * margin_squares * square_px) continue;
    if (const auto pixel = refine(grey, (guesses[0].pixel + guesses[1].pixel) / 2, square_px)) {
      grid.places.emplace_back(place.first, place.second);
      grid.pixels.push_back(*pixel);
    }
  }
  return grid;
}

/// Whether two black and two white squares meet at `pixel`, the way round that the board has them at `place`.
bool is_chequered(const cv::Mat& grey, cv::Point place, cv::Point2f pixel, cv::Point2f right, cv::Point2f down) {
  const auto shade = [&](int x, int y) {
    cv::Mat1f patch;
    cv::getRectSubPix(grey, {1, 1}, pixel + (right * x + down * y) * (0.6 * margin_squares), patch, CV_32F);
    return patch(0, 0);
  };
  const int turn = (place.x + place.y) % 2 == 0 ? 1 : -1;
  const auto [black, blacker] = std::pair(shade(-1, -turn), shade(1, turn));
  const auto [white, whiter] = std::pair(shade(-1, turn), shade(1, -turn));
  return std::max(black, blacker) < 0.85 * std::min(white, whiter);
}

/// Finds a corner from the known ones around it, where glare or bloom has made its markers unreadable.
std::optional<cv::Point2f> corner_among_neighbours(const cv::Mat& grey, const Grid& grid, cv::Point2f place) {
  constexpr double near_squares = 3.2;  // so near that the lens bends little
  constexpr std::size_t least_neighbours = 6;
  Grid near;
  for (std::size_t i = 0; i < grid.places.size(); ++i) {
    if (cv::norm(grid.places[i] - place) > near_squares) continue;
    near.places.push_back(grid.places[i]);
    near.pixels.push_back(grid.pixels[i]);
  }
  if (near.places.size() < least_neighbours) return std::nullopt;
  const cv::Mat homography = cv::findHomography(near.places, near.pixels);
  if (homography.empty()) return std::nullopt;
  std::vector<cv::Point2f> at{place, place + cv::Point2f(1, 0), place + cv::Point2f(0, 1)};
  cv::perspectiveTransform(at, at, homography);
  const cv::Point2f right = at[1] - at[0];
  const cv::Point2f down = at[2] - at[0];
  const double square_px = std::min(cv::norm(right), cv::norm(down));
  if (!(square_px < grey.rows)) return std::nullopt;
  const auto pixel = refine(grey, at[0], square_px);
  return pixel && is_chequered(grey, place, *pixel, right, down) ? pixel : std::nullopt;
}

/// Adds the corners that their neighbours lead to, and says whether there were any.
bool grow(const cv::Mat& grey, Grid& grid) {
  const Grid known = grid;
  for (int row = 1; row < pattern_rows; ++row) {
    for (int column = 1; column < pattern_columns; ++column) {
      const cv::Point2f place = cv::Point(column, row);
      if (std::ranges::count(known.places, place) > 0) continue;
      if (const auto pixel = corner_among_neighbours(grey, known, place)) {
        grid.places.push_back(place);
        grid.pixels.push_back(*pixel);
      }
    }
  }
  return grid.places.size() > known.places.size();
}

/// The steepness that one pixel in a hundred exceeds.
double strong_gradient(const cv::Mat& picture) {
  cv::Mat across;
  cv::Mat down;
  cv::Sobel(picture, across, CV_32F, 1, 0);
  cv::Sobel(picture, down, CV_32F, 0, 1);
  cv::Mat1f steepness;
  cv::magnitude(across, down, steepness);
  std::vector<float> values(steepness.begin(), steepness.end());
  return nth_least(values, values.size() - 1 - values.size() / 100);
}

}  // namespace

std::vector<Corner> find_corners(const cv::Mat& grey, GlassSize screen) {
  Grid grid = corners_between_markers(grey);
  while (grow(grey, grid)) {
  }
  std::vector<Corner> corners;
  corners.reserve(grid.places.size());
  for (std::size_t i = 0; i < grid.places.size(); ++i) {
    corners.push_back({pattern_to_glass(screen, grid.places[i]), {grid.pixels[i].x, grid.pixels[i].y}});
  }
  return corners;
}

bool is_blurred(const cv::Mat& grey) {
  constexpr double max_blur_widths = 3.0 / 1280;  // a cue is about 9 px wide in a picture of 1280
  // An edge's steepness falls as 1 / sigma and blurs add in squares, so a known blur reveals the one already there.
  const double added_px = std::max(grey.cols, grey.rows) / 640.0;
  cv::Mat picture;
  grey.convertTo(picture, CV_32F);
  const double before = strong_gradient(picture);
  cv::GaussianBlur(picture, picture, {}, added_px);
  const double after = strong_gradient(picture);
  // The standard deviation of that Gaussian blur, which is zero for a picture with no edges.
  const double blur_px = before > after ? added_px * after / std::sqrt(before * before - after * after) : 0;
  return blur_px > max_blur_widths * std::max(grey.cols, grey.rows);
}

}  // namespace baize::calibration
