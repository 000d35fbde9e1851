#include "app/club/bookkeeper.hpp"

#include <utility>

#include "club/books.hpp"
#include "club/events/events.hpp"
#include "club/people/preferences.hpp"

namespace baize::app {

bool Bookkeeper::Sources::operator==(const Sources& other) const {
  return preferences == other.preferences &&
         (events == other.events || (events && other.events && events->corrections() == other.events->corrections()));
}

void Bookkeeper::count(journal::Archive archive, Sources sources) {
  // A job's captures last as long as its future, which is the caller's to drop.
  making_ = worker_.run([held = std::move(archive), known = std::move(sources)]() mutable {
    journal::Results results = journal::results_in(std::exchange(held, {}));
    if (known.events) results = corrected(std::move(results), known.events->corrections());
    if (known.preferences) {
      for (std::string& name : known.preferences->names()) results.earlier.push_back({std::move(name)});
    }
    return std::make_shared<const club::Books>(results);
  });
}

std::shared_ptr<const club::Books> Bookkeeper::poll() {
  for (std::shared_ptr<const club::Books>& books : lent_) {
    if (books.use_count() == 1) worker_.run([last = std::move(books)]() mutable { last.reset(); });
  }
  std::erase(lent_, nullptr);
  if (!is_ready(making_)) return nullptr;
  return lent_.emplace_back(making_.get());
}

}  // namespace baize::app
