#pragma once

#include <optional>
#include <span>
#include <string>

#include "network/nm/daemon.hpp"

namespace baize::network {

/// The hotspot, from when it is asked for. It is raised, watched, and raised again if it falls; and it is said to be on
/// only while the kernel confirms that it is sealed.
class Hosting {
 public:
  Hosting(HotspotRequest request, std::string password, double now);

  bool is_for(const HotspotRequest& request, const std::string& password) const {
    return request == request_ && password == password_;
  }

  /// Call it with each new snapshot, and at least once a second.
  void advance(Daemon& daemon, const Snapshot& snapshot, std::span<const AccessPoint> in_range, double now);
  void lower(Daemon& daemon);

  const Hotspot& status() const { return status_; }

 private:
  void raise(Daemon& daemon, const Snapshot& snapshot, std::span<const AccessPoint> in_range, double now);
  void watch(Daemon& daemon, const Snapshot& snapshot, const HotspotPlan& plan, double now);
  void fail(Daemon& daemon, Hotspot::State state, double now);
  Subnet subnet_on(const std::string& interface) const;

  HotspotRequest request_;
  std::string password_;
  double asked_at_;
  double next_try_ = 0;
  double pause_s_ = 0;
  std::optional<HotspotPlan> plan_;  ///< while it is coming up or is up
  std::string activation_;
  /// Where dnsmasq last failed. The one of a NetworkManager that was killed lives on, and holds its address.
  std::optional<Subnet> unserved_;
  Hotspot status_{Hotspot::State::starting};
};

}  // namespace baize::network
