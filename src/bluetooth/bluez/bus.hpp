#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "bluetooth/bluez/sdbus_versions.hpp"

// Every call to sdbus-c++ is made here, and the rest of the link uses only its value types.

namespace baize::bluetooth {

using Properties = std::map<std::string, sdbus::Variant>;
using Interfaces = std::map<std::string, Properties>;
using Objects = std::map<sdbus::ObjectPath, Interfaces>;
using Failure = std::optional<sdbus::Error>;

constexpr const char* bus_driver = "org.freedesktop.DBus";
constexpr const char* properties_interface = "org.freedesktop.DBus.Properties";
constexpr const char* object_manager_interface = "org.freedesktop.DBus.ObjectManager";
constexpr const char* adapter_interface = "org.bluez.Adapter1";
constexpr const char* gatt_interface = "org.bluez.GattManager1";
constexpr const char* advertising_interface = "org.bluez.LEAdvertisingManager1";
constexpr const char* device_interface = "org.bluez.Device1";

/// A property, if it is there and of this type.
template <typename T>
std::optional<T> find(const Properties& properties, const std::string& name) {
  const auto found = properties.find(name);
  if (found == properties.end() || !found->second.containsValueOfType<T>()) return std::nullopt;
  return found->second.get<T>();
}

/// A connection to the system bus. Every handler runs inside `process`. Throws sdbus::Error when the bus is lost.
class Bus {
 public:
  Bus();

  /// Listens to the signals that a D-Bus match rule picks.
  void watch(const std::string& rule, std::function<void(sdbus::Message&)> handler);
  /// Answers GetManagedObjects for everything under `path`.
  void manage(const std::string& path);

  /// Waits until the bus has something, `other_fd` is readable or the time is up, and handles what came.
  void process(int other_fd, int timeout_ms);

  sdbus::IConnection& connection() { return *connection_; }

 private:
  std::unique_ptr<sdbus::IConnection> connection_;
  std::vector<sdbus::Slot> watches_;
};

/// Someone else's object. No call waits for its reply, and replies are forgotten once this is destroyed.
class Remote {
 public:
  Remote(Bus& bus, const std::string& owner, const std::string& path)
      : proxy_(sdbus::createProxy(bus.connection(), versions::ServiceName(owner), sdbus::ObjectPath(path))) {}

  /// `on_reply` takes a Failure and then the `Results`.
  template <typename... Results, typename Handler, typename... Arguments>
  void call(const std::string& interface, const std::string& method, Handler on_reply, const Arguments&... arguments) {
    proxy_->callMethodAsync(method)
        .onInterface(interface)
        .withArguments(arguments...)
        .uponReplyInvoke([on_reply = std::move(on_reply)](versions::ReplyError error, const Results&... results) {
          on_reply(error ? Failure(*error) : std::nullopt, results...);
        });
  }

  /// Hangs up on the device that this is, and wants no reply.
  void disconnect() { proxy_->callMethod("Disconnect").onInterface(device_interface).dontExpectReply(); }

 private:
  std::unique_ptr<sdbus::IProxy> proxy_;
};

/// An object of ours, with one interface. Give it its members, then `publish` it.
class Local {
 public:
  Local(Bus& bus, const std::string& path, std::string interface)
      : object_(sdbus::createObject(bus.connection(), sdbus::ObjectPath(path))),
        interface_(std::move(interface)),
        members_(*object_, interface_) {}

  template <typename Handler>
  Local& method(const std::string& name, Handler handler) {
    members_.add_method(name, std::move(handler));
    return *this;
  }

  template <typename T>
  Local& constant(const std::string& name, T value) {
    members_.add_property(name, [value = std::move(value)] { return value; });
    return *this;
  }

  void publish() { members_.publish(); }

  /// Signals PropertiesChanged.
  void announce(const Properties& changed) {
    object_->emitSignal("PropertiesChanged")
        .onInterface(properties_interface)
        .withArguments(interface_, changed, std::vector<std::string>{});
  }

 private:
  std::unique_ptr<sdbus::IObject> object_;
  std::string interface_;
  versions::Members members_;
};

/// The error by which BlueZ is told no.
sdbus::Error rejection();

}  // namespace baize::bluetooth
