#include "games/rally/wording.hpp"

#include <array>

#include "core/decimal.hpp"
#include "core/language.hpp"

namespace baize::games::rally {

std::string time_in_words(int ms) { return tr("{} s", decimal(ms / 1000.0, 2)); }

std::string place_in_words(int place) {
  static constexpr std::array places{phrase("1st"), phrase("2nd"), phrase("3rd"), phrase("4th")};
  return std::string(translated(places.at(place)));
}

std::string progress_of(const Record& record, int car) {
  const Splits& splits = record.splits.at(car);
  if (splits.laps() == record.laps) return time_in_words(splits.ms.back());
  return record.over ? tr("Did not finish") : tr("Lap {} of {}", splits.laps() + 1, record.laps);
}

std::string course_title(std::size_t course) {
  static constexpr std::array titles{phrase("Classic"), phrase("Figure of eight"), phrase("Switchback")};
  return std::string(translated(titles.at(course)));
}

std::string headline_of(const Record& record) {
  const int leader = running_order(record.splits).front();
  const std::string name = record.players.at(leader).label();
  if (record.winner()) return record.cars() > 1 ? tr("{} wins", name) : tr("{} has finished", name);
  if (record.over) return tr("Nobody finished");
  if (record.splits.at(leader).gates() == 0) return tr("The race is on");
  if (record.cars() == 1) return progress_of(record, leader);
  return tr("{} leads on lap {} of {}", name, record.splits.at(leader).laps() + 1, record.laps);
}

}  // namespace baize::games::rally
