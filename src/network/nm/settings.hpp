#pragma once

#include <optional>
#include <string>

#include "dbus/bus.hpp"
#include "network/seal.hpp"
#include "network/snapshot.hpp"

// Profiles as NetworkManager takes and gives them: see nm-settings-dbus(5).
namespace baize::network {

using Settings = dbus::Interfaces;

/// Nothing unless they are of a Wi-Fi network to join.
std::optional<Profile> profile_in(const Settings& settings);

/// The addresses and the proxy are those of the `earlier` profile for this network, which may be empty.
Settings joining_settings(const JoinRequest& request, const Settings& earlier);

struct HotspotPlan {
  std::string radio;
  std::string ssid;
  std::string password;
  Enclosure enclosure;

  bool operator==(const HotspotPlan&) const = default;
};

/// `run` is as for `sealing_rules`.
Settings hotspot_settings(const HotspotPlan& plan, int channel, unsigned run);

}  // namespace baize::network
