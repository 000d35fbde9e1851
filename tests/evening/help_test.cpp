// Who may have hints, and what the record says of hints and full guides.
#include <optional>

#include "evening.hpp"

namespace baize::test {
namespace help_test {

const ui::Chosen bar{{"preset", 1}};

bool assisted(Visitor& visitor) { return summary_of(visitor.table().record()).assisted; }

void ask_for_a_hint(Visitor& visitor) { visitor.tap_on_rail("Hint"); }

/// A foul, after which the opponent has the ball in hand.
void miss(Visitor& visitor) {
  if (visitor.find("Now aim")) visitor.tap("Now aim");
  shoot_by_touch(visitor, {3.1, 0.05});
}

class Assistance : public Evening {
 protected:
  void lay_nine_ball(ui::Chosen options = {}) {
    lay("nine-ball", {{0, {0, 0}}, {1, {0.5, 0.2}}, {9, {0.9, -0.3}}}, {}, std::move(options));
  }
};

TEST_F(Assistance, InLeagueAHintNeedsTheOpponentsYesWhichServesBoth) {
  lay_nine_ball();
  ask_for_a_hint(visitor);
  EXPECT_TRUE(visitor.reads("Bo, may hints be used in this match?"));
  visitor.tap("No");
  EXPECT_FALSE(visitor.reads("Pull to the mark"));
  EXPECT_FALSE(assisted(visitor));

  ask_for_a_hint(visitor);
  visitor.tap("Yes");
  EXPECT_TRUE(visitor.reads("Pull to the mark"));
  miss(visitor);
  ASSERT_EQ(visitor.match().turn, 1);
  ask_for_a_hint(visitor);
  EXPECT_TRUE(visitor.reads("Pull to the mark"));
}

TEST_F(Assistance, OtherRulesAndTheComputerDoNotObject) {
  lay_nine_ball(bar);
  ask_for_a_hint(visitor);
  EXPECT_TRUE(visitor.reads("Pull to the mark"));
  EXPECT_TRUE(assisted(visitor));

  visitor.start("nine-ball", {"Ann", "computer:1"});
  visitor.wait(0.2);
  ask_for_a_hint(visitor);
  EXPECT_TRUE(visitor.reads("Pull to the mark"));
}

TEST_F(Assistance, AHintIsOnRecordBeforeItsShotAndNoTakeBackOrRestartClearsIt) {
  const Scratch folder;
  std::optional<Visitor> table(folder.folder());
  table->start("nine-ball", {"Ann", "Bo"});
  table->wait(0.2);
  shoot_by_touch(*table, {0, 0.8});
  get_ready(*table);
  EXPECT_FALSE(assisted(*table));
  ask_for_a_hint(*table);
  table->tap("Yes");

  table.emplace(folder.folder());
  EXPECT_TRUE(assisted(*table));
  table->tap("Take back");
  table->tap("Yes");
  ASSERT_EQ(table->table().record().position.shots, 0);

  table.emplace(folder.folder());
  EXPECT_TRUE(assisted(*table));
  ask_for_a_hint(*table);
  EXPECT_TRUE(table->reads("Pull to the mark")) << "they have agreed already";
}

TEST_F(Assistance, ARematchBeginsWithNoAgreementAndACleanRecord) {
  lay("nine-ball", {{0, {0, 0.1}}, {9, {0, 0.45}}});
  ask_for_a_hint(visitor);
  visitor.tap("Yes");
  play_out();
  ASSERT_TRUE(assisted(visitor));
  visitor.tap("Rematch");
  EXPECT_FALSE(assisted(visitor));
  ask_for_a_hint(visitor);
  EXPECT_TRUE(visitor.reads("may hints be used"));
}

TEST_F(Assistance, TheFullGuideCountsOnceItIsAimedOrShotWith) {
  const auto choose_guide = [&](const char* shown) {
    if (!visitor.find(shown)) visitor.tap("More");
    visitor.tap(shown);
  };
  lay_nine_ball();
  choose_guide("Full paths");
  choose_guide("None");
  visitor.aim(2);
  EXPECT_FALSE(assisted(visitor)) << "it was only passed on the way to none";

  lay_nine_ball();
  choose_guide("Full paths");
  visitor.aim(2);
  EXPECT_TRUE(assisted(visitor));

  lay_nine_ball();
  choose_guide("Full paths");
  visitor.pull(0.2);
  visitor.wait_for_the_balls();
  EXPECT_TRUE(assisted(visitor));
}

}  // namespace help_test
}  // namespace baize::test
