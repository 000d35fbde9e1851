#include "games/rally/view/scores.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "games/rally/look/toys.hpp"
#include "games/rally/wording.hpp"

namespace baize::games::rally {

Score score_of(const Record& record) {
  const std::vector<int> order = running_order(record.splits);
  const Splits& leader = record.splits.at(order.front());
  Score score{.caption = record.over ? course_title(record.course)
                                     : tr("Lap {} of {}", std::min(leader.laps() + 1, record.laps), record.laps)};
  for (int car = 0; car < record.cars(); ++car) {
    const auto place = static_cast<int>(std::ranges::find(order, car) - order.begin());
    const bool is_placed = record.cars() > 1 && leader.gates() > 0;
    score.sides.push_back({.name = record.players[car].label(),
                           .colour = car_colours.at(car),
                           .score = is_placed ? place_in_words(place) : "",
                           .to_play = is_placed && place == 0 && !record.over,
                           .detail = tr("Car {}", car + 1)});
  }
  return score;
}

Result result_of(const Record& record) {
  const Score by_car = score_of(record);
  Result result{.headline = headline_of(record),
                .score = {.caption = by_car.caption},
                .figures = {{tr("Race time")}, {tr("Best lap")}}};
  if (record.winner()) result.winner = 0;
  for (const int car : running_order(record.splits)) {
    const std::optional<int> best = record.splits[car].best_lap();
    result.score.sides.push_back(by_car.sides.at(car));
    result.figures[0].values.push_back(progress_of(record, car));
    result.figures[1].values.push_back(best ? time_in_words(*best) : "–");
  }
  return result;
}

}  // namespace baize::games::rally
