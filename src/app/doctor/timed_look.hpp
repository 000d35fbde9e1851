#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <stdexcept>
#include <thread>
#include <utility>

#include "core/language.hpp"

namespace baize::doctor {

constexpr std::chrono::seconds patience{5};
// A graphics driver is slow to load from a memory card, and a webcam may take 5 s over its first frame.
constexpr std::chrono::seconds long_patience{10};

/// A look that is under way. A call into a driver cannot be interrupted, so one that is late is left behind, with its
/// own copy of all that it uses. It speaks the language of the thread that sent it.
template <typename Look>
class TimedLook {
 public:
  TimedLook(std::chrono::seconds limit, Look look) : deadline_(Clock::now() + limit) {
    std::packaged_task<Result()> task([job = std::move(look), spoken = language()] {
      const Speaking speaking(spoken);
      return job();
    });
    result_ = task.get_future();
    thread_ = std::thread(std::move(task));
  }
  TimedLook(const TimedLook&) = delete;
  TimedLook& operator=(const TimedLook&) = delete;
  ~TimedLook() {
    if (thread_.joinable()) thread_.detach();
  }

  auto collect(bool& late) {
    std::optional<Result> result;
    if (result_.wait_until(deadline_) == std::future_status::ready) {
      thread_.join();
      try {
        result = result_.get();
      } catch (const std::runtime_error&) {
        return result;  // a look that the system spoils is no answer, and must not end a game
      }
    }
    late = late || !result;
    return result;
  }

 private:
  using Clock = std::chrono::steady_clock;
  using Result = std::invoke_result_t<Look>;

  Clock::time_point deadline_;
  std::future<Result> result_;
  std::thread thread_;
};

}  // namespace baize::doctor
