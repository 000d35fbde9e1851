#include "coach/trends.hpp"

#include <gmock/gmock.h>

#include "core/input_error.hpp"
#include "core/json_reader.hpp"
#include "player.hpp"

namespace baize::coach {
namespace trends_test {

Review following(double mm) { return review_of(Player{.follow_through_mm = mm}.stroke()); }

TEST(Trends, KeepEachPlayersLatestStrokes) {
  Trends trends;
  for (int mm = 1; mm <= 60; ++mm) trends.add("Zoé", following(mm));
  trends.add("Sam", following(5));
  trends.add("", following(5));
  trends.add("Sam", Review{});
  ASSERT_EQ(trends.of("Zoé").size(), 50U);
  EXPECT_NEAR(trends.of("Zoé").front().figures[Fault::short_follow_through].value(), 11, 0.5);
  EXPECT_TRUE(trends.of("Zoé").front().faults[Fault::short_follow_through]);
  EXPECT_FALSE(trends.of("Zoé").back().faults[Fault::short_follow_through]);
  EXPECT_TRUE(trends.of("").empty());
  trends.forget("Zoé");
  EXPECT_TRUE(trends.of("Zoé").empty());
  EXPECT_EQ(trends.of("Sam").size(), 1U);
}

TEST(Trends, KnowANameInAnyLetterCase) {
  Trends trends;
  trends.add("Sam", following(5));
  trends.add("sam", following(6));
  EXPECT_EQ(trends.of("SAM").size(), 2U);
  trends.forget("sam");
  EXPECT_TRUE(trends.of("Sam").empty());
}

TEST(Trends, WhoeverPlayedLongestAgoMakesWay) {
  Trends trends;
  const Review review = following(50);
  for (std::size_t i = 0; i < Trends::most_players; ++i) trends.add(std::to_string(i), review);
  trends.add("0", review);
  trends.add("new", review);
  EXPECT_EQ(trends.of("0").size(), 2U);
  EXPECT_TRUE(trends.of("1").empty());
  EXPECT_EQ(trends.of("2").size(), 1U);
}

TEST(Trends, TheFullestComeBackFromTheirText) {
  Review review{.faults = {every_fault.begin(), every_fault.end()}};
  review.figures.values.fill(Figure{-1234.56789});
  Trends trends;
  for (std::size_t i = 0; i < Trends::most_players * Trends::most_strokes; ++i) {
    trends.add(fmt::format("{:\"<256}", i % Trends::most_players), review);
  }
  trends.add("Zoé {}\n", review_of(Player{.fps = 30, .bare = true}.stroke()));
  const std::string text = to_text(trends);
  EXPECT_GT(text.size(), 400'000U);
  EXPECT_LT(text.size(), JsonDocument::max_file_bytes);
  EXPECT_TRUE(trends_in(text, "coach.json") == trends);
}

TEST(Trends, ABadFileIsRefusedInOneLine) {
  const auto refused = [](const std::string& text, const std::string& words) {
    EXPECT_THAT([&] { trends_in(text, "coach.json"); },
                testing::ThrowsMessage<InputError>(
                    testing::AllOf(testing::StartsWith("coach.json"), testing::HasSubstr(words))));
  };
  const auto with = [](const std::string& stroke) {
    return R"({"version": 1, "players": [{"name": "Sam", "strokes": [)" + stroke + "]}]}";
  };
  refused("", "");
  refused(R"({"version": 2})", "newer baize");
  refused(R"({"version": 1, "players": [{"name": "", "strokes": []}]})", "players[0].name");
  refused(with(R"({"side": "left", "faults": []})"), "players[0].strokes[0].side");
  refused(with(R"({"faults": ["side"]})"), "lacks");
  refused(with(R"({"faults": ["luck"]})"), "faults[0]");
}

}  // namespace trends_test
}  // namespace baize::coach
