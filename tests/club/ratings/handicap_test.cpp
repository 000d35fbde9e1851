#include "club/ratings/handicap.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "games/chance/dice.hpp"

namespace baize::club {
namespace handicap_test {

using Needs = std::array<int, 2>;

TEST(Races, HaveTheChancesOfCountingEveryOrderOfRacks) {
  EXPECT_DOUBLE_EQ(rack_chance({600, 500}), 2.0 / 3);
  EXPECT_NEAR(race_chance({600, 500}, {2, 1}), 4.0 / 9, 1e-12);
  EXPECT_NEAR(race_chance({600, 500}, {2, 2}), 20.0 / 27, 1e-12);
  EXPECT_NEAR(race_chance({600, 500}, {5, 3}), 1248.0 / 2187, 1e-12);  // five or more of seven
  EXPECT_NEAR(race_chance({500, 600}, {3, 5}), 939.0 / 2187, 1e-12);
  EXPECT_NEAR(race_chance({500, 500}, {2000, 2000}), 0.5, 1e-9);
  EXPECT_NEAR(race_chance({90'000, 0}, {99, 1}), 1, 1e-9);
}

TEST(Races, AreLevelBetweenEqualsAndKeepTheirLengthWhereTheyCan) {
  for (int wanted = 1; wanted <= 30; ++wanted) EXPECT_EQ(even_race({512, 512}, wanted).needs, (Needs{wanted, wanted}));
  EXPECT_EQ(even_race({580, 500}, 5).needs, (Needs{5, 3}));
  EXPECT_EQ(even_race({600, 500}, 150).needs, (Needs{150, 75})) << "though none is lengthened so far";
  EXPECT_EQ(even_race({500, 580}, 5).needs, (Needs{3, 5}));
  EXPECT_EQ(even_race({510, 500}, 5).needs, (Needs{5, 5}));
}

TEST(Races, GrowWhenTheyMustButNotBeyondTheLongest) {
  EXPECT_EQ(even_race({625, 500}, 1).needs, (Needs{2, 1}));
  EXPECT_EQ(even_race({900, 500}, 3).needs, (Needs{11, 1}));  // (16/17)^11 is 51 %
  const Handicap hopeless = even_race({1500, 500}, 3, 9);
  EXPECT_EQ(hopeless.needs, (Needs{9, 1}));
  EXPECT_GT(hopeless.chance, 0.99);
}

TEST(Races, GiveTheWeakerFortyToSixtyPercentAtEveryGapAndLength) {
  games::Dice dice(1);
  for (const int wanted : {1, 2, 3, 4, 5, 7, 9, 13, 21, 50}) {
    for (int gap = 0; gap <= 700; gap += 7) {
      const Handicap race = even_race({500, 500.0 + gap}, wanted);
      EXPECT_NEAR(race.chance, 0.5, 0.06) << gap << " to " << wanted;
      EXPECT_LE(race.needs[0], race.needs[1]);
      EXPECT_GE(race.needs[1], wanted - 1);
      if (gap % 70 != 0) continue;
      constexpr int matches = 3000;
      int upsets = 0;
      for (int match = 0; match < matches; ++match) {
        Needs left = race.needs;
        while (left[0] > 0 && left[1] > 0) --left.at(dice.between(0, 1 + std::exp2(gap / 100.0)) < 1 ? 0 : 1);
        upsets += left[0] == 0 ? 1 : 0;
      }
      EXPECT_NEAR(1.0 * upsets / matches, race.chance, 0.035) << gap << " to " << wanted;
    }
  }
}

/// Shot by shot, with the start taken in turn.
double share_won(games::Dice& dice, std::array<double, 2> averages, Needs targets) {
  constexpr int games = 2000;
  int won = 0;
  for (int game = 0; game < games; ++game) {
    Needs left = targets;
    for (std::size_t turn = game % 2; left[0] > 0 && left[1] > 0;) {
      if (dice.between(0, 1 + averages.at(turn)) < 1) {
        turn = 1 - turn;
      } else {
        --left.at(turn);
      }
    }
    won += left[0] == 0 ? 1 : 0;
  }
  return 1.0 * won / games;
}

std::array<Scorer, 2> averaging(std::array<double, 2> averages) {
  return {Scorer{.points = static_cast<int>(std::lround(1000 * averages[0])), .innings = 1000},
          Scorer{.points = static_cast<int>(std::lround(1000 * averages[1])), .innings = 1000}};
}

TEST(Targets, FromAveragesGiveTheWeakerFortyToSixtyPercent) {
  games::Dice dice(2);
  for (const double average : {0.15, 0.6, 2.0, 9.0}) {
    for (const double ratio : {1.0, 1.2, 1.6, 2.5, 6.0}) {
      for (const int wanted : {1, 5, 15, 50}) {
        const std::array averages{average / ratio, average};
        const Handicap game = even_targets(averaging(averages), wanted);
        const double share = share_won(dice, averages, game.needs);
        EXPECT_NEAR(share, 0.5, 0.1) << average << " by " << ratio << " to " << wanted;
        EXPECT_NEAR(share, game.chance, 0.04) << average << " by " << ratio << " to " << wanted;
        EXPECT_GE(game.needs[1], wanted);
      }
    }
  }
}

TEST(Targets, AreAboutInProportionToTheAverages) {
  EXPECT_EQ(even_targets(averaging({1, 0.5}), 20).needs, (Needs{20, 10}));
  EXPECT_EQ(even_targets(averaging({3, 3}), 50).needs, (Needs{50, 50}));
}

TEST(Targets, GoByRatingsUntilBothHaveAnAverage) {
  const std::array scorers{Scorer{400, 900, 100}, Scorer{750, 2, 29}};
  EXPECT_FALSE(by_averages(scorers));
  const Handicap game = even_targets(scorers, 30);
  EXPECT_EQ(game.needs, (Needs{15, 30}));
  EXPECT_NEAR(game.chance, 0.5, 1e-9);
  EXPECT_EQ(even_targets({}, 15).needs, (Needs{15, 15}));
}

TEST(Targets, AreFoundForSomeoneWhoHasNeverScored) {
  const Handicap game =
      even_targets({Scorer{.points = 0, .innings = 5000}, Scorer{.points = 900, .innings = 30}}, 20, 100);
  EXPECT_EQ(game.needs, (Needs{1, 100}));
  EXPECT_LT(game.chance, 0.01);
  EXPECT_NEAR(targets_chance({Scorer{500, 0, 5000}, Scorer{500, 0, 5000}}, {5, 5}), 0.5, 1e-6);
}

}  // namespace handicap_test
}  // namespace baize::club
