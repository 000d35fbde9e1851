#pragma once

namespace baize::app {

/// Tells systemd that the table is up, and then that its loop is still turning. Outside a service it does nothing.
class Heartbeat {
 public:
  Heartbeat();
  Heartbeat(const Heartbeat&) = delete;
  Heartbeat& operator=(const Heartbeat&) = delete;
  ~Heartbeat();

  /// Call it at every turn.
  void beat(double now);
  /// Its end then says nothing, since another will follow. A service that has said that it is stopping is stopped.
  void hand_on() { stopping_ = false; }

 private:
  double interval_seconds_ = 1;
  double due_ = 0;
  bool stopping_ = true;
};

}  // namespace baize::app
