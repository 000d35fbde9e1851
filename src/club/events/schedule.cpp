#include "club/events/schedule.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace baize::club {
namespace {

/// A line of the bracket, on which someone stands or will. None is a bye.
using Line = std::optional<MatchSide>;
using Lines = std::vector<Line>;

/// Seeds from the top of a full bracket to its foot: the best two can meet only in the final, and byes go to the best.
std::vector<int> seeds_down_the_bracket() {
  std::vector<int> seeds{0};
  for (int size = 2; size <= most_entrants; size *= 2) {
    std::vector<int> doubled;
    doubled.reserve(size);
    for (const int seed : seeds) doubled.insert(doubled.end(), {seed, size - 1 - seed});
    seeds = std::move(doubled);
  }
  return seeds;
}

/// Every elimination is laid out as one for 64, and a match with a bye in it is left out. So a match keeps its id when
/// a late entry makes the bracket grow.
class Elimination {
 public:
  struct Round {
    Lines winners;
    Lines losers;
  };

  /// Each line meets its neighbour.
  Round play(Bracket bracket, const Lines& lines) {
    Round round;
    const int rows = static_cast<int>(lines.size()) / 2;
    const std::size_t before = matches.size();
    for (int row = 0; row < rows; ++row) {
      const Line& upper = lines[2 * static_cast<std::size_t>(row)];
      const Line& lower = lines[2 * static_cast<std::size_t>(row) + 1];
      const int id = next_id_++;
      if (upper && lower) {
        matches.push_back({id, 0, bracket, rounds_[bracket], row, rows, {*upper, *lower}});
        round.winners.emplace_back(MatchSide{.from = Feeder{id, true}});
        round.losers.emplace_back(MatchSide{.from = Feeder{id, false}});
      } else {
        round.winners.push_back(upper ? upper : lower);
        round.losers.emplace_back();
      }
    }
    if (matches.size() > before) ++rounds_[bracket];
    return round;
  }

  std::vector<Match> matches;

 private:
  int next_id_ = 0;
  std::map<Bracket, int> rounds_;
};

/// Those who have just lost, each beside a survivor of the losers' side. They cross to the other half in one round, and
/// to the other quarter in the next, which puts off meeting the same opponent again.
Lines dropped_among(const Lines& survivors, const Lines& dropped, int rounds_to_final) {
  const std::size_t crossing = dropped.size() / (rounds_to_final % 2 == 1 ? 2 : 4);
  Lines lines;
  lines.reserve(2 * dropped.size());
  for (std::size_t row = 0; row < dropped.size(); ++row) {
    lines.insert(lines.end(), {dropped[row ^ crossing], survivors[row]});
  }
  return lines;
}

Lines first_lines(const Event& event) {
  Lines lines;
  lines.reserve(most_entrants);
  for (const int seed : seeds_down_the_bracket()) {
    const auto found = std::ranges::find(event.entrants, seed, &Entrant::seed);
    lines.emplace_back();
    if (found != event.entrants.end()) lines.back() = MatchSide{static_cast<int>(found - event.entrants.begin())};
  }
  return lines;
}

std::vector<Match> knockout(const Event& event) {
  Elimination bracket;
  for (Lines lines = first_lines(event); lines.size() > 1;) lines = bracket.play(Bracket::winners, lines).winners;
  return std::move(bracket.matches);
}

std::vector<Match> double_elimination(const Event& event) {
  Elimination bracket;
  Elimination::Round round = bracket.play(Bracket::winners, first_lines(event));
  Lines survivors = round.losers;
  constexpr int later_rounds = 5;  // from 32 players to one
  for (int to_final = later_rounds - 1; to_final >= 0; --to_final) {
    survivors = bracket.play(Bracket::losers, survivors).winners;
    round = bracket.play(Bracket::winners, round.winners);
    survivors = bracket.play(Bracket::losers, dropped_among(survivors, round.losers, to_final)).winners;
  }
  round = bracket.play(Bracket::grand_final, {round.winners[0], survivors[0]});
  bracket.play(Bracket::grand_final, {round.losers[0], round.winners[0]});
  return std::move(bracket.matches);
}

/// By the circle method, turned so that the best two seeds meet in the last round.
std::vector<Match> round_robin(const Event& event) {
  const int count = static_cast<int>(event.entrants.size());
  std::vector<int> circle(count + count % 2);  // with an odd number, whoever meets the last sits out
  std::iota(circle.begin(), circle.end(), 0);
  std::ranges::sort(circle.begin(), circle.begin() + count, {}, [&](int who) { return event.entrants[who].seed; });
  const int size = static_cast<int>(circle.size());
  std::vector<Match> matches;
  for (int round = 0; round < size - 1; ++round) {
    for (int pair = 0, row = 0; pair < size / 2; ++pair) {
      const auto [first, second] = std::minmax(circle[pair], circle[size - 1 - pair]);
      if (second == count) continue;
      const int id = first * most_entrants + second;
      matches.push_back({id, 0, Bracket::round_robin, round, row++, count / 2, {MatchSide{first}, MatchSide{second}}});
    }
    std::rotate(circle.begin() + 1, circle.end() - 1, circle.end());
  }
  return matches;
}

}  // namespace

std::vector<Match> schedule_of(const Event& event) {
  std::vector<Match> matches = event.format == EventFormat::knockout             ? knockout(event)
                               : event.format == EventFormat::double_elimination ? double_elimination(event)
                                                                                 : round_robin(event);
  for (int number = 0; Match & match : matches) match.number = ++number;
  return matches;
}

}  // namespace baize::club
