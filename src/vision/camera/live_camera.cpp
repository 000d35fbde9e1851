#include "vision/camera/live_camera.hpp"

#include <chrono>
#include <cstddef>
#include <exception>
#include <mutex>
#include <stop_token>
#include <thread>
#include <utility>

#include "core/clock.hpp"
#include "core/language.hpp"
#include "vision/camera/fixing/fix_controls.hpp"
#include "vision/camera/v4l2/controls.hpp"
#include "vision/camera/v4l2/reconnecting_camera.hpp"

namespace baize::vision {
namespace fs = std::filesystem;
namespace {

constexpr double listing_interval_s = 1;
constexpr std::chrono::milliseconds idle_wait{50};  // while no camera is open
constexpr std::size_t max_waiting_frames = 4;
constexpr int settle_frames = 4;  // as many as may be on their way when a control is changed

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
    to_do_.reset();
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

  void fix_focus() override { ask(Job::focus); }
  void fix_light() override { ask(Job::light); }

  std::optional<calibration::CameraControls> fixed_controls() const override {
    const std::scoped_lock lock(mutex_);
    return fixed_;
  }

 private:
  enum class Job { focus, light };
  struct Interruption : std::exception {};

  void ask(Job job) {
    const std::scoped_lock lock(mutex_);
    to_do_ = job;
    fixed_.reset();
  }

  void run(const std::stop_token& stop) {
    for (double next_listing_t = 0; !stop.stop_requested();) {
      if (monotonic_seconds() >= next_listing_t) {
        list();
        next_listing_t = monotonic_seconds() + listing_interval_s;
      }
      take_requests();
      if (!source_) {
        std::this_thread::sleep_for(idle_wait);
      } else if (stream() && job_) {
        work(stop);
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
    if (!source_ && !to_open_) status_ = std::move(status);
  }

  void take_requests() {
    std::unique_lock lock(mutex_);
    const std::optional<std::string> device = std::exchange(to_open_, std::nullopt);
    const std::optional<Job> job = std::exchange(to_do_, std::nullopt);
    lock.unlock();
    if (!device && !job) return;
    job_ = job;
    if (device || job == Job::focus) focused_.clear();
    if (device) source_.emplace(WantedCamera{.only = *device});
    if (source_) source_->keep_controls(focused_);
  }

  /// The next undamaged frame, if one comes soon. The caller gets it too, so it is decoded here.
  std::optional<Frame> stream() {
    std::optional<Frame> frame = source_->next();
    if (frame && source_->fresh()) set_automatic(source_->camera());  // the source then sets what has been fixed
    if (frame) frame->image.whole();
    if (frame && frame->image.damaged()) frame.reset();

    const std::scoped_lock lock(mutex_);
    if (to_open_) return std::nullopt;  // this is news of the camera that was chosen before
    status_ = source_->status();
    if (frame && frames_.size() == max_waiting_frames) frames_.erase(frames_.begin());
    if (frame) frames_.push_back(*frame);
    return frame;
  }

  /// A job that the camera's leaving interrupts is begun again when it is back.
  void work(const std::stop_token& stop) {
    Camera& camera = source_->camera();
    const Look look = [&](double wait_s) { return picture_after(wait_s, stop); };
    try {
      job_ == Job::focus ? vision::fix_focus(camera, look) : vision::fix_light(camera, 1 / camera.rate_hz(), look);
    } catch (const Interruption&) {
      return;
    }
    const calibration::CameraControls held = held_controls(camera);
    if (std::exchange(job_, std::nullopt) == Job::focus && held.contains(setting::focus.name)) {
      focused_ = {{setting::focus.name, held.at(setting::focus.name)}};
    }
    source_->keep_controls(held);
    const std::scoped_lock lock(mutex_);
    if (!to_open_ && !to_do_) fixed_ = held;
  }

  cv::Mat picture_after(double wait_s, const std::stop_token& stop) {
    const double due_t = monotonic_seconds() + wait_s;
    for (int frames = 0;;) {
      const std::optional<Frame> frame = stream();
      const std::scoped_lock lock(mutex_);
      if (stop.stop_requested() || to_open_ || to_do_ || status_.state != CameraState::working) throw Interruption{};
      if (frame && ++frames >= settle_frames && frame->t >= due_t) return frame->image.whole();
    }
  }

  // The thread's own.
  std::optional<fs::path> only_;
  std::optional<ReconnectingCamera> source_;
  std::optional<Job> job_;
  calibration::CameraControls focused_;  ///< what outlasts another try at the light

  // Shared with the caller.
  mutable std::mutex mutex_;
  std::optional<std::string> to_open_;
  std::optional<Job> to_do_;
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
