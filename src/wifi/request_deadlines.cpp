#include "wifi/request_deadlines.hpp"

#include <sys/socket.h>

namespace baize::wifi {

constexpr std::chrono::seconds max_request_time{3};

void RequestDeadlines::start(int socket) {
  const std::scoped_lock lock(mutex_);
  due_[socket] = std::chrono::steady_clock::now() + max_request_time;
}

void RequestDeadlines::cancel(int socket) {
  const std::scoped_lock lock(mutex_);
  due_.erase(socket);
}

void RequestDeadlines::enforce(const std::stop_token& stop) {
  std::condition_variable_any stopped;
  for (std::unique_lock lock(mutex_); !stop.stop_requested();) {
    const auto now = std::chrono::steady_clock::now();
    auto next = now + max_request_time;  // no socket that is yet to come can be due sooner
    for (const auto& [socket, due] : due_) {
      if (due <= now) ::shutdown(socket, SHUT_RDWR);
      if (due > now && due < next) next = due;
    }
    stopped.wait_until(lock, stop, next, [] { return false; });
  }
}

}  // namespace baize::wifi
