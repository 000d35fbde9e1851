#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "broadcast/message.hpp"
#include "broadcast/path.hpp"
#include "broadcast/wire_leg.hpp"

namespace baize::broadcast {

/// Sends one shot as `frame` messages: each leg shortly before it starts, and each body's present leg again about once
/// a second, for a phone that missed it. Publish `strike` before the first frame, and `state` when the shot is over.
class FrameStream {
 public:
  /// No shot: nothing is ever due.
  FrameStream() = default;
  /// Bodies that never move are left out.
  explicit FrameStream(std::span<const Path> paths);

  /// The frame to publish now, if any. Call it as often as you like, with a time that never goes back.
  std::optional<Message> due(double shot_time);

 private:
  struct Body {
    std::string id;
    std::vector<WireLeg> legs;
    std::size_t sent = 0;  ///< how many of the legs have been sent
    int sent_at_ms = 0;
  };

  std::vector<Body> bodies_;
  int next_frame_ms_ = 0;
  int end_ms_ = 0;
};

}  // namespace baize::broadcast
