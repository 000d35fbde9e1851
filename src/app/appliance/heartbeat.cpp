#include "app/appliance/heartbeat.hpp"

#include <algorithm>
#include <cstdint>

#include <systemd/sd-daemon.h>

namespace baize::app {

Heartbeat::Heartbeat() {
  // sd_watchdog_enabled(3) advises a ping at every half of the time allowed.
  if (std::uint64_t allowed_us = 0; sd_watchdog_enabled(0, &allowed_us) > 0) {
    interval_seconds_ = std::min(interval_seconds_, 0.5e-6 * static_cast<double>(allowed_us));
  }
  sd_notify(0, "READY=1");
}

Heartbeat::~Heartbeat() {
  if (stopping_) sd_notify(0, "STOPPING=1");
}

void Heartbeat::beat(double now) {
  if (now < due_) return;
  due_ = now + interval_seconds_;
  sd_notify(0, "WATCHDOG=1");
}

}  // namespace baize::app
