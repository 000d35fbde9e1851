#include "games/curling/wording.hpp"

#include <algorithm>

#include "core/decimal.hpp"
#include "core/language.hpp"
#include "games/kit/messages.hpp"

namespace baize::games::curling {

std::optional<int> leader_of(std::span<const Measure> measures) {
  return !measures.empty() && measures.front().counts ? std::optional(measures.front().stone.team) : std::nullopt;
}

std::string team_in_words(const Match& match, int team) {
  std::string words = counted(match.score().at(team), phrase("{} point"), phrase("{} points"));
  if (match.end_is_over()) return words;
  words += ", " + counted(match.stones_left(team), phrase("{} stone"), phrase("{} stones"));
  return match.hammer == team ? tr("{}, hammer", words) : words;
}

std::string which_end_in_words(const Match& match) {
  const auto end = std::ssize(match.ends) + (match.end_is_over() ? 0 : 1);
  return end > match.rules.ends ? tr("Extra end") : tr("End {} of {}", end, match.rules.ends);
}

std::string takeouts_in_words(int stones) {
  if (stones == 1) return tr("Takeout!");
  return stones == 2 ? tr("Double takeout!") : tr("{} stones taken out!", stones);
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
                 taken > 0 ? takeouts_in_words(taken) : "", record.match.end_is_over() ? end_in_words(record) : ""});
}

std::string end_in_words(const Record& record) {
  const auto [first, second] = record.match.ends.back();
  if (first == second) return tr("A blank end: the hammer stays.");
  return tr("{} scores {}.", record.players.at(first > second ? 0 : 1).label(), std::max(first, second));
}

std::string lying_in_words(std::span<const Measure> measures) {
  return tr("lies {}", std::ranges::count_if(measures, &Measure::counts));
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

std::string weight_in_words(double power) {
  // Each is metres wide, so that none gives the weight away.
  if (power < 0.34) return tr("Guard weight");
  if (power < 0.68) return tr("Draw weight");
  return power < 0.92 ? tr("Takeout weight") : tr("Peel weight");
}

std::string metres_in_words(double metres) { return tr("{} m", decimal(metres, 2)); }

}  // namespace baize::games::curling
