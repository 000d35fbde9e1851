#pragma once

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace baize::wifi {

/// Hangs up on a socket whose request is late. libmicrohttpd's own timeout starts again with every byte.
class RequestDeadlines {
 public:
  void start(int socket);
  /// Call it when the request has come, and before the socket is closed.
  void cancel(int socket);

 private:
  void enforce(const std::stop_token& stop);

  std::mutex mutex_;
  std::map<int, std::chrono::steady_clock::time_point> due_;
  std::jthread thread_{[this](const std::stop_token& stop) { enforce(stop); }};
};

}  // namespace baize::wifi
