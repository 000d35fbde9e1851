#include "vision/watch/view_watch.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "calibration/ranks.hpp"

namespace baize::vision {
namespace {

constexpr double glance_s = 0.16;  // between checks for a cover; two in a row must agree
constexpr double look_s = 0.49;    // between comparisons with the screen; every third glance
constexpr int looks_to_move = 6;   // a nudged arm that swings back is no knock
constexpr int looks_to_return = 4;
constexpr int looks_to_lose = 60;  // longer than anyone hides nearly all of the screen

constexpr int fine_width_px = 480;  // 2.5 mm each on a 55 inch screen, which is searched for 40 mm round
constexpr int coarse_width_px = 160;
constexpr int near_px = 4;  // as far as a swaying camera strays, so that most looks search no further

// Shares of the patches that have to be found: near their places, for no more to be searched, and at all.
constexpr double most = 0.5;
constexpr double some = 0.2;

constexpr int block_px = 4;

/// Adds the changes of colour along a line of small blocks, in levels of the channel that changes most.
void add_steps(const cv::Mat3b& picture, cv::Point from, cv::Point stride, std::vector<int>& steps) {
  std::array<cv::Vec3i, 2> earlier;
  for (int i = 0; from.x + block_px <= picture.cols && from.y + block_px <= picture.rows; ++i, from += stride) {
    cv::Vec3i sum;
    for (int row = 0; row < block_px; row += 2) {
      const cv::Vec3b* pixels = picture[from.y + row] + from.x;
      for (int column = 0; column < block_px; ++column) sum += cv::Vec3i(pixels[column]);
    }
    const cv::Vec3i step = sum - std::exchange(earlier[i % 2], sum);
    if (i >= 2) steps.push_back(std::max({std::abs(step[0]), std::abs(step[1]), std::abs(step[2])}) / (2 * block_px));
  }
}

/// Whether anything is in focus. Whatever covers a lens is too near for that, and the dark shows only noise.
bool shows_edges(const cv::Mat3b& picture) {
  constexpr int lines = 7;  // each way
  constexpr int faintest_step = 12;
  constexpr int beyond_any_noise = 80;
  constexpr int least_steps = 6;
  const int stride_px = std::max(block_px, picture.cols / 256);
  std::vector<int> steps;
  for (int line = 1; line <= lines; ++line) {
    add_steps(picture, {0, picture.rows * line / (lines + 1)}, {stride_px, 0}, steps);
    add_steps(picture, {picture.cols * line / (lines + 1), 0}, {0, stride_px}, steps);
  }
  if (steps.empty()) return false;
  const int least = std::clamp(5 * (calibration::median(steps) + 1), faintest_step, beyond_any_noise);
  return std::ranges::count_if(steps, [&](int step) { return step >= least; }) >= least_steps;
}

/// Whether that long has passed, or the clock has started again.
bool is_due(const std::optional<double>& last_t, double period_s, double t) {
  return !last_t || t < *last_t || t >= *last_t + period_s;
}

bool is_knock(const CameraShift& shift) { return cv::norm(shift) > 1; }

/// The shift on which most of the patches that are found agree, if those are at least this share of all.
std::optional<CameraShift> agreed_shift(const calibration::CameraModel& camera, const PatchFinder& finder,
                                        int within_px, double share) {
  constexpr double fewest = 6;  // any four agree on something
  constexpr double majority = 0.7;
  const std::vector<FoundPatch> found = finder.find(within_px);
  const ShiftFit fit = fit_shift(camera, found, finder.pixel_mm());
  // A cue that lies beside a rail passes for its edge, but makes no corners.
  if (is_knock(fit.shift) && fit.corners < 2) return std::nullopt;
  const double needed = std::max(
      {fewest, share * static_cast<double>(finder.patch_count()), majority * static_cast<double>(found.size())});
  return static_cast<double>(fit.agreeing) >= needed ? std::optional(fit.shift) : std::nullopt;
}

}  // namespace

ViewWatch::ViewWatch(const calibration::Calibration& calibration)
    : camera_(calibration.camera), fine_(calibration, fine_width_px), coarse_(calibration, coarse_width_px) {}

void ViewWatch::set_screen(const cv::Mat& screen) {
  screen_.release();
  if (!screen.empty()) cv::cvtColor(screen, screen_, cv::COLOR_BGR2GRAY);
  fine_is_stale_ = coarse_is_stale_ = true;
}

void ViewWatch::see(const Frame& frame, bool cue_followed) {
  if (frame.image.size() != camera_.picture || !is_due(glanced_t_, cue_followed ? look_s : glance_s, frame.t)) return;
  glanced_t_ = frame.t;
  const cv::Mat picture = frame.image.whole();
  if (frame.image.damaged()) return;

  const bool blank = !cue_followed && !shows_edges(picture);
  if (blank == std::exchange(was_blank_, blank)) covered_ = blank;
  if (blank || screen_.empty() || !is_due(looked_t_, look_s, frame.t)) return;
  looked_t_ = frame.t;
  const std::optional<CameraShift> shift = measure_shift(picture);
  shift ? judge(*shift) : judge_loss();
}

std::optional<CameraShift> ViewWatch::measure_shift(const cv::Mat& picture) {
  constexpr double coarse_error = 4;  // a shorter shift is for the fine finder to vouch for
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGR2GRAY);
  if (std::exchange(fine_is_stale_, false)) fine_.set_screen(screen_);
  fine_.set_frame(grey);
  if (const auto shift = agreed_shift(camera_, fine_, near_px, most)) return shift;
  if (const auto shift = agreed_shift(camera_, fine_, PatchFinder::reach_px, some)) return shift;

  if (std::exchange(coarse_is_stale_, false)) coarse_.set_screen(screen_);
  coarse_.set_frame(grey);
  const auto shift = agreed_shift(camera_, coarse_, PatchFinder::reach_px, some);
  return shift && cv::norm(*shift) < coarse_error ? std::nullopt : shift;
}

void ViewWatch::judge_loss() {
  constexpr double fewest_patches = 20;  // a picture with fewer is too plain to be missed
  const auto count = static_cast<double>(fine_.patch_count());
  if (count < fewest_patches || static_cast<double>(fine_.find(near_px).size()) >= some * count) return;
  lost_looks_ = std::min(lost_looks_ + 1, looks_to_lose);
  if (lost_looks_ < looks_to_lose) return;
  moved_ = true;
  shifts_.clear();
}

void ViewWatch::judge(const CameraShift& shift) {
  lost_looks_ = std::max(lost_looks_ - 5, 0);  // a chance match in one look must not undo a long absence
  shifts_.push_back(shift);
  if (shifts_.size() > looks_to_move) shifts_.pop_front();

  // A camera that swings to and fro is in place on average.
  const auto mean_of_last = [&](int count) {
    return std::accumulate(shifts_.end() - count, shifts_.end(), CameraShift()) / count;
  };
  constexpr double well_within = 0.7;  // so that a shift at the limit does not come and go
  const auto count = static_cast<int>(shifts_.size());
  if (std::ranges::count_if(shifts_, is_knock) >= looks_to_move - 1 && is_knock(mean_of_last(count))) moved_ = true;
  if (count >= looks_to_return && cv::norm(mean_of_last(looks_to_return)) < well_within) moved_ = false;
}

View ViewWatch::view() const {
  if (covered_) return View::covered;
  return moved_ ? View::moved : View::fine;
}

}  // namespace baize::vision
