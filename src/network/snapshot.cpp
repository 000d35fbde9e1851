#include "network/snapshot.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace baize::network {
namespace {

// NM80211ApSecurityFlags
constexpr std::uint32_t by_psk = 0x100;
constexpr std::uint32_t by_account = 0x200 | 0x2000;
constexpr std::uint32_t by_sae = 0x400;
constexpr std::uint32_t by_owe = 0x800;

int bars_of(int strength) { return std::clamp(1 + (strength - 5) / 25, 1, 4); }

bool are_alike(Security a, Security b) {
  const auto is_open = [](Security each) { return each == Security::open || each == Security::enhanced_open; };
  return a == b || (needs_password(a) && needs_password(b)) || (is_open(a) && is_open(b));
}

}  // namespace

Security AccessPoint::security() const {
  if ((key_management & by_psk) != 0) return Security::wpa2;
  if (offers_sae()) return Security::wpa3;
  if ((key_management & by_account) != 0) return Security::enterprise;
  if ((key_management & by_owe) != 0) return Security::enhanced_open;
  return privacy ? Security::wep : Security::open;
}

bool AccessPoint::offers_sae() const { return (key_management & by_sae) != 0; }

const Profile* Snapshot::joined_by(const Radio& radio) const {
  const auto activation = activations.find(radio.activation);
  if (activation == activations.end() || !activation->second.complete) return nullptr;
  const auto profile = std::ranges::find(profiles, activation->second.profile, &Profile::path);
  return profile != profiles.end() ? &*profile : nullptr;
}

const Radio* Snapshot::station() const {
  const auto best = std::ranges::min_element(radios, {}, [&](const Radio& each) {
    return std::tuple(each.state <= DeviceState::unavailable, each.hosting, joined_by(each) == nullptr, each.can_host);
  });
  return best != radios.end() ? &*best : nullptr;
}

const Radio* Snapshot::host() const {
  const auto best = std::ranges::min_element(radios, {}, [&](const Radio& each) {
    return std::tuple(!each.can_host, each.state <= DeviceState::unavailable, !each.hosting, &each == station());
  });
  return best != radios.end() && best->can_host ? &*best : nullptr;
}

Availability Snapshot::availability() const {
  if (blocked) return Availability::blocked;
  if (radios.empty()) return Availability::no_radio;
  if (!permitted) return Availability::not_permitted;
  return switched_on && station()->state <= DeviceState::unavailable ? Availability::starting : Availability::ready;
}

bool is_for(const Profile& profile, const std::string& ssid, Security security) {
  return profile.ssid == ssid && are_alike(profile.security, security);
}

std::vector<Network> list_networks(std::span<const AccessPoint> in_range, std::span<const Profile> profiles,
                                   const Profile* joined) {
  std::vector<Network> networks;
  const auto entry = [&](const std::string& ssid, Security security) -> Network& {
    const auto known = std::ranges::find_if(
        networks, [&](const Network& each) { return each.ssid == ssid && are_alike(each.security, security); });
    return known != networks.end() ? *known : networks.emplace_back(Network{ssid, security});
  };
  for (const AccessPoint& point : in_range) {
    if (point.ssid.find_first_not_of('\0') == std::string::npos) continue;  // hidden
    Network& network = entry(point.ssid, point.security());
    network.security = std::min(network.security, point.security());  // the one that every radio speaks
    network.bars = std::max(network.bars, bars_of(point.strength));
  }
  for (const Profile& profile : profiles) {
    if (profile.saved) entry(profile.ssid, profile.security).saved = true;
  }
  if (joined != nullptr) {
    Network& network = entry(joined->ssid, joined->security);
    network.joined = true;
    network.bars = std::max(network.bars, 1);
  }
  std::ranges::sort(networks, {}, [](const Network& each) {
    return std::tuple(!each.joined, each.bars == 0, !each.saved, -each.bars, each.ssid, each.security);
  });
  return networks;
}

int quietest_channel(std::span<const AccessPoint> in_range) {
  constexpr int channel_0_mhz = 2407;
  constexpr int spacing_mhz = 5;
  constexpr int width_mhz = 22;
  return std::ranges::min({1, 6, 11}, {}, [&](int channel) {
    int noise = 0;
    for (const AccessPoint& point : in_range) {
      if (std::abs(point.frequency_mhz - channel_0_mhz - spacing_mhz * channel) < width_mhz) noise += point.strength;
    }
    return noise;
  });
}

// As nm-device-wifi.c has it. WPA2's handshake breaks off at a wrong password, and NetworkManager asks for another at
// once. Whatever else keeps the radio out shows only after 25 s, and as "not found" if it came before association. A
// wrong password keeps it out of WPA3 so.
std::optional<Attempt::State> failure_in(std::span<const StateChange> changes, std::span<const AccessPoint> points) {
  using enum Attempt::State;
  constexpr double stalled_s = 15;  // it also asks at the start, for a password that it has only to read
  const auto is_there = [](const AccessPoint& point) { return point.silent_s < 20; };
  const Attempt::State kept_out = std::ranges::any_of(points, &AccessPoint::offers_sae) ? wrong_password : turned_away;
  // Until then they are of the connection that makes way.
  const auto start = std::ranges::find(changes, DeviceState::preparing, &StateChange::state);
  double since = 0;
  for (const StateChange& change : std::span(start, changes.end())) {
    if (change.state == DeviceState::needs_secrets) {
      if (change.reason == StateReason::supplicant_disconnected) return wrong_password;
      if (change.time - since > stalled_s) return kept_out;
    }
    since = change.time;
    if (change.state != DeviceState::failed) continue;
    switch (change.reason) {
      case StateReason::no_secrets:
        return wrong_password;
      case StateReason::ssid_not_found:
        return std::ranges::any_of(points, is_there) ? kept_out : not_found;
      case StateReason::supplicant_disconnected:
      case StateReason::supplicant_timed_out:
        return turned_away;
      case StateReason::no_ip_configuration:
      case StateReason::dhcp_failed:
        return no_address;
      default:
        return failed;
    }
  }
  return std::nullopt;
}

}  // namespace baize::network
