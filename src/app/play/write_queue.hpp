#pragma once

#include <cstddef>
#include <deque>
#include <functional>
#include <future>
#include <optional>
#include <string>

#include "core/worker.hpp"

namespace baize::app {

/// Writes that have yet to reach the disk. They are made in order, on a worker's thread, and one that fails is tried
/// again until it succeeds.
class WriteQueue {
 public:
  struct Write {
    std::function<void()> perform;  ///< throws if it fails
    std::size_t bytes = 0;
    std::string subject;  ///< if it has one, it can be done without once a later write has the same
  };

  static constexpr double retry_seconds = 5;
  /// Beyond this, the oldest writes that later ones make up for are let go; and if there are none, the oldest of all.
  static constexpr std::size_t most_bytes = std::size_t{64} << 20;

  explicit WriteQueue(Worker& worker) : worker_(worker) {}
  WriteQueue(const WriteQueue&) = delete;
  WriteQueue& operator=(const WriteQueue&) = delete;
  /// Leaves the worker one last try at all that waits.
  ~WriteQueue();

  void push(Write write, double now);
  void poll(double now);
  /// Does not wait for the next retry to be due.
  void retry(double now);

  bool empty() const { return waiting_.empty(); }
  /// Since when the disk has been waited for, if it is now.
  std::optional<double> writing_since() const { return attempt_.valid() ? std::optional(tried_at_) : std::nullopt; }
  /// Why a write failed, until all that waited has been written.
  const std::string& fault() const { return fault_; }

 private:
  void make_room();

  Worker& worker_;
  std::deque<Write> waiting_;
  std::size_t bytes_ = 0;
  std::future<void> attempt_;  ///< at the first
  double tried_at_ = 0;
  std::string fault_;
};

}  // namespace baize::app
