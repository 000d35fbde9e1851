#include "vision/camera/v4l2/camera.hpp"

#include <algorithm>
#include <cerrno>
#include <span>
#include <utility>

#include <poll.h>
#include <sys/mman.h>

#include "core/clock.hpp"
#include "core/language.hpp"
#include "core/text.hpp"

namespace baize::vision {
namespace {

// One is being decoded and one filled; the others keep the driver going while the reader is late.
constexpr std::uint32_t wanted_buffers = 4;

v4l2_buffer mapped_buffer(std::uint32_t index = 0) {
  return {.index = index, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
}

/// A driver may grant another format than the one asked for, and still report success.
v4l2_pix_format set_format(const CameraNode& node, const CameraMode& mode) {
  v4l2_format format = capture_format(mode.fourcc, mode.size);
  const v4l2_pix_format asked = format.fmt.pix;
  node.demand(VIDIOC_S_FMT, &format);
  const v4l2_pix_format& granted = format.fmt.pix;
  if (granted.width != asked.width || granted.height != asked.height || granted.pixelformat != asked.pixelformat) {
    node.fail(EINVAL);
  }
  return granted;
}

/// Returns the interval that was granted. A camera that has a single rate refuses to be set, which is no fault.
v4l2_fract set_rate(const CameraNode& node, v4l2_fract interval) {
  v4l2_streamparm stream{.type = V4L2_BUF_TYPE_VIDEO_CAPTURE};
  stream.parm.capture.timeperframe = interval;
  if (interval.numerator != 0) node.ask(VIDIOC_S_PARM, &stream);
  return node.ask(VIDIOC_G_PARM, &stream) ? stream.parm.capture.timeperframe : v4l2_fract{};
}

double stamp(const v4l2_buffer& buffer) {
  if ((buffer.flags & V4L2_BUF_FLAG_TIMESTAMP_MASK) != V4L2_BUF_FLAG_TIMESTAMP_MONOTONIC) return monotonic_seconds();
  return static_cast<double>(buffer.timestamp.tv_sec) + static_cast<double>(buffer.timestamp.tv_usec) / 1e6;
}

}  // namespace

void Camera::Unmap::operator()(std::uint8_t* start) const { ::munmap(start, length); }

Camera::Camera(CameraNode node, cv::Size size)
    : node_(std::move(node)), mode_(node_.best_mode(size)), decoder_(set_format(node_, mode_)) {
  mode_.interval = set_rate(node_, mode_.interval);
  if (mode_.rate_hz() > 0) clock_ = SensorClock(1 / mode_.rate_hz());
  start_streaming();
}

std::string Camera::description() const {
  return tr("camera {} on {}: {}x{} {} at {:.0f} frames a second", quote(node_.name()), node_.path().string(),
            mode_.size.width, mode_.size.height, format(), mode_.rate_hz());
}

std::string Camera::format() const {
  std::string letters;
  for (std::uint32_t fourcc = mode_.fourcc; fourcc != 0; fourcc >>= 8U) letters += static_cast<char>(fourcc & 0xffU);
  return letters;
}

std::optional<ControlRange> Camera::range(std::uint32_t id) const {
  v4l2_queryctrl about{.id = id};
  if (!node_.ask(VIDIOC_QUERYCTRL, &about) || (about.flags & V4L2_CTRL_FLAG_DISABLED) != 0) return std::nullopt;
  return ControlRange{about.minimum, about.maximum};
}

std::optional<int> Camera::get(std::uint32_t id) const {
  v4l2_control control{.id = id};
  return node_.ask(VIDIOC_G_CTRL, &control) ? std::optional(control.value) : std::nullopt;
}

bool Camera::set(std::uint32_t id, int value) {
  v4l2_control control{.id = id, .value = value};
  return node_.ask(VIDIOC_S_CTRL, &control);
}

/// Unmapping the buffers and closing the node stop it again.
void Camera::start_streaming() {
  v4l2_requestbuffers request{.count = wanted_buffers, .type = V4L2_BUF_TYPE_VIDEO_CAPTURE, .memory = V4L2_MEMORY_MMAP};
  node_.demand(VIDIOC_REQBUFS, &request);
  for (std::uint32_t index = 0; index < request.count; ++index) {
    v4l2_buffer buffer = mapped_buffer(index);
    node_.demand(VIDIOC_QUERYBUF, &buffer);
    void* start = ::mmap(nullptr, buffer.length, PROT_READ, MAP_SHARED, node_.fd(), buffer.m.offset);
    if (start == MAP_FAILED) node_.fail(errno);
    buffers_.emplace_back(static_cast<std::uint8_t*>(start), Unmap{buffer.length});
    node_.demand(VIDIOC_QBUF, &buffer);
  }
  node_.demand(VIDIOC_STREAMON, &request.type);
}

std::optional<Frame> Camera::next(std::chrono::milliseconds wait) {
  using Clock = std::chrono::steady_clock;
  const auto deadline = Clock::now() + wait;
  for (auto left = wait; left.count() >= 0; left = std::chrono::floor<decltype(wait)>(deadline - Clock::now())) {
    pollfd watched{.fd = node_.fd(), .events = POLLIN};
    if (::poll(&watched, 1, static_cast<int>(left.count())) == 0) break;
    if (auto buffer = take_newest()) {
      std::optional<Frame> frame = decode(*buffer);
      node_.demand(VIDIOC_QBUF, &*buffer);
      if (frame) return frame;
    } else if ((watched.revents & (POLLERR | POLLHUP)) != 0) {
      node_.fail(EIO);
    }
  }
  return std::nullopt;
}

std::optional<v4l2_buffer> Camera::take_newest() {
  std::vector<v4l2_buffer> filled;
  while (filled.size() < buffers_.size()) {
    v4l2_buffer buffer = mapped_buffer();
    if (!node_.ask(VIDIOC_DQBUF, &buffer)) {
      if (errno != EAGAIN) node_.fail(errno);
      break;
    }
    filled.push_back(buffer);
  }
  // With every buffer full the driver has been throwing frames away, and even the last of these may be old.
  std::optional<v4l2_buffer> newest;
  if (!filled.empty() && (filled.size() == 1 || filled.size() < buffers_.size())) {
    newest = filled.back();
    filled.pop_back();
  }
  for (v4l2_buffer& buffer : filled) node_.demand(VIDIOC_QBUF, &buffer);
  return newest;
}

std::optional<Frame> Camera::decode(const v4l2_buffer& buffer) {
  const double t = stamp(buffer);
  if ((buffer.flags & V4L2_BUF_FLAG_ERROR) != 0 || t <= last_stamp_) return std::nullopt;
  const auto& mapped = buffers_.at(buffer.index);
  const std::span bytes(mapped.get(), std::min<std::size_t>(buffer.bytesused, mapped.get_deleter().length));
  const double start = monotonic_seconds();
  const std::optional<Picture> picture = decoder_.decode(bytes);
  if (!picture) return std::nullopt;
  convert_ms_ = 1000 * (monotonic_seconds() - start) - picture->decode_ms();
  last_stamp_ = t;
  return Frame{*picture, clock_.time_of(buffer.sequence, t)};
}

}  // namespace baize::vision
