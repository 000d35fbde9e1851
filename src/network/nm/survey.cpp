#include "network/survey.hpp"

#include <algorithm>
#include <array>

#include "core/files.hpp"
#include "network/nm/daemon.hpp"

namespace baize::network {

Survey survey() try {
  Daemon daemon({});
  if (!daemon.find()) return {};
  const Snapshot snapshot = daemon.look();
  Survey found{
      .availability = snapshot.availability(), .switched_on = snapshot.switched_on, .may_host = daemon.may_host()};
  if (const Radio* station = snapshot.station(); station != nullptr) {
    found.radio = station->interface;
    if (const Profile* joined = snapshot.joined_by(*station); joined != nullptr) {
      found.joined = Joined{joined->ssid, station->interface};
    }
  }
  if (const Radio* host = snapshot.host(); host != nullptr) {
    found.can_host = true;
    if (host->hosting) found.hosting = host->interface;
  }
  return found;
} catch (const sdbus::Error&) {
  return {};
}

bool has_dnsmasq() {
  constexpr std::array places{"/usr/sbin/dnsmasq", "/usr/bin/dnsmasq", "/usr/local/sbin/dnsmasq"};
  return std::ranges::any_of(places, [](const char* place) { return is_there(place); });
}

}  // namespace baize::network
