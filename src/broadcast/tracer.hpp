#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "broadcast/message.hpp"
#include "broadcast/path.hpp"
#include "broadcast/wire_leg.hpp"

namespace baize::broadcast {

/// Sends motion that cannot be known ahead, since people take a hand in it, as `frame` messages. A body gets a new leg
/// whenever its last has strayed too far from it.
class Tracer {
 public:
  explicit Tracer(double tolerance_m) : tolerance_m_(tolerance_m) {}

  /// Takes how a body is moving at `motion.start`. Give each at every step; one that has never moved is left out.
  void see(const std::string& id, const Leg& motion);

  /// The frame to publish now, if any.
  std::optional<Message> due(double shot_time);
  /// All that is still unsent, when the motion is over.
  Message last_frame(double shot_time);

  /// Every leg so far, as the phones have it.
  std::vector<Path> paths() const;

 private:
  struct Body {
    std::vector<WireLeg> legs;
    std::size_t sent = 0;
    double sent_at = 0;
  };

  double tolerance_m_;
  std::map<std::string, Body> bodies_;
  double next_frame_at_ = 0;
};

}  // namespace baize::broadcast
