#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "dbus/bus.hpp"
#include "network/nm/settings.hpp"
#include "network/snapshot.hpp"

namespace baize::network {

/// NetworkManager's answer to a request to use a profile.
struct Started {
  enum class Outcome { accepted, not_permitted, refused };

  Outcome outcome = Outcome::refused;
  std::string profile;
  std::string activation;
};

/// Every call to NetworkManager, on a connection of its own. Each waits for its reply, and throws sdbus::Error if the
/// bus is lost or `stop` is requested.
class Daemon {
 public:
  explicit Daemon(std::stop_token stop);

  /// Whether it is running. All else is addressed to the one that this found, and never to its successor.
  bool find();
  bool has_left() const { return left_; }
  /// A number that differs each time it is started.
  unsigned run() const;

  /// Until it says something, `bell` is readable or the time is up.
  void wait(int bell, int timeout_ms) { bus_.process(bell, timeout_ms); }
  /// Whether `look` may show something new.
  bool has_news() const { return news_; }
  Snapshot look();
  /// Of one radio, since `forget_changes`.
  std::vector<StateChange> changes(const std::string& radio) const;
  void forget_changes(const std::string& radio);
  bool may_host() const { return may("wifi.share.protected"); }

  /// The next look asks polkit again.
  void doubt_permissions() { permissions_stale_ = news_ = true; }

  void switch_on();
  void scan(const std::string& radio);

  /// The new profile is never written, and is deleted when it is no longer in use.
  Started try_out(const Settings& settings, const std::string& radio);
  /// Likewise, and it ends when this leaves the bus, however that comes about.
  Started hold(const Settings& settings, const std::string& radio);
  Started activate(const std::string& profile, const std::string& radio);
  void deactivate(const std::string& activation);

  /// Without its password. Empty if it has gone, or is another user's.
  Settings settings_of(const std::string& profile);
  /// Writes a profile that was tried out to disk, with these settings.
  bool keep(const std::string& profile, Settings settings);
  void remove(const std::string& profile);

 private:
  template <typename... Results, typename... Arguments>
  dbus::Reply<Results...> ask(const std::string& path, const char* interface, const char* method,
                              const Arguments&... arguments) {
    return dbus::ask<Results...>(bus_, stop_, {bus_, owner_, path}, interface, method, arguments...);
  }

  void listen();
  Started add(const Settings& settings, const std::string& radio, const std::string& binding);
  bool may(const std::string& action) const;
  std::vector<Profile> profiles_among(const dbus::Objects& objects);

  std::stop_token stop_;
  std::string owner_;
  bool left_ = false;
  bool news_ = true;
  bool permissions_stale_ = true;
  bool profiles_stale_ = false;
  std::map<std::string, std::string> permissions_;
  std::map<std::string, std::optional<Profile>> profiles_;
  std::vector<StateChange> changes_;
  dbus::Bus bus_;
};

}  // namespace baize::network
