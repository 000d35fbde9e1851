#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "network/status.hpp"

// What NetworkManager knows at one moment, as plain values, and what follows from them. The numbers are those of its
// header nm-dbus-interface.h, and its objects go by their paths.
namespace baize::network {

enum class DeviceState : std::uint32_t {
  unavailable = 20,
  disconnected = 30,
  preparing = 40,
  associating = 50,
  needs_secrets = 60,
  activated = 100,
  failed = 120,
};

enum class StateReason : std::uint32_t {
  none = 0,
  no_ip_configuration = 5,
  no_secrets = 7,
  supplicant_disconnected = 8,
  supplicant_timed_out = 11,
  dhcp_failed = 17,
  sharing_did_not_start = 18,
  sharing_failed = 19,
  ssid_not_found = 53,
};

struct StateChange {
  std::string radio;
  DeviceState state = DeviceState::disconnected;
  StateReason reason = StateReason::none;
  double time = 0;
};

struct AccessPoint {
  std::string ssid;
  bool privacy = false;
  std::uint32_t key_management = 0;  ///< its WpaFlags and RsnFlags together
  int strength = 0;                  ///< per cent
  int frequency_mhz = 0;
  int silent_s = 0;  ///< since it was last heard: one that has gone stays listed for minutes

  Security security() const;
  /// WPA3's handshake, alone or beside WPA2's.
  bool offers_sae() const;
};

/// The profile of a Wi-Fi network to join.
struct Profile {
  std::string path;
  std::string ssid;
  Security security = Security::open;
  bool saved = true;  ///< or else it lasts only while it is in use
};

struct Activation {
  std::string profile;
  bool complete = false;
};

struct Radio {
  std::string path;
  std::string interface;
  std::string hardware_address;
  DeviceState state = DeviceState::disconnected;
  bool can_host = false;
  bool hosting = false;
  std::int64_t last_scan = -1;  ///< changes at the end of each scan, and is negative before the first
  std::string activation;
  std::vector<AccessPoint> in_range;
};

struct Snapshot {
  bool permitted = false;
  bool switched_on = true;
  bool blocked = false;
  std::vector<Radio> radios;  ///< those that it manages, in order of name
  std::vector<Profile> profiles;
  std::map<std::string, Activation> activations;  ///< those that are coming up or are up

  /// The profile of the network that a radio has joined, or null.
  const Profile* joined_by(const Radio& radio) const;
  /// The radio with which to join networks, or null.
  const Radio* station() const;
  /// The radio for the hotspot, or null: one that has nothing else to do, if there is such a one.
  const Radio* host() const;
  /// It is `starting` while no radio can be used yet, as each is for a moment when it is turned on.
  Availability availability() const;
};

/// Whether a profile is for that network. A password is never taken to be for an open network of the same name.
bool is_for(const Profile& profile, const std::string& ssid, Security security);

/// The list as `Status` has it.
std::vector<Network> list_networks(std::span<const AccessPoint> in_range, std::span<const Profile> profiles,
                                   const Profile* joined);

/// The quietest of channels 1, 6 and 11. They are lawful in every country, and so before one has been set.
int quietest_channel(std::span<const AccessPoint> in_range);

/// Why an attempt to join has failed, if these changes of its radio show that it has. `points` are the network's.
std::optional<Attempt::State> failure_in(std::span<const StateChange> changes, std::span<const AccessPoint> points);

}  // namespace baize::network
