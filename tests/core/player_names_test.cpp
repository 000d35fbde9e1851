#include <gmock/gmock.h>

#include "core/player.hpp"
#include "support/scratch.hpp"

namespace baize {
namespace player_names_test {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(PlayerNames, AreTrimmedAndKeepTheirPlaces) {
  EXPECT_THAT(player_names_in("Ann Lee, Bo "), ElementsAre("Ann Lee", "Bo"));
  EXPECT_THAT(player_names_in(",Computer:3"), ElementsAre("", "computer:3"));
  EXPECT_THAT(player_names_in("A,B,C"), ElementsAre("A", "B", "C"));
  EXPECT_THAT(player_names_in("A,,B,"), ElementsAre("A", "", "B", ""));
}

TEST(PlayerNames, WhatCannotBePlayedIsRefusedWithTheMend) {
  const auto complaint = [](std::string_view list) { return test::refusal([&] { player_names_in(list); }); };
  EXPECT_THAT(complaint("A,B,C,D,E"), HasSubstr("from one to four"));
  EXPECT_THAT(complaint("computer:6"), HasSubstr("computer:1 to computer:5"));
  EXPECT_THAT(complaint("A\nB"), HasSubstr("one line"));
  EXPECT_THAT(complaint(std::string(41, 'W')), HasSubstr("at most 40"));
}

}  // namespace player_names_test
}  // namespace baize
