#pragma once

#include <future>
#include <memory>
#include <vector>

#include "core/worker.hpp"
#include "journal/archive.hpp"

namespace baize::club {
struct Books;
class Events;
class Preferences;
}  // namespace baize::club

namespace baize::app {

/// Makes the club's books on a thread of its own, so that neither a frame nor the saving of a shot waits for them.
class Bookkeeper {
 public:
  /// What the books are made from besides the saved games. Either may be null.
  struct Sources {
    std::shared_ptr<const club::Preferences> preferences;  ///< whoever has any is in the books, even with no game
    std::shared_ptr<const club::Events> events;            ///< for their corrections

    /// Whether they make the same books, as they do across most changes to an event.
    bool operator==(const Sources& other) const;
  };

  bool busy() const { return making_.valid(); }
  /// Only while it is not busy.
  void count(journal::Archive archive, Sources sources);
  /// The books, once, when they are ready; otherwise null. Throws what making them threw.
  std::shared_ptr<const club::Books> poll();

 private:
  Worker worker_;
  std::future<std::shared_ptr<const club::Books>> making_;
  std::vector<std::shared_ptr<const club::Books>> lent_;  ///< so that the worker is the one to free them
};

}  // namespace baize::app
