#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <opencv2/imgproc.hpp>

#include "vision/bare/rods.hpp"
#include "vision/measure/axis.hpp"
#include "vision/measure/colour.hpp"

namespace baize::vision {
namespace {

constexpr double px_mm = 3.2;      // of the small copy: four pixels across a shaft, and one across an aim line
constexpr double around_mm = 200;  // beyond the screen: enough shaft for a ball on the cushion
constexpr int border_px = 4;
constexpr double faintest = 0.25;  // summed over the three colours, as a share of brightness
constexpr std::size_t most_ridges = 5000;

/// From a ridge's middle to two pixels that are still on it, and to one that is clear of it.
struct Crossing {
  cv::Point on;
  cv::Point opposite;
  cv::Point off;
};

using Planes = std::array<cv::Mat, 3>;

/// How far both pixels on a ridge lie outside the range of the two beside it. That is nothing for a step from one
/// colour to another, for a line too thin to cover both, and for an arm too thick to clear.
cv::Mat ridge_heights(const Planes& planes, const cv::Rect& inner, const Crossing& crossing) {
  cv::Mat sum = cv::Mat::zeros(inner.size(), CV_8U);
  cv::Mat on;
  cv::Mat off;
  for (const cv::Mat& plane : planes) {
    cv::min(plane(inner + crossing.on), plane(inner + crossing.opposite), on);
    cv::max(plane(inner + crossing.off), plane(inner - crossing.off), off);
    cv::subtract(on, off, off);
    cv::subtract(plane(inner), on, on);  // a bright line's blur reaches both pixels, but its middle is far brighter
    cv::subtract(off, on, on);
    cv::add(sum, on, sum);
    cv::max(plane(inner + crossing.on), plane(inner + crossing.opposite), on);
    cv::min(plane(inner + crossing.off), plane(inner - crossing.off), off);
    cv::subtract(off, on, on);
    cv::add(sum, on, sum);
  }
  return sum;
}

/// The step along which a ridge stays highest.
cv::Point course_at(const cv::Mat1b& heights, cv::Point pixel) {
  static const std::array<cv::Point, 8> steps{{{2, 0}, {2, 1}, {2, 2}, {1, 2}, {0, 2}, {-1, 2}, {-2, 2}, {-2, 1}}};
  return std::ranges::max(steps, {}, [&](cv::Point step) {
    return heights(pixel + step) + heights(pixel - step) + heights(pixel + 2 * step) + heights(pixel - 2 * step);
  });
}

bool near_screen(GlassPoint place, GlassSize screen) {
  return std::abs(place.x) < screen.width_mm / 2 + around_mm && std::abs(place.y) < screen.height_mm / 2 + around_mm;
}

cv::Rect region_near_screen(const CameraModel& camera, GlassSize screen) {
  constexpr int step_px = 16;
  cv::Rect region;
  for (int v = 0; v < camera.picture.height; v += step_px) {
    for (int u = 0; u < camera.picture.width; u += step_px) {
      const auto place = camera.to_glass({u + step_px / 2.0, v + step_px / 2.0}, RidgeFinder::height_mm);
      if (place && near_screen(*place, screen)) region |= cv::Rect(u, v, step_px, step_px);
    }
  }
  const cv::Rect whole({}, camera.picture);
  return region.empty() ? whole : region & whole;
}

}  // namespace

RidgeFinder::RidgeFinder(const calibration::Calibration& calibration)
    : camera_(calibration.camera), region_(region_near_screen(calibration.camera, calibration.screen)) {
  constexpr int longest_side_px = 1000;  // a screen three metres long
  const double scale = cv::norm(camera_.position_mm - Vec3(0, 0, height_mm)) / camera_.focal_px / px_mm;
  const auto shrunk = [&](int px) { return std::clamp(cvRound(px * scale), 4 * border_px, longest_side_px); };
  places_.create(shrunk(region_.height), shrunk(region_.width));
  for (int y = 0; y < places_.rows; ++y) {
    for (int x = 0; x < places_.cols; ++x) {
      const auto place = camera_.to_glass({region_.x + (x + 0.5) * region_.width / places_.cols - 0.5,
                                           region_.y + (y + 0.5) * region_.height / places_.rows - 0.5},
                                          height_mm);
      places_(y, x) =
          place && near_screen(*place, calibration.screen) ? cv::Point2d(place->x, place->y) : cv::Point2d(NAN, NAN);
    }
  }
}

std::vector<Ridge> RidgeFinder::find(const cv::Mat& image) const { return find_in(image, {{}, places_.size()}); }

std::vector<Ridge> RidgeFinder::find(const cv::Mat& image, const GlassDisc& disc) const {
  constexpr int corners = 8;
  cv::Rect window;
  for (int i = 0; i < corners; ++i) {
    const double angle = 2 * std::numbers::pi * i / corners;
    const GlassPoint rim = disc.centre + GlassPoint{std::cos(angle), std::sin(angle)} * disc.radius_mm;
    const auto pixel = camera_.project({rim.x, rim.y, height_mm});
    if (!pixel) return find(image);
    window |= cv::Rect(cvRound((pixel->u - region_.x) * places_.cols / region_.width),
                       cvRound((pixel->v - region_.y) * places_.rows / region_.height), 1, 1);
  }
  return find_in(image, window & cv::Rect({}, places_.size()));
}

/// `window` is in the pixels of the small copy.
std::vector<Ridge> RidgeFinder::find_in(const cv::Mat& image, const cv::Rect& window) const {
  static const std::array<Crossing, 4> crossings{
      {{{1, 0}, {-1, 0}, {4, 0}}, {{0, 1}, {0, -1}, {0, 4}}, {{1, 1}, {-1, 0}, {3, 3}}, {{1, -1}, {-1, 0}, {3, -3}}}};
  if (std::min(window.width, window.height) < 4 * border_px) return {};
  const auto in_frame = [&](cv::Point at) {
    return region_.tl() + cv::Point(at.x * region_.width / places_.cols, at.y * region_.height / places_.rows);
  };
  const cv::Rect source(in_frame(window.tl()), in_frame(window.br()));
  if (source.empty()) return {};
  cv::Mat small;
  cv::resize(image(source), small, window.size(), 0, 0, cv::INTER_LINEAR);
  Planes planes;
  cv::split(small, planes.data());
  const cv::Rect inner(border_px, border_px, small.cols - 2 * border_px, small.rows - 2 * border_px);

  cv::Mat heights = cv::Mat::zeros(small.size(), CV_8U);
  cv::Mat highest = heights(inner);
  for (const Crossing& crossing : crossings) cv::max(highest, ridge_heights(planes, inner, crossing), highest);
  cv::Mat least;
  cv::cvtColor(small, least, cv::COLOR_BGR2GRAY);
  least.convertTo(least, CV_8U, faintest, faintest * dark_level);
  std::vector<cv::Point> pixels;
  cv::findNonZero(heights > least, pixels);

  std::vector<Ridge> ridges;
  for (std::size_t i = 0; i < pixels.size(); i += 1 + pixels.size() / most_ridges) {
    const cv::Point pixel = window.tl() + pixels[i];
    const cv::Point2f along = places_(pixel + course_at(heights, pixels[i])) - places_(pixel);
    if (!std::isnan(along.x)) ridges.push_back({places_(pixel), std::atan2(along.y, along.x)});
  }
  return ridges;
}

}  // namespace baize::vision
