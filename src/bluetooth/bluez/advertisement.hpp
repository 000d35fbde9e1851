#pragma once

#include <optional>
#include <string>

#include "bluetooth/bluez/bus.hpp"
#include "bluetooth/status.hpp"

namespace baize::bluetooth {

/// Keeps the table's service advertised on one adapter.
class Advertisement {
 public:
  Advertisement(Bus& bus, const std::string& daemon, const std::string& adapter_path);

  /// Asks for it to be registered afresh. A connection ends advertising, though BlueZ goes on counting it as active.
  void renew() { wanted_ = true; }
  /// Does what is due. A refusal is tried again after a while.
  void advance(double now);

  /// Whether BlueZ took it the last time.
  bool accepted() const { return accepted_; }
  /// Why not, in its words and in ours.
  const Failure& failure() const { return failure_; }
  std::optional<Obstacle> obstacle() const;

 private:
  void offer();

  Local object_;
  Remote adapter_;
  bool wanted_ = true;
  bool busy_ = false;
  bool accepted_ = false;
  Failure failure_;
  double retry_at_ = 0;
};

}  // namespace baize::bluetooth
