// Snooker at the table: what is nominated, asked, shown and announced.
#include "games/billiards/rules/referee/snooker.hpp"

#include "core/angles.hpp"
#include "evening.hpp"
#include "games/billiards/match/commentary.hpp"
#include "games/billiards/match/ending.hpp"
#include "games/billiards/match/scores.hpp"
#include "games/billiards/rules/match/escape.hpp"
#include "games/billiards/wording.hpp"

namespace baize::test {
namespace snooker_test {

using namespace games::billiards;
using physics::Vec2;
using testing::ElementsAre;
using testing::FieldsAre;
using testing::IsEmpty;
using Balls = std::map<physics::BallId, Vec2>;

const Balls colours{{snooker_yellow, {-1.0475, -0.292}}, {snooker_green, {-1.0475, 0.292}},
                    {snooker_brown, {-1.0475, 0}},       {snooker_blue, {0, 0}},
                    {snooker_pink, {0.89225, 0}},        {snooker_black, {1.4605, 0}}};

class SnookerFrame : public Evening {
 protected:
  /// On the 12 ft table, under League rules.
  void lay_only(const Balls& balls, const std::function<void(Match&)>& change = {}) {
    lay("snooker", balls, change, {{"table", 1}});
  }
  void lay_with_colours(Balls balls, const std::function<void(Match&)>& change = {}) {
    balls.insert(colours.begin(), colours.end());
    lay_only(balls, change);
  }
  /// Ann has potted a red, and has an easy blue to the middle pocket.
  void lay_on_a_colour(int run = 1) {
    lay_with_colours({{0, {0.04, -0.3}}, {1, {1.2, 0.5}}}, [&](Match& match) {
      match.frame = {.on_colour = true, .run = run};
      match.score = {run, run - 1};
    });
  }

