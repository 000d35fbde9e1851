#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "broadcast/message.hpp"

namespace baize::broadcast {

/// Thins something that changes all the time, such as an aim, so that it never fills the slowest link. The last value
/// is always sent in the end.
class Pacer {
 public:
  static constexpr double least_seconds = 0.2;
  static constexpr double most_bytes_a_second = 600;

  void offer(Message message) { waiting_ = std::move(message); }
  /// The viewers have dropped what they were sent, as they do on a state.
  void forget() {
    waiting_.reset();
    sent_.clear();
  }

  std::optional<Message> due(double now) {
    if (waiting_ && waiting_->body() == sent_) waiting_.reset();
    if (!waiting_ || now < next_at_) return std::nullopt;
    sent_ = waiting_->body();
    next_at_ = now + std::max(least_seconds, static_cast<double>(sent_.size()) / most_bytes_a_second);
    return std::exchange(waiting_, std::nullopt);
  }

 private:
  std::optional<Message> waiting_;
  std::string sent_;
  double next_at_ = 0;
};

}  // namespace baize::broadcast
