#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <stop_token>
#include <thread>
#include <vector>

namespace baize::games::billiards::computer {

/// Shares jobs among threads, which inherit the caller's priority.
struct SearchThreads {
  int threads = 1;
  std::stop_token stop;

  /// Does `job(0)` to `job(count - 1)` in any order, or leaves the rest undone once it is stopped.
  template <typename Job>
  void share(std::size_t count, const Job& job) const {
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
      for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++) job(index);
    };
    std::vector<std::jthread> others;
    for (std::size_t hands = 1; hands < std::min<std::size_t>(std::max(threads, 1), count); ++hands) {
      others.emplace_back(work);
    }
    work();
  }
};

}  // namespace baize::games::billiards::computer
