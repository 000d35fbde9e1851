#include "app/play/write_queue.hpp"

#include <atomic>
#include <stdexcept>
#include <vector>

#include <gmock/gmock.h>

namespace baize::app {
namespace write_queue_test {

using testing::ElementsAre;

class Writes : public testing::Test {
 protected:
  void push(int number, std::size_t bytes = 1, std::string subject = "") {
    const auto write = [this, number] {
      if (full) throw std::runtime_error("full");
      written.push_back(number);
    };
    queue->push({write, bytes, std::move(subject)}, 0);
    settle(0);
  }
  void settle(double now) {
    do {
      queue->poll(now);
    } while (queue->writing_since());
  }

  std::atomic<bool> full = true;
  std::vector<int> written;
  Worker worker;
  std::optional<WriteQueue> queue{worker};
};

TEST_F(Writes, AreTriedAgainInOrderAndTheFaultStandsUntilAllAreMade) {
  for (const int number : {1, 2, 3}) push(number);
  full = false;
  settle(WriteQueue::retry_seconds - 0.1);
  EXPECT_EQ(queue->fault(), "full");
  settle(WriteQueue::retry_seconds);
  EXPECT_THAT(written, ElementsAre(1, 2, 3));
  EXPECT_EQ(queue->fault(), "");
}

TEST_F(Writes, HaveALastTryAtTheEnd) {
  for (const int number : {1, 2}) push(number);
  full = false;
  queue.reset();
  worker.run([] {}).wait();
  EXPECT_THAT(written, ElementsAre(1, 2));
}

TEST_F(Writes, BeyondTheBoundThoseThatLaterOnesMakeUpForGoFirst) {
  constexpr std::size_t fifth = WriteQueue::most_bytes / 5;
  for (int number = 0; const char* game : {"", "a", "a", "a", "", "b", "b", "b"}) push(++number, fifth, game);
  full = false;
  settle(WriteQueue::retry_seconds);
  EXPECT_THAT(written, ElementsAre(1, 4, 5, 7, 8));
}

}  // namespace write_queue_test
}  // namespace baize::app
