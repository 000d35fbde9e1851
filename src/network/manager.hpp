#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <thread>

#include "network/status.hpp"

namespace baize::network {

class Mailbox;

/// Joins Wi-Fi networks and raises the table's hotspot through NetworkManager, on a thread of its own. No call waits
/// or throws: whatever is missing shows in the status, and is taken up when it comes. Unasked, it changes nothing.
class Manager {
 public:
  /// The hotspot's password is kept in that file, so that phones still know it after a restart.
  explicit Manager(std::filesystem::path password_file);
  /// The hotspot ends with it. A joined network stays.
  ~Manager();

  Status status() const;

  /// While the list of networks is on show: turns the radio on, and keeps the list fresh. Only a change counts.
  void set_searching(bool searching);

  /// Takes the place of any attempt under way. `status().attempt` is this one as soon as the call returns.
  void join(JoinRequest request);
  /// Gives up the attempt if it is under way, and clears it from the status.
  void dismiss_attempt();
  /// Leaves the network if the table is on it, and deletes what is saved of it.
  void forget(const std::string& ssid);

  /// Nothing for off. Only a change counts. With one radio the hotspot pauses for an attempt to join, and if that
  /// succeeds it is off until it is asked for afresh: by nothing, and then a request.
  void set_hotspot(const std::optional<HotspotRequest>& request);
  /// Drops every guest, and the old password lets nobody in again.
  void renew_password();

 private:
  std::unique_ptr<Mailbox> mailbox_;
  std::jthread thread_;
};

}  // namespace baize::network
