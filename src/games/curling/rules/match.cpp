#include "games/curling/rules/match.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include <glm/geometric.hpp>

#include "games/chance/dice.hpp"

namespace baize::games::curling {
namespace {

constexpr int guarded_throws = 5;

bool touches_house(const Sheet& sheet, const Stone& stone) {
  return glm::distance(stone.pos, sheet.tee()) <= Sheet::house_radius + sheet.stone_radius;
}

bool breaks_guard_zone(const Match& before, const Removal& removal) {
  if (!before.rules.free_guard_zone || before.thrown >= guarded_throws || removal.stone.team == before.turn()) {
    return false;
  }
  const auto was = std::ranges::find(before.stones, removal.stone.number, &Stone::number);
  return was != before.stones.end() && in_guard_zone(before.sheet, *was);
}

Call call_for(Removal::Why why) {
  if (why == Removal::Why::hog_line) return Call::hogged;
  return why == Removal::Why::back_line ? Call::through : Call::side_line;
}

std::array<int, 2> points(const Match& match) {
  std::array<int, 2> points{};
  for (const Measure& line : measure(match.sheet, match.stones)) {
    if (line.counts) ++points.at(std::size_t(line.stone.team));
  }
  return points;
}

}  // namespace

int Match::stones_left(int team) const { return rules.stones - (team == hammer ? thrown : thrown + 1) / 2; }

std::array<int, 2> Match::score() const {
  std::array<int, 2> total{};
  for (const auto& end : ends) total = {total[0] + end[0], total[1] + end[1]};
  return total;
}

std::optional<int> Match::winner() const {
  const auto [first, second] = score();
  const int ends_left = std::max(0, rules.ends - int(ends.size()));
  if (std::abs(first - second) <= ends_left * rules.stones) return std::nullopt;
  return first > second ? 0 : 1;
}

IceOfTheDay ice_of_the_day(std::uint64_t seed) {
  Dice dice(seed);
  const double way = dice.below(2) == 0 ? -1 : 1;
  return {1 + way * dice.between(0.025, 0.055), dice.between(0.75, 1.25)};
}

Slide deliver(const Match& match, const Delivery& delivery) {
  return {match.true_sheet(), match.stones, {.number = match.thrown, .team = match.turn()}, delivery};
}

Played judge(const Match& before, const Slide& slide) {
  Played played{.next = before};
  const auto removals = slide.removals();
  if (std::ranges::any_of(removals, [&](const Removal& removal) { return breaks_guard_zone(before, removal); })) {
    played.call = Call::guard_zone;
  } else {
    played.next.stones.clear();
    for (const Sliding& sliding : slide.stones()) played.next.stones.push_back(sliding.stone);
    for (const Removal& removal : removals) {
      if (removal.stone.number == before.thrown) played.call = call_for(removal.why);
      if (removal.stone.team != before.turn()) ++played.taken_out;
    }
  }
  ++played.next.thrown;
  if (played.next.end_is_over()) played.next.ends.push_back(points(played.next));
  return played;
}

Match next_end(Match match) {
  if (!match.ends.empty() && match.ends.back().at(std::size_t(match.hammer)) > 0) match.hammer = 1 - match.hammer;
  match.thrown = 0;
  match.stones.clear();
  return match;
}

bool in_guard_zone(const Sheet& sheet, const Stone& stone) {
  return stone.pos.x + sheet.stone_radius < sheet.tee().x && !touches_house(sheet, stone);
}

std::vector<Measure> measure(const Sheet& sheet, std::span<const Stone> stones) {
  std::vector<Measure> board;
  board.reserve(stones.size());
  for (const Stone& stone : stones) {
    board.push_back({stone, glm::distance(stone.pos, sheet.tee()), touches_house(sheet, stone)});
  }
  std::ranges::sort(board, {}, [](const Measure& line) { return std::tuple(line.distance, line.stone.number); });
  const auto rival =
      std::ranges::find_if(board, [&](const Measure& line) { return line.stone.team != board.front().stone.team; });
  for (Measure& line : board) line.counts = line.in_house && (rival == board.end() || line.distance < rival->distance);
  return board;
}

}  // namespace baize::games::curling
