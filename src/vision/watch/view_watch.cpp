#include "vision/watch/view_watch.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>
#include <utility>

#include "vision/watch/landmark_gauge.hpp"

namespace baize::vision {
namespace {

constexpr double glance_s = 0.18;  // between checks for a cover; two in a row must agree
constexpr double look_s = 0.5;     // between looks at the landmarks
constexpr int looks_to_move = 6;   // a nudged arm that swings back is no knock
constexpr int looks_to_return = 4;
constexpr int looks_to_lose = 60;  // longer than anyone leans over two rails at once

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
  const auto median = steps.begin() + std::ssize(steps) / 2;
  std::ranges::nth_element(steps, median);
  const int least = std::clamp(5 * (*median + 1), faintest_step, beyond_any_noise);
  return std::ranges::count_if(steps, [&](int step) { return step >= least; }) >= least_steps;
}

/// Says when a period has passed, or the clock has started again.
class Every {
 public:
  explicit Every(double period_s) : period_s_(period_s) {}

  bool due(double t) {
    if (t >= last_ && t < last_ + period_s_) return false;
    last_ = t;
    return true;
  }

 private:
  double period_s_;
  double last_ = -std::numeric_limits<double>::infinity();
};

struct Watched {
  LandmarkGauge gauge;
  LandmarkSight sight;
  int missing_looks = 0;
};

/// Says whether any two opposite landmarks have shifted. Those that stand still are accounted for.
bool compare_pairs(std::vector<Watched>& watched) {
  bool shifted = false;
  for (auto a = watched.begin(); a != watched.end(); ++a) {
    for (auto b = watched.begin(); b != a; ++b) {
      if (!a->gauge.faces(b->gauge)) continue;
      const Stance stance = compare_sides(a->sight, b->sight);
      if (stance == Stance::shifted) shifted = true;
      if (stance == Stance::still) a->sight.accounted_for = b->sight.accounted_for = true;
    }
  }
  return shifted;
}

}  // namespace

struct ViewWatch::State {
  calibration::CameraModel camera;
  std::mutex mutex;
  std::vector<Landmark> landmarks;
  std::vector<Watched> watched;
  Every glances{glance_s};
  Every looks{look_s};
  bool was_blank = false;
  bool covered = false;
  bool moved = false;
  int shifted_looks = 0;
  int home_looks = 0;

  void glance(const cv::Mat3b& picture) {
    const bool blank = !shows_edges(picture);
    if (blank == was_blank) covered = blank;
    was_blank = blank;
  }

  void look(const cv::Mat3b& picture) {
    for (Watched& one : watched) one.sight = one.gauge.look(picture);
    const bool shifted = compare_pairs(watched);
    int in_place = 0;
    int lost = 0;
    for (Watched& one : watched) {
      // A chance edge in one look must not undo a long absence.
      one.missing_looks = std::clamp(one.missing_looks + (one.sight.accounted_for ? -5 : 1), 0, looks_to_lose);
      if (one.sight.accounted_for) ++in_place;
      if (one.missing_looks == looks_to_lose) ++lost;
    }
    shifted_looks = std::clamp(shifted_looks + (shifted ? 1 : -1), 0, looks_to_move);
    home_looks = !shifted && in_place == std::ssize(watched) ? std::min(home_looks + 1, looks_to_return) : 0;
    if (shifted_looks == looks_to_move || 2 * lost >= std::ssize(watched)) moved = true;
    if (home_looks == looks_to_return) moved = false;
  }
};

ViewWatch::ViewWatch(const calibration::Calibration& calibration) : state_(std::make_unique<State>()) {
  state_->camera = calibration.camera;
}

ViewWatch::ViewWatch(ViewWatch&&) noexcept = default;
ViewWatch& ViewWatch::operator=(ViewWatch&&) noexcept = default;
ViewWatch::~ViewWatch() = default;

void ViewWatch::set_landmarks(std::vector<Landmark> landmarks) {
  const std::scoped_lock lock(state_->mutex);
  if (landmarks == state_->landmarks) return;
  state_->landmarks = std::move(landmarks);
  state_->watched.clear();
  state_->shifted_looks = 0;
  state_->home_looks = 0;
  for (const Landmark& landmark : state_->landmarks) {
    LandmarkGauge gauge(state_->camera, landmark);
    if (gauge.in_view()) state_->watched.push_back({.gauge = std::move(gauge)});
  }
}

void ViewWatch::see(const Frame& frame) {
  const std::scoped_lock lock(state_->mutex);
  if (frame.image.size() != state_->camera.picture) return;
  const auto sound = [&] { return !frame.image.whole().empty() && !frame.image.damaged(); };
  if (state_->glances.due(frame.t) && sound()) state_->glance(frame.image.whole());
  if (!state_->was_blank && !state_->watched.empty() && state_->looks.due(frame.t) && sound()) {
    state_->look(frame.image.whole());
  }
}

View ViewWatch::view() const {
  const std::scoped_lock lock(state_->mutex);
  if (state_->covered) return View::covered;
  return state_->moved ? View::moved : View::fine;
}

}  // namespace baize::vision
