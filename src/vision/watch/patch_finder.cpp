#include "vision/watch/patch_finder.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include <opencv2/imgproc.hpp>

namespace baize::vision {
namespace {

constexpr int half_patch_px = 10;
constexpr int patch_px = 2 * half_patch_px + 1;
constexpr int columns = 10;  // of cells, each of which gives its best patch
constexpr int rows = 6;
constexpr double faintest_slope = 1;  // levels a pixel, RMS; cloth and wood grain have less, and no camera shows them
constexpr double corner_share = 0.2;  // of a patch's squared slopes one way, that a corner has the other way
constexpr double least_correlation = 0.75;

/// Less its slow changes, which lamps, glare and a flickering backlight all alter.
cv::Mat1f detail_of(const cv::Mat1b& picture) {
  constexpr int slow_px = 13;
  cv::Mat1f detail;
  cv::Mat1f slow;
  picture.convertTo(detail, CV_32F);
  cv::GaussianBlur(detail, detail, {3, 3}, 0);
  cv::blur(detail, slow, {slow_px, slow_px});
  return detail - slow;
}

/// The structure tensor at each pixel: the slopes' products xx, xy and yy.
cv::Mat3f slopes_of(const cv::Mat1f& picture) {
  cv::Mat1f x;
  cv::Mat1f y;
  cv::Sobel(picture, x, CV_32F, 1, 0, 3, 1.0 / 8);
  cv::Sobel(picture, y, CV_32F, 0, 1, 3, -1.0 / 8);  // the glass has y up
  cv::Mat3f products;
  cv::merge(std::vector<cv::Mat>{x.mul(x), x.mul(y), y.mul(y)}, products);
  return products;
}

/// The mean squared slope in the directions in which it is greatest and least.
std::pair<float, float> principal_slopes(const cv::Vec3f& tensor) {
  const float mean = (tensor[0] + tensor[2]) / 2;
  const float half_gap = (tensor[0] - tensor[2]) / 2;
  const float spread = std::sqrt(half_gap * half_gap + tensor[1] * tensor[1]);
  return {mean + spread, mean - spread};
}

/// The centre of the cell's most telling patch. A corner tells much more than an edge.
std::optional<cv::Point> best_centre(const cv::Mat3f& slopes, const cv::Mat1b& allowed, const cv::Rect& cell) {
  constexpr float edge_worth = 0.03F;
  std::optional<cv::Point> best;
  float best_worth = 0;
  for (int y = cell.y; y < cell.br().y; y += 2) {
    for (int x = cell.x; x < cell.br().x; x += 2) {
      const auto [most, least] = principal_slopes(slopes(y, x));
      const float worth = least + edge_worth * most;
      if (allowed(y, x) == 0 || worth <= best_worth) continue;
      best = {x, y};
      best_worth = worth;
    }
  }
  return best;
}

/// None for a patch that is too plain to be found.
std::vector<cv::Vec2d> directions_measured(const cv::Vec3f& tensor) {
  const auto [most, least] = principal_slopes(tensor);
  if (most < faintest_slope * faintest_slope) return {};
  const double angle = std::atan2(2 * tensor[1], tensor[0] - tensor[2]) / 2;
  const cv::Vec2d across(std::cos(angle), std::sin(angle));
  if (least < corner_share * most) return {across};
  return {across, {-across[1], across[0]}};
}

/// From the middle of a square of correlations to their peak, with y up. None if that is low, or lies on the border.
std::optional<cv::Vec2d> peak_of(cv::Mat1f& scores) {
  constexpr float pull =
      0.0003F;  // for each squared pixel: an edge matches all along itself, so take its nearest point
  const int middle = scores.rows / 2;
  for (int y = -middle; y <= middle; ++y) {
    for (int x = -middle; x <= middle; ++x) scores(middle + y, middle + x) -= pull * static_cast<float>(x * x + y * y);
  }
  double peak = 0;
  cv::Point at;
  cv::minMaxLoc(scores, nullptr, &peak, nullptr, &at);
  if (peak < least_correlation || !at.inside({1, 1, scores.cols - 2, scores.rows - 2})) return std::nullopt;
  const auto between = [&](cv::Point step) {
    const double before = scores(at - step);
    const double after = scores(at + step);
    return (after - before) / std::max(2 * (2 * peak - before - after), 1e-6);
  };
  return cv::Vec2d(at.x - middle + between({1, 0}), middle - at.y - between({0, 1}));
}

}  // namespace

PatchFinder::PatchFinder(const calibration::Calibration& calibration, int width_px)
    : pixel_mm_(calibration.screen.width_mm / width_px),
      size_(width_px, std::clamp(cvRound(calibration.screen.height_mm / pixel_mm_), 2 * patch_px, 2 * width_px)),
      camera_pixels_(size_ + cv::Size(2 * reach_px, 2 * reach_px)) {
  const calibration::CameraModel& camera = calibration.camera;
  cv::Mat1b shown(camera_pixels_.size());
  for (int y = 0; y < shown.rows; ++y) {
    for (int x = 0; x < shown.cols; ++x) {
      const GlassPoint place = place_of(cv::Point(x - reach_px, y - reach_px));
      const auto pixel = camera.project({place.x, place.y, 0}).value_or(calibration::PixelPoint{-1, -1});
      camera_pixels_(y, x) = cv::Vec2d(pixel.u, pixel.v);
      shown(y, x) = camera.shows(pixel) ? 1 : 0;
    }
  }
  cv::erode(shown(cv::Rect({reach_px, reach_px}, size_)).clone(), in_view_, cv::Mat1b::ones(patch_px, patch_px),
            {-1, -1}, 1, cv::BORDER_CONSTANT, 0);
  const cv::Point middle(shown.size() / 2);
  shrinkage_ = cv::norm(camera_pixels_(middle + cv::Point(1, 0)) - camera_pixels_(middle));
}

GlassPoint PatchFinder::place_of(cv::Point2d pixel) const {
  return GlassPoint{pixel.x - (size_.width - 1) / 2.0, (size_.height - 1) / 2.0 - pixel.y} * pixel_mm_;
}

void PatchFinder::set_screen(const cv::Mat1b& screen) {
  cv::Mat1b small;
  cv::resize(screen, small, size_, 0, 0, cv::INTER_AREA);
  screen_ = detail_of(small);
  const cv::Mat3f slopes = slopes_of(screen_);
  cv::Mat3f central;  // what a patch has about its centre
  cv::blur(slopes, central, {half_patch_px + 1, half_patch_px + 1});

  patches_.clear();
  for (int index = 0; index < columns * rows; ++index) {
    const auto corner = [&](int more) {
      return cv::Point((index % columns + more) * size_.width / columns,
                       (index / columns + more) * size_.height / rows);
    };
    const std::optional<cv::Point> centre = best_centre(central, in_view_, {corner(0), corner(1)});
    if (!centre) continue;
    const cv::Rect box(*centre - cv::Point(half_patch_px, half_patch_px), cv::Size(patch_px, patch_px));
    const cv::Scalar mean = cv::mean(slopes(box));
    std::vector<cv::Vec2d> measured = directions_measured(cv::Vec3d(mean.val));
    if (!measured.empty()) patches_.push_back({box, std::move(measured)});
  }
}

void PatchFinder::set_frame(const cv::Mat1b& frame) {
  const int blur_px = 2 * cvFloor(shrinkage_ / 2) + 1;
  cv::Mat1b smooth;
  cv::blur(frame, smooth, {blur_px, blur_px});
  cv::Mat1b from_above;
  cv::remap(smooth, from_above, camera_pixels_, {}, cv::INTER_LINEAR, cv::BORDER_REPLICATE);
  frame_ = detail_of(from_above);
}

std::vector<FoundPatch> PatchFinder::find(int within_px) const {
  std::vector<FoundPatch> found;
  cv::Mat1f scores;
  for (const auto& [box, measured] : patches_) {
    const cv::Rect window =
        box + cv::Point(reach_px - within_px, reach_px - within_px) + cv::Size(2 * within_px, 2 * within_px);
    cv::matchTemplate(frame_(window), screen_(box), scores, cv::TM_CCOEFF_NORMED);
    if (const std::optional<cv::Vec2d> offset_px = peak_of(scores)) {
      found.push_back({place_of(box.tl() + cv::Point(half_patch_px, half_patch_px)), *offset_px, measured});
    }
  }
  return found;
}

}  // namespace baize::vision
