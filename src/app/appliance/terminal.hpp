#pragma once

#include "core/file_descriptor.hpp"

namespace baize::app {

/// The virtual console that the service was given, which lies behind the picture. If baize has none to itself, as
/// when a shell started it, this does nothing.
class Terminal {
 public:
  /// Makes it the one that keys go to. SDL mutes only this one, and the picture would hide whichever was in front.
  /// Make it once the picture is up: a service that keeps failing must not pull the owner away from another console.
  explicit Terminal(bool has_login);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  /// Leaves on it how to log in, if anyone can.
  ~Terminal();

  /// Its end then leaves it blank, since another will follow.
  void hand_on() { tells_of_login_ = false; }

 private:
  FileDescriptor device_;
  bool tells_of_login_;
};

}  // namespace baize::app
