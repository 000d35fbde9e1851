#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "core/bell.hpp"
#include "network/status.hpp"

namespace baize::network {

/// What the table has asked for.
struct Wishes {
  bool searching = false;
  std::optional<HotspotRequest> hotspot;
  unsigned attempt = 0;  ///< counts each that is begun or dismissed, so that a late result is not taken for the next's
  // The manager's thread takes these away.
  std::optional<JoinRequest> join;
  std::set<std::string> to_forget;
  bool renew_password = false;
};

/// All that the loop's thread and the manager's thread share.
class Mailbox {
 public:
  struct Contents {
    Wishes wishes;
    std::optional<HotspotRequest> last_asked;  ///< still that, when the hotspot has given way to a network
    Status status;
  };

  /// Calls `action` with the contents, under a lock. Never call D-Bus from it.
  template <typename Action>
  auto with(Action&& action) {
    const std::scoped_lock lock(mutex_);
    return std::forward<Action>(action)(contents_);
  }

  const Bell& bell() const { return bell_; }

 private:
  std::mutex mutex_;
  Contents contents_;
  Bell bell_;
};

}  // namespace baize::network
