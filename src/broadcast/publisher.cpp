#include "broadcast/publisher.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace baize::broadcast {

void Publisher::publish(const Message& message) {
  const Line line{message.type(), message.delivery(), message.line(next_seq_++), message.shots()};
  for (Sink* sink : sinks_) sink->send(line);
}

void Publisher::keep_alive(double now) {
  constexpr double silence_seconds = 3;
  if (std::exchange(quiet_seq_, next_seq_) != next_seq_) quiet_since_ = now;
  if (now - quiet_since_ >= silence_seconds) publish({"beat", Delivery::newest, nlohmann::json::object()});
}

}  // namespace baize::broadcast