  const Record& record() { return visitor.table().record(); }
  Vec2 place_of(physics::BallId id) {
    return physics::flat(std::ranges::find(visitor.match().balls, id, &physics::Ball::id)->pos);
  }
  double azimuth_to(physics::BallId id) {
    const Vec2 way = place_of(id) - place_of(physics::cue_ball);
    return std::atan2(way.y, way.x);
  }
  void score(int points) {
    const Match before = visitor.match();
    shoot_by_touch(visitor, plan_shot(visitor, random, [&](const Played& played) {
                     return played.ruling.score[before.turn] == before.score[before.turn] + points ? 2 : 0;
                   }));
  }
  void hit_nothing() { shoot(radians(180), 0.05); }
};

TEST_F(SnookerFrame, TheSixRedTableIsOfferedFirstAndTheBreakIsFromTheD) {
  start("Snooker");
  EXPECT_EQ(record().terms.table, physics::TableKind::snooker_8ft);
  EXPECT_TRUE(visitor.reads("75 remaining"));
  const physics::Shot as_aimed =
      physics::simulate(visitor.table().table(), visitor.match().balls, visitor.table().shooting().intended());
  EXPECT_EQ(value_of(first_ball_hit(as_aimed).value()), 1) << "the aim starts on a red";
  visitor.drag(visitor.ball().centre, on_glass({0, 0.5}));
  const physics::Circle d = visitor.table().table().snooker_marks().value().d;
  EXPECT_NEAR(place_of(0).x, d.centre.x, 0.002);
  EXPECT_NEAR(place_of(0).y, d.radius, 0.06) << "as near as the green lets it be";
}

TEST_F(SnookerFrame, TheAimNominatesAColourAndTheBreakIsShown) {
  lay_on_a_colour();
  visitor.aim(azimuth_to(snooker_pink));
  EXPECT_TRUE(visitor.reads("Nominated: the pink."));
  EXPECT_EQ(scoreboard_of(record()).sides[0].tray.size(), 6);
  visitor.wait(1);
  EXPECT_EQ(told(visitor, "aim").back()["nominated"], "pink");
  score(5);
  visitor.wait(1);
  EXPECT_FALSE(told(visitor, "aim").back().contains("nominated")) << "on a red";
  EXPECT_EQ(record().last->call, (Call{Call::Kind::nominate, snooker_blue}));
  const games::Score board = scoreboard_of(record());
  EXPECT_EQ(board.sides[0].score + " " + board.sides[0].detail + " " + board.caption, "6 Break 6 35 remaining");
  EXPECT_EQ(board.sides[0].tray.size(), 1);
  EXPECT_EQ(brief_scoreboard_of(record()).caption, "On a red · 35 remaining");
}

TEST_F(SnookerFrame, ATappedColourHoldsOffACushionAndLapsesOnAnother) {
  lay_on_a_colour();
  visitor.tap(on_glass(place_of(snooker_yellow)));
  visitor.aim(azimuth_to(snooker_blue));
  EXPECT_TRUE(visitor.reads("Nominated: the blue."));
  visitor.aim(radians(-90));
  EXPECT_TRUE(visitor.reads("Nominated: the yellow."));
  visitor.wait(1);
  EXPECT_EQ(told(visitor, "aim").back()["nominated"], "yellow");
  visitor.pull(0.05);
  visitor.wait_for_the_balls();
  EXPECT_THAT(visitor.match().score, ElementsAre(1, 4)) << "with no colour named it would be 7";
}

TEST_F(SnookerFrame, ARealCueNominatesByPointing) {
  lay_on_a_colour();
  const double azimuth = azimuth_to(snooker_black);
  const GlassPoint tip = visitor.ball().centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * 30;
  visitor.host.cue({.pose = vision::CuePose{.tip = tip, .azimuth = azimuth}, .addressing = true}, visitor.now);
  visitor.wait(0.05);
  EXPECT_TRUE(visitor.reads("Nominated: the black."));
  visitor.host.cue({.stroke = vision::Stroke{.speed = 1, .azimuth = azimuth}}, visitor.now);
  visitor.wait_for_the_balls();
  EXPECT_EQ(record().last->call.ball, snooker_black);
  EXPECT_FALSE(record().last->fault);
}

TEST_F(SnookerFrame, MissesArePutBackUntilTheWarningAndTheThirdLosesTheFrame) {
  lay_with_colours({{0, {0.3, 0.5}}, {1, {1.2, 0.5}}});
  hit_nothing();
  EXPECT_THAT(announcements_of(record()),
              ElementsAre(FieldsAre("Foul and a miss", "No ball hit. 4 points to Bo.", testing::_)));
  const auto is_headline = [](const auto& item) {
    return std::holds_alternative<render::Text>(item) && std::get<render::Text>(item).words == "Foul and a miss";
  };
  EXPECT_EQ(std::ranges::count_if(visitor.all_on_show(), is_headline), 1) << "the other would be under the card";
  EXPECT_TRUE(visitor.find("Play the balls as they lie") && visitor.find("Make them play on"));
  visitor.tap("See the table");
  EXPECT_FALSE(visitor.find("Have the balls put back"));
  EXPECT_TRUE(visitor.reads("Foul: no ball was hit. A miss is called. 4 points to Bo. Bo to choose."));
  visitor.tap("Now choose");
  visitor.tap("Have the balls put back");
  EXPECT_EQ(place_of(0), (Vec2{0.3, 0.5}));
  EXPECT_FALSE(visitor.reads("Another miss"));
  hit_nothing();
  visitor.tap("Have the balls put back");
  visitor.wait(10);
  EXPECT_TRUE(visitor.reads("Another miss loses the frame."));
  hit_nothing();
  EXPECT_TRUE(visitor.reads("Bo wins"));
  EXPECT_TRUE(visitor.reads("The third miss loses the frame."));
}

TEST_F(SnookerFrame, AFreeBallIsOfferedNominatedAndGivenUpForARed) {
  lay_with_colours({{0, {-1.2, 0}}, {1, {1.2, 0}}});
  hit_nothing();
  visitor.tap("Play, with a free ball");
  EXPECT_TRUE(visitor.reads("Free ball"));
  visitor.aim(azimuth_to(snooker_green));
  EXPECT_TRUE(visitor.reads("Free ball: the green."));
  EXPECT_FALSE(visitor.reads("is a foul"));
  visitor.pull(0.3);
  visitor.wait_for_the_balls();
  EXPECT_FALSE(record().last->fault);

  lay_with_colours({{0, {0.3, 0.5}}, {1, {1.2, 0.5}}}, [](Match& match) { match.frame.free_ball = true; });
  visitor.tap(on_glass(place_of(snooker_pink)));
  visitor.aim(0);
  EXPECT_FALSE(visitor.reads("Free ball: the pink."));
  EXPECT_FALSE(visitor.reads("is a foul"));
}

TEST_F(SnookerFrame, AnInOffIsPlayedFromTheD) {
  lay_with_colours({{0, {0, 0.6}}, {1, {1.2, 0.5}}});
  shoot(radians(90), 0.3);
  visitor.tap("Play from the D");
  visitor.tap(on_glass({-1.7, 0}));
  EXPECT_NEAR(place_of(0).x, -1.0475 - 0.292, 0.002);
}

TEST_F(SnookerFrame, ATouchingBallIsNamedAndTheAimStartsAwayFromIt) {
  lay_with_colours({{0, {0.3, 0.5}}, {1, {0.3525, 0.5}}});
  EXPECT_TRUE(visitor.reads("Touching ball: play away from a red."));
  visitor.pull(0.1);
  visitor.wait_for_the_balls();
  EXPECT_FALSE(record().last->fault);

  lay_with_colours({{0, {0.3, 0.5}}, {1, {0.3525, 0.5}}});
  visitor.aim(azimuth_to(snooker_blue));
  EXPECT_FALSE(visitor.reads("is a foul")) << "the red counts as hit";
  visitor.aim(0);
  EXPECT_TRUE(visitor.reads("Hitting a red first is a foul."));
}

TEST_F(SnookerFrame, OnlyThePlayerWhoIsBehindConcedesAndIsToldTheSnookersNeeded) {
  const Balls last_two{{0, {0.3, 0.5}}, {snooker_pink, {0.9, 0}}, {snooker_black, {1.46, 0}}};
  lay_only(last_two, [](Match& match) { match.score = {50, 30}; });
  visitor.tap("More");
  EXPECT_FALSE(visitor.find("Hold to concede"));
  lay_only(last_two, [](Match& match) { match.score = {30, 50}; });
  EXPECT_TRUE(visitor.reads("Needs 2 snookers"));
  visitor.tap("More");
  visitor.hold("Hold to concede");
  EXPECT_TRUE(visitor.reads("Bo wins"));
  EXPECT_TRUE(visitor.reads("Ann concedes at 50–30."));
}

TEST_F(SnookerFrame, LevelScoresBringBackTheBlack) {
  lay_only({{0, {0.04, 0.3}}, {snooker_black, {0, 0.7}}}, [](Match& match) { match.score = {40, 47}; });
  score(7);
  EXPECT_TRUE(visitor.reads("Level at 47: the black is re-spotted, and you win the toss."));
  const Side chooser = visitor.match().turn;
  visitor.tap("Go second");
  EXPECT_EQ(visitor.match().turn, other_side(chooser));
  EXPECT_EQ(visitor.match().in_hand, InHand::d);
  get_ready(visitor);
  hit_nothing();
  EXPECT_EQ(visitor.match().outcome.value().winner, chooser);
  EXPECT_EQ(how_it_ended(record()), "54–47, by a foul on the black.");
}

TEST_F(SnookerFrame, ACenturyIsAnnouncedOnceInEitherLanguage) {
  lay_on_a_colour(97);
  score(5);
  EXPECT_THAT(announcements_of(record()), ElementsAre(FieldsAre("Century!", "Break of 102.", testing::_)));
  {
    const Speaking french(Language::french);
    EXPECT_EQ(situation_in_words(record()), "Joue une rouge · Reste 35");
  }
  lay_on_a_colour(101);
  score(5);
  EXPECT_THAT(announcements_of(record()), IsEmpty());
}

TEST_F(SnookerFrame, AClockThatRunsOutCostsTheColourThatWasNominated) {
  config::Settings settings;
  settings.house["shot_clock_seconds"] = 30;
  visitor.host.change(settings, visitor.now);
  lay_on_a_colour();
  visitor.aim(azimuth_to(snooker_pink));
  visitor.wait(33);
  EXPECT_THAT(visitor.match().score, ElementsAre(1, 6));
  EXPECT_TRUE(visitor.reads("Time ran out."));
}

TEST_F(SnookerFrame, AHintNominatesItsColourAndATakeBackRestoresTheBreak) {
  lay_on_a_colour();
  const nlohmann::json before = position_of(visitor);
  visitor.tap_on_rail("Hint");
  visitor.tap("Yes");
  visitor.wait(0.5);
  EXPECT_TRUE(visitor.reads("Nominated: "));
  hit_nothing();
  visitor.tap("Take back");
  visitor.tap("Yes");
  EXPECT_EQ(position_of(visitor), before);
}

TEST_F(SnookerFrame, AMaximumIsAllThatTheTablesRedsAllow) {
  const auto feat = [&](std::size_t table, int run) {
    const auto on_the_black = [&](Match& match) { match.frame.run = match.score[0] = run - 7; };
    lay("snooker", {{0, {0.02, 0.2}}, {snooker_black, {0, 0.45}}}, on_the_black, {{"table", table}});
    score(7);
    EXPECT_TRUE(visitor.match().outcome);
    return feat_of(record());
  };
  EXPECT_EQ(feat(0, 75), "A maximum!");
  EXPECT_EQ(feat(1, 75), "");
  EXPECT_EQ(feat(1, 140), "A break of 140!");
  EXPECT_EQ(feat(1, 147), "A maximum!");
}

TEST_F(SnookerFrame, AStalemateWipesTheScoresOnlyIfTheOpponentAgrees) {
  lay_with_colours({{0, {0.3, 0.5}}, {1, {1.2, 0.5}}}, [](Match& match) { match.score = {3, 60}; });
  for (const auto& [answer, points] : {std::pair("No", 60), std::pair("Yes", 0)}) {
    visitor.tap("More");
    visitor.hold("Hold for a stalemate");
    EXPECT_TRUE(visitor.reads("Bo, is this a stalemate?"));
    visitor.tap(answer);
    EXPECT_EQ(visitor.match().score[1], points);
  }
}

TEST_F(SnookerFrame, TwoComputersLagChooseAndPlayAFrameOutOnTheTable) {
  visitor.start("snooker", {"computer:2", "computer:2"}, {{"first", 2}});
  ASSERT_TRUE(visitor.match().lag);
  for (int waits = 0; waits < 600 && !visitor.match().outcome; ++waits) {
    visitor.host.cue({.stroke = vision::Stroke{}}, visitor.now);  // someone is there, so the table stays awake
    visitor.wait(10);
  }
  ASSERT_TRUE(visitor.match().outcome);
  EXPECT_TRUE(visitor.reads(visitor.match().outcome->winner == 0 ? "Computer 2A wins" : "Computer 2B wins"));
  EXPECT_THAT(visitor.heard.warnings, IsEmpty());
}

}  // namespace snooker_test
}  // namespace baize::test
