#include "app/play/write_queue.hpp"

#include <algorithm>
#include <utility>

namespace baize::app {

WriteQueue::~WriteQueue() {
  if (waiting_.empty()) return;
  worker_.run([waiting = std::move(waiting_), attempt = std::move(attempt_)]() mutable {
    if (attempt.valid()) {
      attempt.get();
      waiting.pop_front();
    }
    for (const Write& write : waiting) write.perform();
  });
}

void WriteQueue::push(Write write, double now) {
  bytes_ += write.bytes;
  waiting_.push_back(std::move(write));
  while (bytes_ > most_bytes && waiting_.size() > 2) make_room();
  retry(now);
}

/// The first may be under way, and stays.
void WriteQueue::make_room() {
  const auto is_made_up_for = [&](const auto write) {
    return !write->subject.empty() &&
           std::ranges::find(write + 1, waiting_.end(), write->subject, &Write::subject) != waiting_.end();
  };
  auto doomed = waiting_.begin() + 1;
  while (doomed != waiting_.end() && !is_made_up_for(doomed)) ++doomed;
  if (doomed == waiting_.end()) doomed = waiting_.begin() + 1;
  bytes_ -= doomed->bytes;
  waiting_.erase(doomed);
}

void WriteQueue::retry(double now) {
  if (attempt_.valid() || waiting_.empty()) return;
  attempt_ = worker_.run(waiting_.front().perform);
  tried_at_ = now;
}

void WriteQueue::poll(double now) {
  if (!attempt_.valid() && now - tried_at_ >= retry_seconds) return retry(now);
  if (!is_ready(attempt_)) return;
  try {
    std::exchange(attempt_, {}).get();
  } catch (const std::exception& error) {
    fault_ = error.what();
    return;
  }
  bytes_ -= waiting_.front().bytes;
  waiting_.pop_front();
  if (waiting_.empty()) fault_.clear();
  retry(now);
}

}  // namespace baize::app
