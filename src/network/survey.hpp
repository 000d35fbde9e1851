#pragma once

#include <optional>
#include <string>

#include "network/status.hpp"

namespace baize::network {

/// What NetworkManager says of itself to this user.
struct Survey {
  Availability availability = Availability::no_manager;  ///< `starting` if no radio can be used
  bool switched_on = true;
  std::string radio;  ///< such as "wlan0"
  std::optional<Joined> joined;
  bool can_host = false;
  bool may_host = false;
  std::string hosting;  ///< the interface that is an access point now, if any
};

/// This changes nothing, does not have NetworkManager started, and waits for as long as D-Bus does.
Survey survey();

/// Without it NetworkManager 1.42 reports a working hotspot, on which no phone gets an address.
bool has_dnsmasq();

}  // namespace baize::network
