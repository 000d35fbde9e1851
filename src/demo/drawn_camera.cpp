#include "demo/drawn_camera.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <opencv2/imgproc.hpp>

namespace baize::demo {
namespace {

using calibration::Vec3;
using Quad = std::array<cv::Point2f, 4>;

constexpr int bezel_px = 2;  // of black round the screen's picture, into which its edge is blended
constexpr double hand_height_mm = 25;

/// Where the manual hangs it: as high as the screen is wide, and a little towards one long side. Its lens does not
/// bend lines, so that a plane's picture is a homography.
calibration::CameraModel hung_camera() {
  calibration::CameraModel camera{
      .picture = {960, 540}, .focal_px = 720, .centre = {479.5, 269.5}, .position_mm = {20, -170, 1230}};
  const Vec3 forward = cv::normalize(-camera.position_mm);
  const Vec3 down = cv::normalize(forward.cross({1, 0.015, 0}));
  const Vec3 right = down.cross(forward);
  camera.rotation = {right[0], right[1], right[2], down[0], down[1], down[2], forward[0], forward[1], forward[2]};
  return camera;
}

/// As BGR: the screen's bezel, the wooden cabinet round it, and floorboards in its shade.
cv::Vec3b room_at(GlassPoint place, GlassSize screen) {
  constexpr double bezel_mm = 14;
  constexpr double cabinet_mm = 74;
  constexpr double board_mm = 85;
  constexpr double soft_mm = 2;
  const GlassPoint beyond{std::abs(place.x) - screen.width_mm / 2, std::abs(place.y) - screen.height_mm / 2};
  const double out_mm = std::hypot(std::max(beyond.x, 0.0), std::max(beyond.y, 0.0));
  const auto past = [&](double mm) { return std::clamp((out_mm - mm) / soft_mm, 0.0, 1.0); };

  const double board = std::floor(place.y / board_mm);
  const double seam = std::min(1.0, 0.55 + 9 * (place.y / board_mm - board));
  const double shade = std::clamp(0.35 + (out_mm - cabinet_mm) / 110, 0.0, 1.0) * (1 - out_mm / 900);
  const cv::Vec3d floor = cv::Vec3d(66, 74, 86) * (seam * shade * (1 + 0.12 * std::sin(board * 2.4)));
  const double grain = std::sin(0.7 * std::max(beyond.x, beyond.y) + 2 * std::sin((place.x + place.y) / 140));
  const cv::Vec3d cabinet = cv::Vec3d(84, 128, 172) * (0.95 + 0.04 * grain - out_mm / 500);
  return cabinet * (past(bezel_mm) - past(cabinet_mm)) + floor * past(cabinet_mm);
}

/// The columns of a row that lie within a convex shape, and within a picture of that width.
cv::Range columns_within(const Quad& quad, int row, int width) {
  auto least = static_cast<float>(width);
  float most = 0;
  for (std::size_t index = 0; index < quad.size(); ++index) {
    const cv::Point2f from = quad.at(index);
    const cv::Point2f to = quad.at((index + 1) % quad.size());
    const float share = (static_cast<float>(row) - from.y) / (to.y - from.y);
    if (!(share >= 0 && share <= 1)) continue;
    least = std::min(least, std::lerp(from.x, to.x, share));
    most = std::max(most, std::lerp(from.x, to.x, share));
  }
  return {std::max(0, cvCeil(least)), std::min(width, cvCeil(most))};
}

/// Clear outside the picture.
cv::Vec4f sample(const cv::Mat4b& pixels, float x, float y) {
  const int column = cvFloor(x);
  const int row = cvFloor(y);
  if (column < 0 || row < 0 || column + 1 >= pixels.cols || row + 1 >= pixels.rows) return {};
  const cv::Vec4b* upper = &pixels(row, column);
  const cv::Vec4b* lower = &pixels(row + 1, column);
  if (upper[0][3] == 0 && lower[1][3] == 0) return {};
  const float right = x - static_cast<float>(column);
  const float down = y - static_cast<float>(row);
  const auto between = [right](const cv::Vec4b* pair, int channel) {
    return static_cast<float>(pair[0][channel]) * (1 - right) + static_cast<float>(pair[1][channel]) * right;
  };
  cv::Vec4f mixed;
  for (int channel = 0; channel < 4; ++channel)
    mixed[channel] = between(upper, channel) * (1 - down) + between(lower, channel) * down;
  return mixed;
}

}  // namespace

DrawnCamera::DrawnCamera() : calibration_{.camera = hung_camera()}, empty_table_(calibration_.camera.picture) {
  const GlassSize screen = calibration_.screen;
  for (int v = 0; v < empty_table_.rows; ++v) {
    for (int u = 0; u < empty_table_.cols; ++u) {
      const GlassPoint place = calibration_.camera.to_glass({1.0 * u, 1.0 * v}, 0).value();
      empty_table_(v, u) = room_at(place, screen);
      if (std::abs(place.x) < screen.width_mm / 2 && std::abs(place.y) < screen.height_mm / 2)
        screen_region_ |= cv::Rect(u - 1, v - 1, 3, 3);
    }
  }
}

void DrawnCamera::map_screen(cv::Size size) {
  const GlassSize screen = calibration_.screen;
  cv::Mat2f places(screen_region_.size());
  for (int v = 0; v < places.rows; ++v) {
    for (int u = 0; u < places.cols; ++u) {
      const GlassPoint at =
          calibration_.camera.to_glass({1.0 * (screen_region_.x + u), 1.0 * (screen_region_.y + v)}, 0).value();
      places(v, u) = cv::Vec2d((0.5 + at.x / screen.width_mm) * size.width - 0.5 + bezel_px,
                               (0.5 - at.y / screen.height_mm) * size.height - 0.5 + bezel_px);
    }
  }
  cv::convertMaps(places, cv::noArray(), whole_pixels_, fractions_, CV_16SC2);
  mapped_size_ = size;
}

void DrawnCamera::set_screen(const render::Bitmap& screen) {
  if (const cv::Size size(screen.width, screen.height); size != mapped_size_) map_screen(size);
  cv::Mat3b framed = cv::Mat3b::zeros(mapped_size_ + cv::Size(2 * bezel_px, 2 * bezel_px));
  cv::cvtColor(cv::Mat(screen.rgba).reshape(4, screen.height), framed(cv::Rect({bezel_px, bezel_px}, mapped_size_)),
               cv::COLOR_RGBA2BGR);
  cv::remap(framed, empty_table_(screen_region_), whole_pixels_, fractions_, cv::INTER_LINEAR, cv::BORDER_TRANSPARENT);
}

cv::Mat DrawnCamera::photograph(const std::optional<Posture>& player) {
  cv::Mat3b picture = empty_table_.clone();
  if (!player) return picture;
  const vision::CuePose hand{.tip = player->bridge, .height_mm = hand_height_mm, .azimuth = player->cue.azimuth};
  lay(picture, bridge_, hand);
  lay(picture, cue_, player->cue);
  lay(picture, body_, hand);
  return picture;
}

void DrawnCamera::lay(cv::Mat3b& picture, const Cutout& cutout, const vision::CuePose& origin) {
  // The tracker takes a picture with none for a repeat of the last.
  constexpr float noise_levels = 4;
  const double level = std::cos(origin.elevation);
  const Vec3 ahead(level * std::cos(origin.azimuth), level * std::sin(origin.azimuth), -std::sin(origin.elevation));
  const Vec3 left(-std::sin(origin.azimuth), std::cos(origin.azimuth), 0);
  const cv::Size2f size = cutout.pixels.size();
  const Quad corners{{{0, 0}, {size.width, 0}, {size.width, size.height}, {0, size.height}}};
  Quad seen;
  for (std::size_t index = 0; index < seen.size(); ++index) {
    const GlassPoint place = cutout.corner - GlassPoint{corners.at(index).x, corners.at(index).y} * cutout.pixel_mm;
    const auto pixel = calibration_.camera.project(Vec3(origin.tip.x, origin.tip.y, origin.height_mm) +
                                                   ahead * place.x + left * place.y);
    if (!pixel) return;
    seen.at(index) = cv::Point2d(pixel->u, pixel->v);
  }
  const cv::Matx33f to_cutout = cv::getPerspectiveTransform(seen.data(), corners.data());
  for (int v = 0; v < picture.rows; ++v) {
    const cv::Range columns = columns_within(seen, v, picture.cols);
    for (int u = columns.start; u < columns.end; ++u) {
      const cv::Vec3f at = to_cutout * cv::Vec3f(static_cast<float>(u), static_cast<float>(v), 1);
      const cv::Vec4f paint = sample(cutout.pixels, at[0] / at[2], at[1] / at[2]);
      if (paint[3] == 0) continue;
      const float noise = noise_.uniform(-noise_levels, noise_levels);
      cv::Vec3b& pixel = picture(v, u);
      for (int channel = 0; channel < 3; ++channel) {
        pixel[channel] = cv::saturate_cast<std::uint8_t>(static_cast<float>(pixel[channel]) * (1 - paint[3] / 255) +
                                                         paint[channel] + noise);
      }
    }
  }
}

}  // namespace baize::demo
