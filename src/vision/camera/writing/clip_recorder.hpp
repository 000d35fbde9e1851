#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string>
#include <thread>

#include "core/record_file.hpp"
#include "vision/frame.hpp"

namespace baize::vision {

/// Saves a camera's frames in a NUT file, on a thread of its own so that a slow disk holds nothing up. Since a clip's
/// time counts from its first frame, that frame is also stored at the file's time zero.
class ClipRecorder {
 public:
  /// `rate_hz` is the rate that the file states.
  ClipRecorder(RecordFile file, double rate_hz);

  /// A JPEG is stored as it came, unless it is damaged. Never waits: while the disk is far behind, frames are left out.
  void add(const Frame& frame);

  /// Waits until all that was added is written, and closes the file. Destruction does the same.
  void finish();

  /// One whole line, once recording has had to stop.
  std::string fault() const;

 private:
  void run(const std::stop_token& stop);
  std::optional<Frame> take_undamaged(const std::stop_token& stop);

  RecordFile file_;
  double rate_hz_;
  mutable std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<Frame> waiting_;
  std::size_t waiting_bytes_ = 0;
  std::string fault_;
  std::jthread thread_;  ///< last, so that it is stopped before anything that it uses goes
};

}  // namespace baize::vision
