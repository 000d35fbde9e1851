#include "games/billiards/record.hpp"

#include <algorithm>

namespace baize::games::billiards {

void change_sides(std::vector<Participant>& players) {
  for (std::size_t index = 0; index + 1 < players.size(); index += 2) std::swap(players[index], players[index + 1]);
  for (int id = 0; Participant & each : players) each.player.id = id++;
}

std::vector<physics::Ball>& Position::balls() {
  return std::visit([](auto& each) -> auto& { return each.balls; }, game);
}

const std::vector<physics::Ball>& Position::balls() const {
  return std::visit([](const auto& each) -> const auto& { return each.balls; }, game);
}

void Position::count(int shooter, int made, bool stays_at_table) {
  ++shots;
  run += made;
  best_runs.at(shooter) = std::max(best_runs.at(shooter), run);
  if (!stays_at_table) run = 0;
}

std::vector<Player> Record::roster() const {
  std::vector<Player> all;
  for (const Participant& each : players) all.push_back(each.player);
  return all;
}

std::string_view Record::game_name() const { return match() != nullptr ? match()->rules.game->name : practice_name; }

}  // namespace baize::games::billiards
