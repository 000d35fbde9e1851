#include "vision/camera/live_camera.hpp"

#include <chrono>
#include <cstddef>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "core/clock.hpp"
#include "core/language.hpp"
#include "vision/camera/v4l2/keeper.hpp"

namespace baize::vision {
namespace fs = std::filesystem;
namespace {

constexpr double listing_interval_s = 1;
constexpr std::chrono::milliseconds idle_wait{50};  // while no camera is open
constexpr std::size_t max_waiting_frames = 4;

class V4l2LiveCamera : public LiveCamera {
 public:
  explicit V4l2LiveCamera(std::optional<fs::path> only) : only_(std::move(only)) {}

  std::vector<CameraChoice> choices() const override {
    const std::scoped_lock lock(mutex_);
    return choices_;
  }

  void open(const std::string& device) override {
    const std::scoped_lock lock(mutex_);
    to_open_ = device;
    to_fix_ = false;
    status_ = {CameraState::starting, tr("the camera is starting")};
    frames_.clear();
    fixed_.reset();
  }

  CameraStatus status() const override {
    const std::scoped_lock lock(mutex_);
    return status_;
  }

  std::vector<Frame> take_frames() override {
    const std::scoped_lock lock(mutex_);
    return std::exchange(frames_, {});
  }

  void fix_controls() override {
    const std::scoped_lock lock(mutex_);
    to_fix_ = true;
    fixed_.reset();
  }

  std::optional<calibration::CameraControls> fixed_controls() const override {
    const std::scoped_lock lock(mutex_);
    return fixed_;
  }

 private:
  void run(const std::stop_token& stop) {
    for (double next_listing_t = 0; !stop.stop_requested();) {
      if (monotonic_seconds() >= next_listing_t) {
        list();
        next_listing_t = monotonic_seconds() + listing_interval_s;
      }
      take_requests();
      if (keeper_) {
        stream();
      } else {
        std::this_thread::sleep_for(idle_wait);
      }
    }
  }

  /// Until a camera is opened, the status says why there is none to choose.
  void list() {
    std::vector<CameraChoice> choices;
    CameraStatus status{CameraState::starting, tr("no camera is chosen yet")};
    try {
      if (only_) choices.push_back({lasting_name(*only_).string(), CameraNode(*only_).name()});
      if (!only_) {
        for (const CameraNode& node : find_cameras(std::nullopt, std::nullopt)) {
          choices.push_back({lasting_name(node.path()).string(), node.name()});
        }
      }
    } catch (const CameraFault& fault) {
      status = {fault.state, fault.what()};
    }
    const std::scoped_lock lock(mutex_);
    choices_ = std::move(choices);
    if (!keeper_ && !to_open_) status_ = std::move(status);
  }

  void take_requests() {
    std::unique_lock lock(mutex_);
    const std::optional<std::string> device = std::exchange(to_open_, std::nullopt);
    const bool fix = std::exchange(to_fix_, false);
    lock.unlock();
    if (!device && !fix) return;
    fixer_.reset();
    held_.reset();
    fixing_ = fix;
    if (device) keeper_.emplace(WantedCamera{.only = *device});
  }

  void stream() {
    std::optional<Frame> frame = keeper_->next();
    if (frame) tend_controls(*frame);

    const std::scoped_lock lock(mutex_);
    if (to_open_) return;  // this is news of the camera that was chosen before
    status_ = keeper_->status();
    if (!to_fix_) fixed_ = held_;
    if (!frame) return;
    if (frames_.size() == max_waiting_frames) frames_.erase(frames_.begin());
    frames_.push_back(std::move(*frame));
  }

  void tend_controls(const Frame& frame) {
    Camera& camera = keeper_->camera();
    if (keeper_->fresh()) {
      fixer_.reset();
      held_ ? restore(camera, *held_) : set_automatic(camera);
    }
    if (!fixing_) return;
    if (!fixer_) fixer_.emplace(camera, 1 / camera.rate_hz());
    held_ = fixer_->see(frame.t, highlight_level(frame.image.whole()));
    fixing_ = !held_;
  }

  // The thread's own.
  std::optional<fs::path> only_;
  std::optional<CameraKeeper> keeper_;
  std::optional<ControlFixer> fixer_;
  bool fixing_ = false;
  std::optional<calibration::CameraControls> held_;

  // Shared with the caller.
  mutable std::mutex mutex_;
  std::optional<std::string> to_open_;
  bool to_fix_ = false;
  std::vector<CameraChoice> choices_;
  CameraStatus status_{CameraState::starting, tr("looking for cameras")};
  std::vector<Frame> frames_;
  std::optional<calibration::CameraControls> fixed_;

  /// Last, so that it is stopped before anything that it uses goes.
  std::jthread thread_{[this](const std::stop_token& stop) { run(stop); }};
};

}  // namespace

std::unique_ptr<LiveCamera> make_live_camera(std::optional<fs::path> only) {
  return std::make_unique<V4l2LiveCamera>(std::move(only));
}

}  // namespace baize::vision
