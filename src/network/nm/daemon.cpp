#include "network/nm/daemon.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <ctime>
#include <iterator>
#include <utility>

#include "core/clock.hpp"

namespace baize::network {
namespace {

using dbus::Objects;
using dbus::Properties;
using sdbus::ObjectPath;

constexpr const char* manager_name = "org.freedesktop.NetworkManager";
constexpr const char* manager_path = "/org/freedesktop/NetworkManager";
constexpr const char* manager_interface = manager_name;
constexpr const char* device_interface = "org.freedesktop.NetworkManager.Device";
constexpr const char* wireless_interface = "org.freedesktop.NetworkManager.Device.Wireless";
constexpr const char* access_point_interface = "org.freedesktop.NetworkManager.AccessPoint";
constexpr const char* activation_interface = "org.freedesktop.NetworkManager.Connection.Active";
constexpr const char* profile_interface = "org.freedesktop.NetworkManager.Settings.Connection";

// From nm-dbus-interface.h.
constexpr std::uint32_t mode_infrastructure = 2;
constexpr std::uint32_t mode_access_point = 3;
constexpr std::uint32_t capable_of_access_point = 0x40;
constexpr std::uint32_t flag_privacy = 0x1;
constexpr std::uint32_t flag_volatile = 0x4;
constexpr std::uint32_t update_to_disk = 0x1;
constexpr std::uint32_t activation_complete = 2;

template <typename T>
T value_of(const Properties& properties, const std::string& name) {
  return dbus::find<T>(properties, name).value_or(T{});
}

/// Empty if there is no such object, or it has no such interface.
const Properties& properties_of(const Objects& objects, const std::string& path, const char* interface) {
  static const Properties none;
  const auto object = objects.find(ObjectPath(path));
  if (object == objects.end()) return none;
  const auto found = object->second.find(interface);
  return found != object->second.end() ? found->second : none;
}

std::vector<AccessPoint> access_points(const Objects& objects, const Properties& wireless) {
  timespec now{};
  ::clock_gettime(CLOCK_BOOTTIME, &now);
  std::vector<AccessPoint> points;
  for (const ObjectPath& path : value_of<std::vector<ObjectPath>>(wireless, "AccessPoints")) {
    const Properties& point = properties_of(objects, path, access_point_interface);
    // One that was never seen is NetworkManager's own stand-in for a network that it is looking for.
    const auto seen_at = value_of<std::int32_t>(point, "LastSeen");
    if (value_of<std::uint32_t>(point, "Mode") != mode_infrastructure || seen_at < 0) continue;
    const auto ssid = value_of<std::vector<std::uint8_t>>(point, "Ssid");
    points.push_back(
        {.ssid = {ssid.begin(), ssid.end()},
         .privacy = (value_of<std::uint32_t>(point, "Flags") & flag_privacy) != 0,
         .key_management = value_of<std::uint32_t>(point, "WpaFlags") | value_of<std::uint32_t>(point, "RsnFlags"),
         .strength = value_of<std::uint8_t>(point, "Strength"),
         .frequency_mhz = static_cast<int>(value_of<std::uint32_t>(point, "Frequency")),
         .silent_s = static_cast<int>(now.tv_sec - seen_at)});
  }
  return points;
}

std::vector<Radio> radios_among(const Objects& objects) {
  std::vector<Radio> radios;
  for (const auto& [path, interfaces] : objects) {
    const Properties& device = properties_of(objects, path, device_interface);
    const Properties& wireless = properties_of(objects, path, wireless_interface);
    if (wireless.empty() || !value_of<bool>(device, "Managed")) continue;
    const auto state = static_cast<DeviceState>(value_of<std::uint32_t>(device, "State"));
    radios.push_back(
        {.path = path,
         .interface = value_of<std::string>(device, "Interface"),
         .hardware_address = value_of<std::string>(wireless, "PermHwAddress"),
         .state = state,
         .can_host = (value_of<std::uint32_t>(wireless, "WirelessCapabilities") & capable_of_access_point) != 0,
         .hosting = value_of<std::uint32_t>(wireless, "Mode") == mode_access_point && state > DeviceState::disconnected,
         .last_scan = value_of<std::int64_t>(wireless, "LastScan"),
         .activation = value_of<ObjectPath>(device, "ActiveConnection"),
         .in_range = access_points(objects, wireless)});
  }
  std::ranges::sort(radios, {}, &Radio::interface);
  return radios;
}

std::map<std::string, Activation> activations_among(const Objects& objects) {
  std::map<std::string, Activation> activations;
  for (const auto& [path, interfaces] : objects) {
    const Properties& activation = properties_of(objects, path, activation_interface);
    const auto state = value_of<std::uint32_t>(activation, "State");
    if (activation.empty() || state > activation_complete) continue;
    activations[path] = {value_of<ObjectPath>(activation, "Connection"), state == activation_complete};
  }
  return activations;
}

Started::Outcome outcome_of(const dbus::Failure& failure) {
  if (!failure) return Started::Outcome::accepted;
  return failure->getName().ends_with("Denied") ? Started::Outcome::not_permitted : Started::Outcome::refused;
}

}  // namespace

Daemon::Daemon(std::stop_token stop) : stop_(std::move(stop)) {
  bus_.watch(
      std::string("type='signal',sender='org.freedesktop.DBus',member='NameOwnerChanged',arg0='") + manager_name + "'",
      [this](sdbus::Message& signal) {
        std::string name;
        std::string former;
        signal >> name >> former;
        left_ = left_ || (!owner_.empty() && former == owner_);
        news_ = true;
      });
}

bool Daemon::find() {
  news_ = false;
  owner_ = dbus::owner_of(bus_, stop_, manager_name).value_or("");
  if (owner_.empty()) return false;
  listen();
  news_ = true;
  return true;
}

void Daemon::listen() {
  const std::string from = "type='signal',sender='" + owner_ + "'";
  bus_.watch(from, [this](sdbus::Message& /*signal*/) { news_ = true; });
  bus_.watch(from + ",member='CheckPermissions'", [this](sdbus::Message& /*signal*/) { permissions_stale_ = true; });
  bus_.watch(from + ",member='Updated'", [this](sdbus::Message& /*signal*/) { profiles_stale_ = true; });
  bus_.watch(from + ",member='StateChanged',interface='" + device_interface + "'", [this](sdbus::Message& signal) {
    constexpr std::size_t most_changes = 200;  // an attempt makes about ten
    std::uint32_t state = 0;
    std::uint32_t former = 0;
    std::uint32_t reason = 0;
    signal >> state >> former >> reason;
    if (changes_.size() == most_changes) changes_.erase(changes_.begin());
    changes_.push_back(
        {signal.getPath(), static_cast<DeviceState>(state), static_cast<StateReason>(reason), monotonic_seconds()});
  });
}

unsigned Daemon::run() const {
  // The bus names its clients ":1.1", ":1.2" and so on.
  return static_cast<unsigned>(std::strtoul(owner_.substr(owner_.rfind('.') + 1).c_str(), nullptr, 10));
}

Snapshot Daemon::look() {
  news_ = false;
  if (std::exchange(permissions_stale_, false)) {
    const auto reply = ask<std::map<std::string, std::string>>(manager_path, manager_interface, "GetPermissions");
    if (reply.failure) throw sdbus::Error(*reply.failure);
    permissions_ = std::get<0>(reply.results);
  }
  const auto reply = ask<Objects>("/org/freedesktop", dbus::object_manager_interface, "GetManagedObjects");
  if (reply.failure) throw sdbus::Error(*reply.failure);
  const Objects& objects = std::get<0>(reply.results);
  const Properties& manager = properties_of(objects, manager_path, manager_interface);
  return {.permitted = may("network-control") && may("settings.modify.system"),
          .switched_on = value_of<bool>(manager, "WirelessEnabled"),
          .blocked = !dbus::find<bool>(manager, "WirelessHardwareEnabled").value_or(true),
          .radios = radios_among(objects),
          .profiles = profiles_among(objects),
          .activations = activations_among(objects)};
}

/// The answer "auth" is no use at a table: polkit would ask for a password on a desktop that nobody sees.
bool Daemon::may(const std::string& action) const {
  const auto answer = permissions_.find(manager_name + ("." + action));
  return answer != permissions_.end() && answer->second == "yes";
}

std::vector<Profile> Daemon::profiles_among(const Objects& objects) {
  if (std::exchange(profiles_stale_, false)) profiles_.clear();
  std::erase_if(profiles_, [&](const auto& each) { return !objects.contains(ObjectPath(each.first)); });
  std::vector<Profile> profiles;
  for (const auto& [path, interfaces] : objects) {
    if (!interfaces.contains(profile_interface)) continue;
    if (!profiles_.contains(path)) profiles_[path] = profile_in(settings_of(path));
    if (const std::optional<Profile>& known = profiles_[path]) {
      const auto flags = value_of<std::uint32_t>(interfaces.at(profile_interface), "Flags");
      profiles.push_back({path, known->ssid, known->security, (flags & flag_volatile) == 0});
    }
  }
  return profiles;
}

std::vector<StateChange> Daemon::changes(const std::string& radio) const {
  std::vector<StateChange> its;
  std::ranges::copy_if(changes_, std::back_inserter(its), [&](const StateChange& each) { return each.radio == radio; });
  return its;
}

void Daemon::forget_changes(const std::string& radio) {
  std::erase_if(changes_, [&](const StateChange& each) { return each.radio == radio; });
}

void Daemon::switch_on() {
  ask(manager_path, dbus::properties_interface, "Set", std::string(manager_interface), std::string("WirelessEnabled"),
      sdbus::Variant(true));
}

void Daemon::scan(const std::string& radio) { ask(radio, wireless_interface, "RequestScan", Properties{}); }

Started Daemon::add(const Settings& settings, const std::string& radio, const std::string& binding) {
  const Properties options{{"persist", sdbus::Variant(std::string("volatile"))},
                           {"bind-activation", sdbus::Variant(binding)}};
  const auto [failure, paths] =
      ask<ObjectPath, ObjectPath>(manager_path, manager_interface, "AddAndActivateConnection2", settings,
                                  ObjectPath(radio), ObjectPath("/"), options);
  news_ = true;
  return {outcome_of(failure), std::get<0>(paths), std::get<1>(paths)};
}

Started Daemon::try_out(const Settings& settings, const std::string& radio) { return add(settings, radio, "none"); }

Started Daemon::hold(const Settings& settings, const std::string& radio) { return add(settings, radio, "dbus-client"); }

Started Daemon::activate(const std::string& profile, const std::string& radio) {
  const auto [failure, paths] = ask<ObjectPath>(manager_path, manager_interface, "ActivateConnection",
                                                ObjectPath(profile), ObjectPath(radio), ObjectPath("/"));
  news_ = true;
  return {outcome_of(failure), profile, std::get<0>(paths)};
}

void Daemon::deactivate(const std::string& activation) {
  ask(manager_path, manager_interface, "DeactivateConnection", ObjectPath(activation));
}

Settings Daemon::settings_of(const std::string& profile) {
  return std::get<0>(ask<Settings>(profile, profile_interface, "GetSettings").results);
}

bool Daemon::keep(const std::string& profile, Settings settings) {
  settings["connection"]["uuid"] = sdbus::Variant(value_of<std::string>(settings_of(profile)["connection"], "uuid"));
  return !ask(profile, profile_interface, "Update2", settings, update_to_disk, Properties{}).failure;
}

void Daemon::remove(const std::string& profile) { ask(profile, profile_interface, "Delete"); }

}  // namespace baize::network
