#include "vision/sway/landmark.hpp"

#include <cmath>

#include <opencv2/imgproc.hpp>

namespace baize::vision {
namespace {

constexpr int half_px = Landmark::side_px / 2;
constexpr int margin_px = half_px + Landmark::reach_px + 2;

template <class Patch>
void remove_mean(Patch& patch) {
  patch -= Patch::all(patch.dot(Patch::ones()) / (Landmark::side_px * Landmark::side_px));
}

}  // namespace

std::vector<Landmark> Landmark::pick(const cv::Mat3b& reference, const cv::Mat1b& allowed) {
  constexpr int columns = 12;
  constexpr int rows = 8;
  constexpr int shrink = 4;
  constexpr double edge_worth = 0.1;     // against a corner, which tells both ways
  constexpr double least_strength = 12;  // squared levels a pixel: well above noise
  cv::Mat1b grey;
  cv::cvtColor(reference, grey, cv::COLOR_BGR2GRAY);
  cv::Mat1b small;
  cv::resize(grey, small, grey.size() / shrink, 0, 0, cv::INTER_AREA);
  cv::Mat eigen;
  cv::cornerEigenValsAndVecs(small, eigen, 3, 3);
  cv::Mat1f strength;
  cv::transform(eigen, strength, cv::Matx<float, 1, 6>(edge_worth, 1, 0, 0, 0, 0) * (255 * 255 / 4.0F));
  cv::Mat1b usable;
  cv::resize(allowed, usable, small.size(), 0, 0, cv::INTER_NEAREST);

  constexpr int border = margin_px / shrink + 2;
  const cv::Rect inner(border, border, small.cols - 2 * border, small.rows - 2 * border);
  std::vector<Landmark> landmarks;
  for (int cell = 0; cell < columns * rows; ++cell) {
    const cv::Rect part = inner & cv::Rect(cell % columns * small.cols / columns, cell / columns * small.rows / rows,
                                           small.cols / columns, small.rows / rows);
    if (part.empty()) continue;
    double most = 0;
    cv::Point at;
    cv::minMaxLoc(strength(part), nullptr, &most, nullptr, &at, usable(part));
    if (most > least_strength) landmarks.push_back({grey, (part.tl() + at) * shrink + cv::Point(shrink, shrink) / 2});
  }
  return landmarks;
}

Landmark::Landmark(const cv::Mat1b& grey, cv::Point centre) : centre_(centre) {
  for (int y = 0; y < side_px; ++y) {
    for (int x = 0; x < side_px; ++x) {
      const cv::Point at = centre + cv::Point(x - half_px, y - half_px);
      pattern_(y, x) = grey(at);
      by_u_(y, x) = static_cast<float>(grey(at.y, at.x + 1) - grey(at.y, at.x - 1)) / 2;
      by_v_(y, x) = static_cast<float>(grey(at.y + 1, at.x) - grey(at.y - 1, at.x)) / 2;
    }
  }
  remove_mean(pattern_);
  const float scale = 1 / std::sqrt(pattern_.dot(pattern_) + 1);
  pattern_ *= scale;
  for (Patch* slopes : {&by_u_, &by_v_}) {
    *slopes *= scale;
    remove_mean(*slopes);
    *slopes -= pattern_ * pattern_.dot(*slopes);
  }
  sharpness_ = {by_u_.dot(by_u_), by_u_.dot(by_v_), by_u_.dot(by_v_), by_v_.dot(by_v_)};
}

cv::Rect Landmark::region() const {
  return {centre_.x - margin_px, centre_.y - margin_px, 2 * margin_px + 1, 2 * margin_px + 1};
}

std::optional<LandmarkShift> Landmark::find(const Picture& image, const cv::Vec2d& guess_px) const {
  constexpr int most_rounds = 6;
  constexpr double settled_px = 0.1;
  constexpr double least_likeness = 0.85;
  constexpr double independent_pixels = 20;
  constexpr double least_unlikeness = 0.01;
  // Along a straight edge, all that seems to change is noise.
  const double along_edge = 0.02 * cv::trace(sharpness_);
  const cv::Matx22d inverse = (sharpness_ + cv::Matx22d::eye() * along_edge).inv();
  const cv::Mat3b pixels = image.part(region());
  cv::Vec2d shift = guess_px;
  for (int round = 0; round < most_rounds && cv::norm(shift, cv::NORM_INF) < reach_px; ++round) {
    const cv::Point corner(cvFloor(shift[0]) + margin_px - half_px, cvFloor(shift[1]) + margin_px - half_px);
    cv::Matx<float, side_px + 1, side_px + 1> grey;
    for (int y = 0; y <= side_px; ++y) {
      const cv::Vec3b* row = pixels[corner.y + y] + corner.x;
      for (int x = 0; x <= side_px; ++x)
        grey(y, x) = static_cast<float>(29 * row[x][0] + 150 * row[x][1] + 77 * row[x][2]);
    }
    const auto right = static_cast<float>(shift[0] - std::floor(shift[0]));
    const auto down = static_cast<float>(shift[1] - std::floor(shift[1]));
    Patch seen;
    for (int y = 0; y < side_px; ++y) {
      for (int x = 0; x < side_px; ++x) {
        seen(y, x) = (grey(y, x) * (1 - right) + grey(y, x + 1) * right) * (1 - down) +
                     (grey(y + 1, x) * (1 - right) + grey(y + 1, x + 1) * right) * down;
      }
    }
    remove_mean(seen);
    seen *= 1 / std::sqrt(seen.dot(seen) + 1);
    const cv::Vec2d step = inverse * cv::Vec2d(-by_u_.dot(seen), -by_v_.dot(seen));
    shift += step;
    if (cv::norm(step) > settled_px) continue;
    const double likeness = pattern_.dot(seen);
    if (likeness < least_likeness) break;
    return LandmarkShift{
        shift, sharpness_ * inverse * sharpness_ * (independent_pixels / (2 * (1 - likeness) + least_unlikeness))};
  }
  return std::nullopt;
}

}  // namespace baize::vision
