#pragma once

#include <chrono>
#include <cstdlib>
#include <thread>

#include "core/worker.hpp"

namespace baize::app {

/// Ends the program, with that status, unless it is destroyed in time. A thread that is stuck in a camera's driver
/// cannot be joined, and the kernel will close the device all the same. Nothing may be left to save.
class ExitDeadline {
 public:
  explicit ExitDeadline(std::chrono::milliseconds allowed, int status = EXIT_SUCCESS)
      : thread_([allowed, status](const std::stop_token& stop) {
          sleep_unless_stopped(stop, allowed);
          if (!stop.stop_requested()) std::_Exit(status);
        }) {}

 private:
  std::jthread thread_;
};

}  // namespace baize::app
