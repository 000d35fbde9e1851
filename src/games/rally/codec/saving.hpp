#pragma once

#include <memory>

#include "games/api/game_files.hpp"
#include "games/rally/record.hpp"
#include "games/rally/rules/course.hpp"
#include "journal/entry.hpp"

// What is kept of rally. The readers throw InputError.
namespace baize::games::rally {

/// Of a race that is over.
journal::Entry entry_of(const Record& record);
Record record_in(const journal::Entry& entry);

/// The quickest lap that a person has driven on each of this table's courses.
class LapRecord {
 public:
  explicit LapRecord(std::shared_ptr<GameFiles> files) : files_(std::move(files)) {}

  /// If this throws, the file is left alone from then on.
  void read();
  const std::optional<int>& ms(std::size_t course) const { return ms_.at(course); }
  /// True if that lap is a new record, which is then saved.
  bool offer(std::size_t course, int ms);

 private:
  std::shared_ptr<GameFiles> files_;
  std::array<std::optional<int>, course_names.size()> ms_;
};

}  // namespace baize::games::rally
