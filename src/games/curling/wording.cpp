#include "games/curling/wording.hpp"

#include <algorithm>

#include "core/language.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::curling {

std::optional<int> leader_of(std::span<const Measure> measures) {
  return !measures.empty() && measures.front().counts ? std::optional(measures.front().stone.team) : std::nullopt;
}

std::string standing_of(const Match& match, int team) {
  const int points = match.score().at(team);
  if (match.end_is_over()) return tr("points: {}", points);
  return match.hammer == team ? tr("points: {}, stones: {}, hammer", points, match.stones_left(team))
                              : tr("points: {}, stones: {}", points, match.stones_left(team));
}

std::string ruling_in_words(const Record& record) {
  static constexpr std::array<std::string_view, 5> calls{
      "", phrase("Short of the hog line, so it is out."), phrase("Through the back line, so it is out."),
      phrase("It touched a side line, so it is out."),
      phrase("A guard may not be taken out so early: the stones go back.")};
  if (!record.last || record.match.thrown == 0) return "";
  const int taken = record.last->taken_out;
  const bool plain_miss = taken == 0 && record.last->call != Call::none;
  return joined({plain_miss ? std::string(translated(calls.at(static_cast<std::size_t>(record.last->call)))) : "",
                 taken == 1 ? tr("A takeout.") : "", taken > 1 ? tr("{} stones taken out!", taken) : "",
                 record.match.end_is_over() ? end_in_words(record) : ""});
}

std::string end_in_words(const Record& record) {
  const auto [first, second] = record.match.ends.back();
  if (first == second) return tr("A blank end: the hammer stays.");
  return tr("{} scores {}.", record.players.at(first > second ? 0 : 1).label(), std::max(first, second));
}

std::string lie_in_words(const Record& record) {
  const std::vector<Measure> measures = measure(record.match.sheet, record.match.stones);
  const std::optional<int> leader = leader_of(measures);
  if (!leader) return tr("Nobody lies shot");
  return tr("{} lies {}", record.players.at(*leader).label(), std::ranges::count_if(measures, &Measure::counts));
}

std::string label_of(Handle handle) {
  static constexpr std::array labels{phrase("Straight"), phrase("Curl left"), phrase("Curl right"),
                                     phrase("S: left, right"), phrase("S: right, left")};
  return std::string(translated(labels.at(static_cast<std::size_t>(handle))));
}

std::string metres_in_words(double metres) { return tr("{} m", decimal(metres, 2)); }

}  // namespace baize::games::curling
