#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <future>
#include <thread>

#include <sys/resource.h>

namespace baize::games {

/// A search on threads of its own, which give way to everything else. Destroying it cancels it.
template <typename Plan>
class BackgroundSearch {
 public:
  using Search = std::function<Plan(int threads, std::stop_token)>;

  explicit BackgroundSearch(Search search) {
    std::packaged_task<Plan(std::stop_token)> task([search = std::move(search)](std::stop_token stop) {
      constexpr int nicest = 19;
      constexpr unsigned most_threads = 4;
      ::setpriority(PRIO_PROCESS, 0, nicest);  // on Linux, of this thread and those that it starts
      const auto threads = static_cast<int>(std::clamp(std::thread::hardware_concurrency(), 1U, most_threads));
      return search(threads, std::move(stop));
    });
    plan_ = task.get_future();
    thread_ = std::jthread(std::move(task));
  }

  bool done() const { return plan_.wait_for(std::chrono::seconds(0)) == std::future_status::ready; }
  /// Once it is done.
  const Plan& plan() const { return plan_.get(); }

 private:
  std::shared_future<Plan> plan_;
  std::jthread thread_;
};

}  // namespace baize::games
