#include "vision/camera/v4l2/reconnecting_camera.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>
#include <vector>

#include "core/clock.hpp"
#include "core/language.hpp"
#include "core/text.hpp"

namespace baize::vision {
namespace {

// One wait for a frame, and so the longest that stopping takes. Silence is counted in these waits and not by the
// clock, so that a machine which was busy or asleep does not blame its camera.
constexpr std::chrono::milliseconds frame_wait{100};
constexpr int waits_to_go_silent = 3;  // longer than a frame at 5 a second, to which a dim room can slow a webcam
constexpr int waits_to_stall = 10;
constexpr int waits_to_start = 50;  // a webcam may take seconds over its first frame

// Between tries at a camera that is absent or at fault.
constexpr double search_interval_s = 1;

std::string stall_line(const std::filesystem::path& camera) {
  return tr("{}: the camera sends no pictures; unplug it and plug it in again", camera.string());
}

std::string absence_line(const std::filesystem::path& calibrated) {
  const std::string name = quote(calibrated.filename().string());
  if (calibrated.parent_path().filename() == "by-path") {
    return tr("the calibrated camera {} is unplugged; plug it into the same socket again, or calibrate again", name);
  }
  return tr("the calibrated camera {} is unplugged; plug it in again, or calibrate with another", name);
}

}  // namespace

CameraNode open_wanted(const WantedCamera& wanted, const std::optional<std::string>& model) {
  if (wanted.only) return CameraNode(*wanted.only);
  if (wanted.calibrated.empty()) return find_camera(wanted.size, model);
  // A plain /dev/video name can pass to another camera.
  if (model && wanted.calibrated.parent_path() == "/dev") {
    std::vector<CameraNode> alike = find_cameras(wanted.size, model);
    const auto same = std::ranges::find(alike, wanted.calibrated, &CameraNode::path);
    return std::move(same != alike.end() ? *same : alike.front());
  }
  try {
    CameraNode node(wanted.calibrated);
    if (!model || node.name() == *model) return node;
  } catch (const CameraFault& fault) {
    if (fault.state != CameraState::not_found) throw;
  }
  throw CameraFault(CameraState::not_found, absence_line(wanted.calibrated));
}

std::optional<Frame> ReconnectingCamera::next() {
  try {
    if (!camera_ && monotonic_seconds() >= next_search_t_) open();
    if (camera_) return read();
  } catch (const CameraFault& fault) {
    camera_.reset();
    status_ = {fault.state, fault.what()};
    next_search_t_ = monotonic_seconds() + search_interval_s;
    return std::nullopt;
  }
  std::this_thread::sleep_for(frame_wait);
  return std::nullopt;
}

/// The lines that last are worded now, in the present language. Any other fault is worded again by the next search.
CameraStatus ReconnectingCamera::status() const {
  switch (status_.state) {
    case CameraState::starting:
      return {status_.state, tr("the camera is starting")};
    case CameraState::working:
      return {status_.state, camera_.value().description()};
    case CameraState::stalled:
      return {status_.state, stall_line(stalled_)};
    default:
      return status_;
  }
}

bool ReconnectingCamera::silent() const { return !camera_ || frames_ == 0 || silence_ >= waits_to_go_silent; }

std::optional<Frame> ReconnectingCamera::read() {
  std::optional<Frame> frame = camera_->next(frame_wait);
  silence_ = frame ? 0 : silence_ + 1;
  if (silence_ == (frames_ > 0 ? waits_to_stall : waits_to_start)) {
    stalled_ = camera_->node().path();
    throw CameraFault(CameraState::stalled, stall_line(stalled_));
  }
  if (frame && ++frames_ == 1) {
    model_ = camera_->node().name();
    wanted_.size = frame->image.size();
    status_ = {CameraState::working};
  }
  if (frame) restore(*camera_, wanted_.controls, frames_);
  return frame;
}

void ReconnectingCamera::open() {
  frames_ = silence_ = 0;
  CameraNode node = open_wanted(wanted_, model_);
  const cv::Size size = wanted_.size ? *wanted_.size : node.tracking_mode().size;
  restore(camera_.emplace(std::move(node), size), wanted_.controls, frames_);
}

}  // namespace baize::vision
