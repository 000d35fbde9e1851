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

void ClipRecorder::add(const Frame& frame, std::span<const std::uint8_t> jpeg) {
  Waiting next{
      {jpeg.empty() ? frame.image.whole() : cv::Mat(), frame.t}, frame.image.size(), {jpeg.begin(), jpeg.end()}};
  const std::scoped_lock lock(mutex_);
  if (!fault_.empty() || waiting_bytes_ >= max_waiting_bytes) return;
  waiting_bytes_ += next.bytes();
  waiting_.push_back(std::move(next));
  added_.notify_one();
}

void ClipRecorder::finish() { thread_ = {}; }

std::string ClipRecorder::fault() const {
  const std::scoped_lock lock(mutex_);
  return fault_;
}

void ClipRecorder::run(const std::stop_token& stop) {
  std::optional<Waiting> next = take(stop);
  if (!next) return;
  create_new_file(file_.path);
  ClipWriter writer(file_.path, next->size, rate_hz_);
  double last_t = 0;
  const auto write_at = [&](double t) {
    next->jpeg.empty() ? writer.write({next->frame.image, t}) : writer.write_jpeg(next->jpeg, t);
    last_t = t;
  };
  for (write_at(0); next; next = take(stop)) {
    if (const double t = next->frame.t - file_.start_t; t >= last_t + least_interval_s) write_at(t);
  }
  writer.finish();
}

/// Nothing once we are stopped and all has been taken.
std::optional<ClipRecorder::Waiting> ClipRecorder::take(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  if (!added_.wait(lock, stop, [&] { return !waiting_.empty(); })) return std::nullopt;
  Waiting next = std::move(waiting_.front());
  waiting_.pop_front();
  waiting_bytes_ -= next.bytes();
  return next;
}

}  // namespace baize::vision
