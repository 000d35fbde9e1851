#pragma once

#include <span>
#include <utility>
#include <vector>

#include "broadcast/frame_stream.hpp"
#include "games/api/outbox.hpp"

namespace baize::games {

/// The plainest shot, for a game that counts the seconds since the strike and gives those as `now`.
struct TimedShot {
  std::vector<sound::Knock> sounds;
  double seconds = 0;

  const std::vector<sound::Knock>& knocks() const { return sounds; }
  static double shot_time(double now) { return now; }
  bool over(double now) const { return now >= seconds; }
};

/// A solved shot, or its replay, being played out to the speakers and the phones. A `Shot` has `knocks()`,
/// `shot_time(now)` and `over(now)`, and its owner draws it.
template <typename Shot>
class ShotPlayer {
 public:
  /// Gives out all of its sounds, each for its own time. The outbox must outlive it.
  ShotPlayer(Shot shot, Outbox& outbox) : shot_(std::move(shot)), outbox_(&outbox) { outbox.play(shot_.knocks()); }

  /// Phones are to follow these paths. They are not shown a replay.
  void stream(std::span<const broadcast::Path> paths) { frames_ = broadcast::FrameStream(paths); }
  /// Sends the frame that is due, if any. True once the shot is over.
  bool advance(double now) {
    if (auto frame = frames_.due(shot_.shot_time(now))) outbox_->send(*std::move(frame));
    return shot_.over(now);
  }

  const Shot& shot() const { return shot_; }

 private:
  Shot shot_;
  Outbox* outbox_;
  broadcast::FrameStream frames_;
};

}  // namespace baize::games
