// The ladder of the computer's levels, and their costs. It takes 560 games to tell the levels apart, which is too long
// for every change: run scripts/test-curling-ladder after changing the computer or the ice.

#include <ctime>
#include <iostream>

#include <gtest/gtest.h>

#include "../curling_rules/scenes.hpp"
#include "games/curling/rules/computer.hpp"

namespace baize::games::curling {
namespace figures_test {

double cpu_ms() { return 1000.0 * double(std::clock()) / CLOCKS_PER_SEC; }

TEST(CurlingFigures, EachLevelBeatsTheOneBelow) {
  for (const auto& [level, games] : {std::pair{2, 200}, {3, 200}, {4, 100}, {5, 60}}) {
    int wins = 0;
    for (int game = 0; game < games; ++game) {
      wins += int(play_out({.hammer = game % 2}, {level, level - 1}, std::uint64_t(game)).end.winner() == 0);
    }
    std::cout << "level " << level << " won " << wins << " of " << games << '\n';
    EXPECT_GT(2 * wins, games);
  }
}

TEST(CurlingFigures, Costs) {
  Match crowded{.rules = {.stones = 8, .ends = 8}, .thrown = 15};
  for (int number = 0; number < 15; ++number) {
    const int row = number / 4;
    crowded.stones.push_back({number, number % 2, standard.tee() + Vec2{1.2 * row - 3.5, 0.5 * (number % 4) - 0.7}});
  }
  double start = cpu_ms();
  for (int pass = 0; pass < 1000; ++pass) ASSERT_TRUE(slid(crowded, weight(0.01 * pass, Handle::left)).over());
  std::cout << "a slide: " << (cpu_ms() - start) / 1000 << " ms\n";
  for (int level = 1; level <= 5; ++level) {
    start = cpu_ms();
    EXPECT_GT(think(crowded, level, 0).delivery.speed, 0);
    std::cout << "level " << level << " thinks " << cpu_ms() - start << " ms\n";
  }
}

}  // namespace figures_test
}  // namespace baize::games::curling
