#include "vision/search/spot_map.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

#include <opencv2/imgproc.hpp>

namespace baize::vision {
namespace {

constexpr double coarsest_px_mm = 3.8;  // three pixels across a shaft
constexpr int directions = 12;          // so that one of them stays on the shaft
constexpr double faintest_spot = 0.12;  // in Tapeness
constexpr std::size_t most_spots = 64;
constexpr double usual_height_mm = 30;
constexpr double clear_of_band_mm = 8;

cv::Rect patch_around(const cv::Mat1s& steps, cv::Point at, int reach_px) {
  return cv::Rect(at.x - reach_px, at.y - reach_px, 2 * reach_px + 1, 2 * reach_px + 1) & cv::Rect({}, steps.size());
}

/// Whether a pixel is the highest within reach, and the first of any equals.
bool is_peak(const cv::Mat1s& steps, cv::Point at, int reach_px) {
  const cv::Rect patch = patch_around(steps, at, reach_px);
  const short* peak = &steps(at);
  for (int y = patch.y; y < patch.br().y; ++y) {
    for (const short& other : std::span(&steps(y, patch.x), patch.width)) {
      if (other > *peak || (other == *peak && &other < peak)) return false;
    }
  }
  return true;
}

int squared_apart(const cv::Vec3b& a, const cv::Vec3b& b) {
  return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2]);
}

/// The middle of the patch around a peak.
cv::Point2f middle_of(const cv::Mat1s& steps, cv::Point peak, int reach_px) {
  const cv::Rect patch = patch_around(steps, peak, reach_px);
  cv::Point2d moment;
  double mass = 0;
  for (int y = patch.y; y < patch.br().y; ++y) {
    for (int x = patch.x; x < patch.br().x; ++x) {
      const double above = std::max(steps(y, x) - steps(peak) / 2.0, 0.0);
      moment += cv::Point2d(x, y) * above;
      mass += above;
    }
  }
  return moment / mass;
}

}  // namespace

SpotMap::SpotMap(const CameraModel& camera, const CueTape& tape)
    : camera_(camera), tapeness_(tape), band_width_mm_(tape.band_width_mm) {
  const double px_mm = cv::norm(camera.position_mm - Vec3(0, 0, usual_height_mm)) / camera.focal_px;
  const double shrink =
      std::clamp(coarsest_px_mm / px_mm, 1.0, std::min(camera.picture.width, camera.picture.height) / 16.0);
  small_.create(cvRound(camera.picture.height / shrink), cvRound(camera.picture.width / shrink));
  px_mm_ = std::clamp(px_mm * shrink, coarsest_px_mm / 2, coarsest_px_mm * 2);
}

void SpotMap::scan(const cv::Mat& image) {
  cv::resize(image, small_, small_.size(), 0, 0, cv::INTER_LINEAR);
  tapeness_.of(small_, levels_);
  find_steps();
  find_spots();
  for (Spot& spot : spots_) {
    const PixelPoint at{(spot.at.x + 0.5) * image.cols / small_.cols - 0.5,
                        (spot.at.y + 0.5) * image.rows / small_.rows - 0.5};
    const GlassPoint place = camera_.to_glass(at, usual_height_mm).value_or(GlassPoint{NAN, NAN});
    spot.point = {place.x, place.y, usual_height_mm};
  }
}

/// How much more like the tape each pixel is than its two neighbours just off a band, in the direction that makes the
/// most of it. Unlike a threshold, this finds a band on a cloth of the tape's own colour.
void SpotMap::find_steps() {
  const double radius_px = (band_width_mm_ / 2 + clear_of_band_mm + 1) / px_mm_;
  const int border = cvCeil(radius_px);
  cv::copyMakeBorder(levels_, padded_, border, border, border, border, cv::BORDER_REPLICATE);
  const cv::Rect whole({border, border}, levels_.size());
  for (int i = 0; i < directions; ++i) {
    const double angle = std::numbers::pi * i / directions;
    const cv::Point out(cvRound(radius_px * std::cos(angle)), cvRound(radius_px * std::sin(angle)));
    cv::max(cv::InputArray(padded_(whole + out)), padded_(whole - out), i == 0 ? flanks_ : higher_);
    if (i > 0) cv::min(cv::InputArray(flanks_), higher_, flanks_);
  }
  cv::subtract(levels_, flanks_, higher_);
  cv::blur(higher_, steps_, {3, 3});
}

