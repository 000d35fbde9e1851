#pragma once

#include <deque>
#include <future>
#include <optional>
#include <stop_token>

#include "core/worker.hpp"
#include "timedate/status.hpp"

namespace baize::timedate {

/// Reads and sets the clock and the time zone through org.freedesktop.timedate1, on a thread of its own. No call waits
/// or throws. A new zone is this program's too as soon as the status shows it.
class Timekeeper {
 public:
  Timekeeper() = default;
  Timekeeper(const Timekeeper&) = delete;
  Timekeeper& operator=(const Timekeeper&) = delete;
  ~Timekeeper() { stop_.request_stop(); }

  /// Call it for as long as the status is on show. Asking starts timedated, so nothing is asked otherwise.
  void watch(double now);
  void ask(const Request& request);
  Status status();

 private:
  struct Visit {
    std::future<Status> answer;
    bool is_request = false;
  };

  void send(const std::optional<Request>& request);

  Status status_;
  std::optional<double> looked_at_;
  std::deque<Visit> visits_;
  std::stop_source stop_;
  Worker worker_;
};

}  // namespace baize::timedate
