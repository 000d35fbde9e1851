#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "bluetooth/bluez/advertisement.hpp"
#include "bluetooth/bluez/agent.hpp"
#include "bluetooth/bluez/bonds.hpp"
#include "bluetooth/bluez/bus.hpp"
#include "bluetooth/bluez/service.hpp"
#include "bluetooth/mailbox.hpp"

namespace baize::bluetooth {

/// One stay on the system bus, with one run of bluetoothd and one adapter. It waits for each to come:
///
///     find the daemon -> find the adapter -> register the agent and the service -> advertise and serve
///
/// and is over when either goes or BlueZ refuses. Throws sdbus::Error if the bus is missing or lost.
class Session {
 public:
  Session(Options options, Mailbox& mailbox);

  /// Returns when the session is over, or on request.
  void run(const std::stop_token& stop);

 private:
  void daemon_changed(const std::string& owner);
  void watch_daemon();
  void look_for_adapter();
  void choose_adapter(const Objects& objects);
  void enrol();
  /// A reply's handler that goes on with `next`, or ends the session with the phrase `refusal`.
  std::function<void(const Failure&)> unless_refused(std::string_view refusal, std::function<void()> next);

  void object_changed(const std::string& path, const std::string& interface, const Properties& properties);
  void object_removed(const std::string& path, const std::vector<std::string>& interfaces);
  void device_left(const std::string& path);

  void serve(double now);
  void relay(double now);
  void keep_bonds();
  void report_absence();
  void report_adapter();
  /// `words` is a phrase with one field.
  void report(Status::Kind kind, std::string_view words, const std::string& argument);

  Options options_;
  Mailbox& mailbox_;
  Bus bus_;
  Remote bus_driver_;
  Service service_;

  std::string daemon_;  ///< its unique name: a call to "org.bluez" would start a daemon that the owner has stopped
  bool daemon_absent_ = false;  ///< the bus has said so
  std::optional<Remote> root_;
  std::optional<Remote> agent_manager_;
  std::optional<Agent> agent_;

  std::string adapter_path_;
  std::optional<Remote> adapter_;
  std::optional<Advertisement> advertisement_;  ///< once the service is registered
  Bonds bonds_;
  bool powered_ = false;
  std::size_t phones_ = 0;
  bool over_ = false;
};

}  // namespace baize::bluetooth