/// The strongest local maxima of the steps.
void SpotMap::find_spots() {
  constexpr int faintest = static_cast<int>(faintest_spot * Tapeness::steps);
  const int reach_px = cvCeil(band_width_mm_ / 2 / px_mm_);
  spots_.clear();
  for (int y = 1; y + 1 < steps_.rows; ++y) {
    const short* steps = steps_[y];
    for (int x = 1; x + 1 < steps_.cols; ++x) {
      if (steps[x] > faintest && steps[x] > steps[x - 1] && steps[x] >= steps[x + 1] && is_peak(steps_, {x, y}, 1) &&
          is_peak(steps_, {x, y}, reach_px)) {
        spots_.push_back({cv::Point(x, y), steps[x]});
      }
    }
  }
  std::ranges::sort(spots_, std::greater{}, &Spot::step);
  spots_.resize(std::min(spots_.size(), most_spots));
  for (Spot& spot : spots_) spot.at = middle_of(steps_, spot.at, reach_px);
}

cv::Point SpotMap::pixel(cv::Point2f at) const {
  return {std::clamp(cvRound(at.x), 0, small_.cols - 1), std::clamp(cvRound(at.y), 0, small_.rows - 1)};
}

/// The step from the middle of a shaft to what lies beside it.
cv::Point2f SpotMap::beside(cv::Point2f along) const {
  constexpr double beside_mm = 12;
  return cv::Point2f(-along.y, along.x) * (beside_mm / px_mm_);
}

/// Most places are plain cloth, which is turned down before any root is taken.
double SpotMap::shaft_at(cv::Point2f at, cv::Point2f across, const cv::Vec3b& shaft, int tape) const {
  constexpr float least_standout = 0.1F;
  const cv::Point here = pixel(at);
  const cv::Vec3b& colour = small_(here);
  const float light = static_cast<float>(colour[0] + colour[1] + colour[2]) * (1 / 3.0F) + dark_level;
  const auto faint = static_cast<int>(least_standout * light * least_standout * light);
  const int left = squared_apart(colour, small_(pixel(at + across)));
  if (left <= faint) return 0;
  const int right = squared_apart(colour, small_(pixel(at - across)));
  if (right <= faint) return 0;
  const double bare = static_cast<float>(tape - levels_(here)) / Tapeness::steps;
  return ramp(std::sqrt(std::min(left, right)) / light, least_standout, 0.35) *
         ramp(std::sqrt(squared_apart(colour, shaft)) / light, 0.8, 0.4) *
         ramp(bare, faintest_spot / 2, 2.5 * faintest_spot);
}

double SpotMap::shaft_between(const Spot& a, const Spot& b, double least) const {
  constexpr int samples = 10;
  const auto length_px = static_cast<float>(cv::norm(b.at - a.at));
  const cv::Point2f along = (b.at - a.at) / length_px;
  const auto clear_px = std::min(static_cast<float>((band_width_mm_ / 2 + clear_of_band_mm) / px_mm_), length_px / 2);
  const cv::Point2f stride = along * ((length_px - 2 * clear_px) / (samples - 1));
  const auto place = [&](int i) { return a.at + along * clear_px + stride * static_cast<float>(i); };
  const cv::Point2f across = beside(along);
  const cv::Vec3b& first = small_(pixel(place(0)));
  const cv::Vec3b& last = small_(pixel(place(samples - 1)));
  const int tape = std::min(levels_(pixel(a.at)), levels_(pixel(b.at)));
  double share = 1;
  for (int i = 0; i < samples; ++i) {
    share -= (1 - shaft_at(place(i), across, i < samples / 2 ? last : first, tape)) / samples;
    if (share < least) return 0;
  }
  return share;
}

double SpotMap::shaft_past(const Spot& a, const Spot& b, double first_mm, double last_mm) const {
  constexpr int samples = 4;
  const cv::Point2f along = (b.at - a.at) / cv::norm(b.at - a.at);
  const cv::Vec3b& shaft = small_(pixel(b.at - along * ((band_width_mm_ / 2 + clear_of_band_mm) / px_mm_)));
  double sum = 0;
  for (int i = 0; i < samples; ++i) {
    const cv::Point2f at = b.at + along * (std::lerp(first_mm, last_mm, i / (samples - 1.0)) / px_mm_);
    sum += pixel(at) == cv::Point(at) ? shaft_at(at, beside(along), shaft, levels_(pixel(b.at))) : 0.5;
  }
  return sum / samples;
}

}  // namespace baize::vision
