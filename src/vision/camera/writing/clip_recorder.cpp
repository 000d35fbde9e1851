#include "vision/camera/writing/clip_recorder.hpp"

#include <utility>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "vision/camera/writing/clip_writer.hpp"

namespace baize::vision {
namespace {

// Several seconds of a webcam's MJPEG, which rides out the pauses of a memory card.
constexpr std::size_t max_waiting_bytes = 64 << 20;

// Frames closer than this would share a time in the file.
constexpr double least_interval_s = 2e-6;

std::size_t bytes_of(const Picture& picture) {
  return picture.jpeg().empty() ? 3 * picture.whole().total() : picture.jpeg().size();
}

}  // namespace

ClipRecorder::ClipRecorder(RecordFile file, double rate_hz)
    : file_(std::move(file)), rate_hz_(rate_hz), thread_([this](const std::stop_token& stop) {
        try {
          run(stop);
        } catch (const InputError& error) {
          const std::scoped_lock lock(mutex_);
          fault_ = error.what();
          waiting_.clear();
        }
      }) {}

void ClipRecorder::add(const Frame& frame) {
  // Our thread decodes a JPEG, so it needs one of its own. A raw picture is only ever read.
  const auto jpeg = frame.image.jpeg();
  Frame next{jpeg.empty() ? frame.image : Picture::from_jpeg({jpeg.begin(), jpeg.end()}).value(), frame.t};
  const std::scoped_lock lock(mutex_);
  if (!fault_.empty() || waiting_bytes_ >= max_waiting_bytes) return;
  waiting_bytes_ += bytes_of(next.image);
  waiting_.push_back(std::move(next));
  added_.notify_one();
}

void ClipRecorder::finish() { thread_ = {}; }

std::string ClipRecorder::fault() const {
  const std::scoped_lock lock(mutex_);
  return fault_;
}

void ClipRecorder::run(const std::stop_token& stop) {
  std::optional<Frame> next = take_undamaged(stop);
  if (!next) return;
  create_new_file(file_.path);
  ClipWriter writer(file_.path, next->image.size(), rate_hz_);
  double last_t = 0;
  const auto write_at = [&](double t) {
    next->image.jpeg().empty() ? writer.write({next->image, t}) : writer.write_jpeg(next->image.jpeg(), t);
    last_t = t;
  };
  for (write_at(0); next; next = take_undamaged(stop)) {
    if (const double t = next->t - file_.start_t; t >= last_t + least_interval_s) write_at(t);
  }
  writer.finish();
}

/// Nothing once we are stopped and all has been taken. One damaged frame would have the whole clip refused.
std::optional<Frame> ClipRecorder::take_undamaged(const std::stop_token& stop) {
  for (std::unique_lock lock(mutex_); added_.wait(lock, stop, [&] { return !waiting_.empty(); }); lock.lock()) {
    Frame next = std::move(waiting_.front());
    waiting_.pop_front();
    waiting_bytes_ -= bytes_of(next.image);
    lock.unlock();
    next.image.whole();
    if (!next.image.damaged()) return next;
  }
  return std::nullopt;
}

}  // namespace baize::vision
