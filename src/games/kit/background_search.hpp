#pragma once

#include <algorithm>
#include <chrono>
#include <functional>
#include <future>
#include <optional>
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

/// The computer takes its turn as a person would: it thinks, shows its aim for a moment, and then plays.
template <typename Plan>
class ComputerTurn {
 public:
  /// That long has passed on its turn. True once it is time to play.
  bool go_by(double seconds, const typename BackgroundSearch<Plan>::Search& search) {
    constexpr double least_thought_seconds = 2;  // to read what happened, and take a misread stroke back
    constexpr double aiming_seconds = 1.3;
    seconds_ += seconds;
    if (!thought_) thought_.emplace(search);
    if (!plan_ && thought_->done() && seconds_ >= least_thought_seconds) {
      plan_ = thought_->plan();
      seconds_ = 0;
    }
    return plan_ && seconds_ >= aiming_seconds;
  }

  bool thinking() const { return thought_ && !thought_->done(); }
  /// From when it aims.
  const std::optional<Plan>& plan() const { return plan_; }

  void reset() {
    thought_.reset();
    plan_.reset();
    seconds_ = 0;
  }

 private:
  std::optional<BackgroundSearch<Plan>> thought_;
  std::optional<Plan> plan_;
  double seconds_ = 0;
};

}  // namespace baize::games
