#pragma once

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>
#include <thread>
#include <utility>

namespace baize {

/// A thread that does jobs in order. It finishes them all before it is destroyed. Callers bound its queue, by waiting
/// on what they have asked for before they ask for much more.
class Worker {
 public:
  /// The result holds what the job returns or throws. Nothing waits if it is dropped.
  template <typename Job>
  auto run(Job job) {
    std::packaged_task<decltype(job())()> task(std::move(job));
    auto result = task.get_future();
    const std::scoped_lock lock(mutex_);
    jobs_.emplace_back(std::move(task));
    wake_.notify_one();
    return result;
  }

 private:
  void work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (wake_.wait(lock, stop, [this] { return !jobs_.empty(); })) {
      std::packaged_task<void()> job = std::move(jobs_.front());
      jobs_.pop_front();
      lock.unlock();
      job();
      lock.lock();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::deque<std::packaged_task<void()>> jobs_;
  std::jthread thread_{[this](const std::stop_token& stop) { work(stop); }};
};

/// Whether work on another thread has a result waiting.
template <typename T>
bool is_ready(const std::future<T>& work) {
  return work.valid() && work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

/// Sleeps for that long, or until it is asked to stop.
inline void sleep_unless_stopped(const std::stop_token& stop, std::chrono::milliseconds time) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
}

}  // namespace baize
