#pragma once

#include <string>
#include <vector>

#include "network/nm/daemon.hpp"

namespace baize::network {

/// One attempt to join a network. A new password goes into a new profile, which is written to disk, and takes the place
/// of the earlier ones, only once it has worked.
class Joining {
 public:
  /// `fallback` is the profile to go back to if it fails, or empty.
  Joining(JoinRequest request, std::string fallback, double now);

  /// Call it with each new snapshot, until it gives some other state than `joining`.
  Attempt::State advance(Daemon& daemon, const Snapshot& snapshot, double now);
  /// Undoes what it has begun.
  void abandon(Daemon& daemon);

  const std::string& fallback() const { return fallback_; }

 private:
  Attempt::State begin(Daemon& daemon, const Snapshot& snapshot);
  Attempt::State follow(Daemon& daemon, const Snapshot& snapshot);

  JoinRequest request_;
  std::string fallback_;
  double deadline_;
  std::string radio_;  ///< empty until it has begun
  Settings settings_;  ///< empty when a saved profile is used
  std::vector<std::string> earlier_;
  Started started_;
};

}  // namespace baize::network
