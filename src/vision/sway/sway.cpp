#include "vision/sway/sway.hpp"

#include <algorithm>
#include <cmath>

#include <opencv2/imgproc.hpp>

namespace baize::vision {
namespace {

constexpr int grid_px = 16;
constexpr int most_averaged = 200;  // measurements: some seconds, and many swings of a mount
constexpr std::size_t least_landmarks = 8;
constexpr double tremor_px = 0.5;      // less does not matter
constexpr double first_looks_s = 0.2;  // between looks at a whole picture, at first and when sway is suspected
constexpr double looks_s = 0.6;        // and later
constexpr double swaying_s = 5;
constexpr double renewal_s = 1;  // between new references, while the picture keeps changing
constexpr double landmark_sigma_px = 0.1;

}  // namespace

Sway::Sway(const calibration::Calibration& calibration)
    : camera_(calibration.camera), screen_size_(calibration.screen), places_(camera_.picture / grid_px) {
  const cv::Point2d cell(1.0 * camera_.picture.width / places_.cols, 1.0 * camera_.picture.height / places_.rows);
  for (int y = 0; y < places_.rows; ++y) {
    for (int x = 0; x < places_.cols; ++x) {
      const auto at = camera_.to_glass({(x + 0.5) * cell.x - 0.5, (y + 0.5) * cell.y - 0.5}, 0);
      places_(y, x) = at && screen_size_.width_mm > 0
                          ? cv::Vec2d(0.5 + at->x / screen_size_.width_mm, 0.5 - at->y / screen_size_.height_mm)
                          : cv::Vec2d(-1, -1);
    }
  }
}

void Sway::set_screen(const cv::Mat& screen) {
  screen_ = screen;
  referenced_at_.reset();
  lost_ = false;
}

cv::Matx<double, 2, 5> Sway::effect_at(double u, double v) const {
  const double half_width = camera_.picture.width / 2.0;
  const double x = u / half_width - 1;
  const double y = (v - camera_.picture.height / 2.0) / half_width;
  const double row = 2 * v / camera_.picture.height - 1;
  return {1, 0, row, 0, -y, 0, 1, 0, row, x};
}

/// The cue and the hand on it move by themselves.
void Sway::leave_out(const Axis& cue, cv::Mat1b& on_screen) const {
  constexpr double beside_mm = 70;
  for (int y = 0; y < on_screen.rows; ++y) {
    for (int x = 0; x < on_screen.cols; ++x) {
      const Vec3 ray = camera_.ray({(x + 0.5) * grid_px, (y + 0.5) * grid_px});
      const Vec3 to_tip = cue.tip - camera_.position_mm;
      const Vec3 from_tip = ray * (to_tip.dot(to_tip) / to_tip.dot(ray)) - to_tip;
      const Vec3 across = cv::normalize(cue.back.cross(to_tip));
      if (std::abs(across.dot(from_tip)) < beside_mm && cue.back.dot(from_tip) > -beside_mm) on_screen(y, x) = 0;
    }
  }
}

void Sway::take_reference(const Frame& frame, const Axis& cue) {
  constexpr double border = 0.01;  // of the screen: what lies beyond it is not drawn
  constexpr double lens_blur_px = 0.8;
  cv::Mat1b on_screen;
  cv::inRange(places_, cv::Scalar::all(2 * border), cv::Scalar::all(1 - 2 * border), on_screen);
  cv::Mat3b reference;
  if (screen_.empty()) {
    reference = frame.image.whole();
    leave_out(cue, on_screen);
  } else {
    cv::Mat3b shrunk;
    cv::resize(screen_, shrunk, {camera_.picture.width, camera_.picture.width * screen_.rows / screen_.cols}, 0, 0,
               screen_.cols > camera_.picture.width ? cv::INTER_AREA : cv::INTER_LINEAR);
    cv::Mat2f pixels;
    cv::transform(places_, pixels, cv::Matx23d(shrunk.cols, 0, -0.5, 0, shrunk.rows, -0.5));
    cv::resize(pixels, pixels, camera_.picture);
    cv::remap(shrunk, reference, pixels, cv::noArray(), cv::INTER_LINEAR);
    cv::GaussianBlur(reference, reference, {3, 3}, lens_blur_px);
  }
  landmarks_ = Landmark::pick(reference, on_screen);
  biases_.assign(landmarks_.size(), {});
  referenced_at_ = frame.t;
  lost_ = false;
  shift_ = mean_ = {};
  averaged_ = 0;
}

/// Nothing if too few landmarks are found to tell.
std::optional<Sway::Shift> Sway::measure(const Picture& image, bool swaying) {
  const Shift& last = swaying ? shift_ : mean_;
  const Shift guess(last[0], last[1], 0, 0, mean_[4]);
  const Shift prior_weights(0.1, 0.1, 2, 2, 4);
  struct Found {
    std::size_t index;
    LandmarkShift shift;
    cv::Matx<double, 2, 5> effect;
  };
  std::vector<Found> found;
  std::size_t sought = 0;
  for (std::size_t i = 0; i < landmarks_.size(); ++i) {
    if (!image.has_decoded(landmarks_[i].region())) continue;
    ++sought;
    const auto effect = effect_at(landmarks_[i].centre().x, landmarks_[i].centre().y);
    if (auto shift = landmarks_[i].find(image, effect * guess + biases_[i])) {
      const cv::Matx22d floor = cv::Matx22d::eye() + shift->information * (landmark_sigma_px * landmark_sigma_px);
      found.push_back({i, {shift->px - biases_[i], shift->information * floor.inv()}, effect});
    }
  }
  const bool whole = sought == landmarks_.size();
  if (whole) lost_ = 3 * found.size() < sought;
  // A few corners in a whole picture are more likely on things that lie about than on the table.
  if (found.size() < 3 || (whole && found.size() < least_landmarks)) return std::nullopt;

  Shift shift = guess;
  for (const double tolerance_sigmas : {30, 10, 4, 2}) {
    auto normal = cv::Matx<double, 5, 5>::diag(prior_weights);
    Shift target = normal * Shift(guess[0], guess[1], mean_[2], mean_[3], mean_[4]);
    for (const auto& [index, seen, effect] : found) {
      const cv::Vec2d miss = seen.px - effect * shift;
      const auto weighted =
          effect.t() * seen.information * (1 / (1 + miss.dot(seen.information * miss) / std::pow(tolerance_sigmas, 2)));
      normal += weighted * effect;
      target += weighted * seen.px;
    }
    shift = normal.solve(target, cv::DECOMP_CHOLESKY);
  }
  const double gain = 1.0 / std::min(averaged_ + 1, 20);
  for (const auto& [index, seen, effect] : found) {
    if (whole) biases_[index] += (seen.px - effect * shift) * gain;
  }
  return shift;
}

bool Sway::wants_whole(double t) const {
  return swaying(t) || averaged_ == 0 || t - whole_at_ > (averaged_ < 3 || suspected_ ? first_looks_s : looks_s);
}

void Sway::steady(const Frame& frame, Sighting& sighting) {
  const cv::Rect whole({}, camera_.picture);
  const bool renew =
      lost_ && screen_.empty() && frame.t - *referenced_at_ > renewal_s && frame.image.has_decoded(whole);
  if (!referenced_at_ || renew) take_reference(frame, sighting.axis);
  if (wants_whole(frame.t)) frame.image.whole();
  const bool seen_whole = frame.image.has_decoded(whole);
  if (seen_whole) whole_at_ = frame.t;
  const std::optional<Shift> measured = measure(frame.image, swaying(frame.t));
  if (measured) {
    shift_ = *measured;
    // A few landmarks can be fooled by a hand, so they only call for a look at all of them.
    suspected_ = averaged_ > 0 && std::hypot(shift_[0] - mean_[0], shift_[1] - mean_[1]) > tremor_px;
    if (suspected_ && seen_whole) swaying_until_ = frame.t + swaying_s;
  }
  if (averaged_ == 0 || (measured && seen_whole)) {
    averaged_ = std::min(averaged_ + 1, most_averaged);
    mean_ += (shift_ - mean_) / averaged_;
  }
  const Shift sag = screen_.empty() ? Shift() : Shift(mean_[0], mean_[1], 0, 0, 0);
  const Shift shift = !swaying(frame.t) ? sag : screen_.empty() ? shift_ - mean_ : shift_;
  const Vec3& lens = camera_.position_mm;
  const auto moved = [&](const Vec3& point) { return lens + steadied(point - lens, shift) * cv::norm(point - lens); };
  for (Mark& mark : sighting.marks) mark.ray = steadied(mark.ray, shift);
  const Vec3 far = moved(sighting.axis.at(sighting.length_mm));
  sighting.axis.tip = moved(sighting.axis.tip);
  sighting.axis.back = cv::normalize(far - sighting.axis.tip);
}

Vec3 Sway::steadied(const Vec3& ray, const Shift& shift) const {
  const auto pixel = camera_.project(camera_.position_mm + ray);
  if (!pixel) return cv::normalize(ray);
  const cv::Vec2d by = effect_at(pixel->u, pixel->v) * shift;
  return camera_.ray({pixel->u - by[0], pixel->v - by[1]});
}

}  // namespace baize::vision
