#include <cmath>
#include <numbers>

#include "core/angles.hpp"
#include "evening.hpp"
#include "games/table/sounds.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace at_the_table_test {

using namespace games::billiards;
using touch::Phase;

constexpr Groups ann_has_solids{Group::low, Group::high};
const ui::Chosen bar{{"preset", 1}};

class AtTheTable : public Evening {
 protected:
  /// The 12 is straight ahead, and the 3 is a plain pot in the side pocket on the left.
  void lay_eight_ball(ui::Chosen options = {}) {
    lay(
        "eight-ball", {{0, {0, 0}}, {3, {0, 0.4}}, {8, {-0.9, -0.4}}, {12, {0.5, 0}}},
        [](Match& match) { match.groups = ann_has_solids; }, std::move(options));
  }

  void address(double azimuth) {
    const GlassPoint tip = visitor.ball().centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * 30;
    visitor.host.cue({.pose = vision::CuePose{.tip = tip, .azimuth = azimuth}, .addressing = true}, visitor.now);
    visitor.wait(0.05);
  }
};

TEST_F(AtTheTable, AFoulIsSaidOnBothSidesRingedAndExplained) {
  lay_eight_ball();
  shoot(0, 0.3);
  const std::string words = "Foul: the 12 was hit first. Bo has ball in hand.";
  std::vector<double> angles;
  for (const auto& item : visitor.all_on_show()) {
    if (const auto* text = std::get_if<render::Text>(&item); text != nullptr && text->words == words)
      angles.push_back(text->box.angle);
  }
  EXPECT_THAT(angles, testing::ElementsAre(0, std::numbers::pi));
  EXPECT_EQ(told(visitor, "ruling").at(0)["foul"], "wrong-ball");
  const auto rings_contact = [&](const auto& item) {
    const auto* shape = std::get_if<render::Shape>(&item);
    return shape != nullptr && shape->colour == ui::warning && distance(shape->box.centre, on_glass({0.47, 0})) < 15;
  };
  EXPECT_TRUE(std::ranges::any_of(visitor.scene().on_cloth, rings_contact));

  const nlohmann::json after = position_of(visitor);
  visitor.tap("Why?");
  EXPECT_TRUE(visitor.reads("The first ball hit has to be one that is on"));
  EXPECT_NEAR(distance(visitor.scene().balls.at(3).disc.centre, on_glass({0.5, 0})), 0, 1e-6);
  visitor.wait(30);
  EXPECT_EQ(position_of(visitor), after);
  EXPECT_EQ(told(visitor, "strike").size(), 1);
}

TEST_F(AtTheTable, BallInHandIsTappedOrCarriedAndSlidesRoundOtherBalls) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0}}}, [](Match& match) { match.in_hand = InHand::anywhere; });
  visitor.tap(GlassPoint{-200, 100});
  EXPECT_NEAR(distance(visitor.ball().centre, {-200, 100}), 0, 1e-6);
  visitor.tap(GlassPoint{100, 100});
  EXPECT_NEAR(distance(visitor.ball().centre, {-200, 100}), 0, 1e-6) << "the next tap aims";

  visitor.drag(visitor.ball().centre, on_glass({0.49, 0}) - GlassPoint{0, 22});
  EXPECT_NEAR(distance(visitor.ball().centre, on_glass({0.5, 0})), 2 * visitor.ball().radius_mm, 1);
  EXPECT_EQ(physics::flat(visitor.match().balls.at(1).pos), physics::Vec2(0.5, 0));

  visitor.tap("Move the ball");
  visitor.tap(GlassPoint{0, -100});
  EXPECT_EQ(told(visitor, "state").back()["balls"][0]["pos"], nlohmann::json({0, -238}));
}

TEST_F(AtTheTable, TheBreakIsPlacedBehindTheLine) {
  visitor.start("eight-ball");
  visitor.drag(visitor.ball().centre, {200, 78});
  EXPECT_NEAR(visitor.ball().centre.x, on_glass({-0.635, 0}).x, 0.5);
  EXPECT_NEAR(visitor.ball().centre.y, 100, 0.01);
}

TEST_F(AtTheTable, TheObviousCallIsInferredAndAnotherPocketChangesIt) {
  lay_eight_ball(ui::Chosen{});
  visitor.aim(radians(90));
  EXPECT_TRUE(visitor.reads("Called: the 3."));
  visitor.aim(radians(180));
  EXPECT_TRUE(visitor.reads("No call."));
  shoot(radians(90), 0.25);
  EXPECT_EQ(visitor.match().turn, 0);

  lay_eight_ball();
  visitor.aim(radians(90));
  visitor.tap(visitor.table().view().look()->holes.at(0).centre);
  visitor.pull(0.25);
  visitor.wait_for_the_balls();
  EXPECT_EQ(visitor.match().balls.size(), 3) << "the tap on the pocket was no aim";
  EXPECT_EQ(visitor.match().turn, 1);
}

TEST_F(AtTheTable, TheEightAsksForAPocketAndSafetyPassesTheTurn) {
  lay(
      "eight-ball", {{0, {0, 0}}, {8, {0.5, 0}}, {12, {-0.5, 0.3}}},
      [](Match& match) { match.groups = ann_has_solids; }, bar);
  EXPECT_TRUE(visitor.reads("Tap a pocket for the 8."));
  visitor.tap(visitor.table().view().look()->holes.at(4).centre);
  EXPECT_TRUE(visitor.reads("Called: the 8."));

  lay_eight_ball();
  EXPECT_FALSE(visitor.find("Push out"));
  visitor.tap("Safety");
  shoot(radians(90), 0.25);
  EXPECT_EQ(visitor.match().turn, 1);
  EXPECT_FALSE(visitor.match().in_hand);
}

TEST_F(AtTheTable, APushOutLeavesTheOpponentAChoiceAndTwoFoulsStayOnShow) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0}}}, [](Match& match) {
    match.may_push = true;
    match.fouls = {0, 2};
  });
  EXPECT_TRUE(visitor.reads("2 fouls"));
  visitor.tap("Push out");
  shoot(radians(180), 0.1);
  EXPECT_TRUE(visitor.reads("Bo, which will it be?"));
  visitor.tap("Pass the shot back");
  EXPECT_TRUE(visitor.reads("▶ Ann"));
  visitor.tap("Push out");
  EXPECT_FALSE(visitor.reads("Push-out.")) << "it is greyed out";
}

TEST_F(AtTheTable, TheWinningBallCanBeTakenBackIfTheOpponentAgreesFromTheirEdge) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0, 0.4}}}, [](Match& match) { match.fouls = {1, 2}; });
  const nlohmann::json before = position_of(visitor);
  shoot(radians(90), 0.25);
  ASSERT_TRUE(visitor.reads("Ann wins"));
  visitor.tap("Take back");
  visitor.tap("No");
  EXPECT_TRUE(visitor.match().outcome);
  visitor.tap("Take back");
  EXPECT_TRUE(visitor.reads("Bo, may that shot be taken back?"));
  visitor.tap("Yes");
  EXPECT_EQ(position_of(visitor), before);
  EXPECT_TRUE(visitor.reads("Taken back. Struck at 0.6 m/s, with no side."));
  visitor.tap("Take back");
  EXPECT_FALSE(visitor.reads("may that shot be taken back?")) << "it is greyed out";
}

TEST_F(AtTheTable, TheWheelTurnsTheAimByAFiftiethOfADegreeAMillimetre) {
  lay_eight_ball(bar);
  visitor.aim(0);
  const GlassPoint wheel = visitor.table().boxes().wheel.centre;
  visitor.drag(wheel, wheel - GlassPoint{100, 0});  // the first 5 mm tell it from a tap
  visitor.tap("Spin");
  visitor.scene();
  visitor.tap(visitor.table().box_of("Elevation").value().centre);
  EXPECT_TRUE(visitor.reads("Elevation 45°"));
  visitor.pull(0.2);
  EXPECT_NEAR(told(visitor, "strike").at(0)["azimuth"], 95 * 0.02, 0.001);
  EXPECT_EQ(told(visitor, "strike").at(0)["elevation"], 45);
}

TEST_F(AtTheTable, EachPlayerKeepsTheirEdgeHandAndGuide) {
  lay_eight_ball(bar);
  const ui::Rail far(GlassSize{}, ui::Edge::far);
  visitor.tap(ui::from_local(far.menu_button(), {-far.menu_button().width_mm, 0}));
  visitor.tap("More");
  visitor.tap("Full paths");
  visitor.tap("Left-handed");
  const render::Box hers = visitor.table().boxes().slider;
  EXPECT_GT(hers.centre.y, 300);
  EXPECT_GT(hers.centre.x, 300) << "at her left";
  shoot(0, 0.3);
  EXPECT_LT(visitor.table().boxes().slider.centre.y, -300);
  visitor.tap("Take back");
  EXPECT_EQ(visitor.table().boxes().slider, hers);
  EXPECT_EQ(visitor.table().record().players.at(0).guide, GuideLength::paths);
  EXPECT_EQ(visitor.table().record().players.at(1).guide, GuideLength::ghost);
}

TEST_F(AtTheTable, TheControlsNeverMoveUnderAFinger) {
  lay_eight_ball();
  const render::Box slider = visitor.table().boxes().slider;
  visitor.contact(0, Phase::down, slider.centre);
  visitor.wait(0.2);
  address(radians(135));
  EXPECT_EQ(visitor.table().boxes().slider, slider);
}

TEST_F(AtTheTable, WhatABridgeHandDidJustBeforeTheCueWasSeenIsUndone) {
  lay("eight-ball", {{0, {0, 0}}, {3, {0, 0.4}}, {8, {0.5, 0}}},
      [](Match& match) { match.in_hand = InHand::anywhere; });
  visitor.tap(GlassPoint{0, -180});
  ASSERT_NE(visitor.ball().centre, GlassPoint{});
  address(radians(90));
  EXPECT_EQ(visitor.ball().centre, GlassPoint{});
  EXPECT_EQ(told(visitor, "state").back()["balls"][0]["pos"], nlohmann::json({0, 0}));

  visitor.tap(GlassPoint{0, -180});
  visitor.tap(visitor.table().view().look()->holes.at(0).centre);
  visitor.host.cue({.stroke = vision::Stroke{.speed = 0.6, .azimuth = radians(90)}}, visitor.now);
  visitor.wait_for_the_balls();
  EXPECT_EQ(visitor.match().turn, 0) << "the 3 dropped where the aim had called it";
}

TEST_F(AtTheTable, ALostCueIsSaid) {
  lay_eight_ball();
  address(0);
  visitor.host.cue({}, visitor.now);
  visitor.wait(1);
  EXPECT_TRUE(visitor.reads("lost sight of the cue"));
  visitor.wait(3);
  EXPECT_FALSE(visitor.reads("lost sight of the cue"));
}

TEST_F(AtTheTable, PalmsDrinksAndSleevesDoNothing) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0}}}, [](Match& match) { match.in_hand = InHand::anywhere; });
  const render::Scene before = visitor.scene();
  for (const GlassPoint place :
       {visitor.find("Menu")->centre, visitor.table().boxes().slider.centre, GlassPoint{}, GlassPoint{-300, 90}}) {
    // A palm that a panel of two contacts sees as both, sliding as far as a pull.
    for (const auto& [phase, slid_mm] :
         {std::pair{Phase::down, 0}, {Phase::move, 20}, {Phase::move, 60}, {Phase::up, 60}}) {
      for (const int part : {0, 1}) {
        visitor.contact(part, phase, place + GlassPoint{35.0 * part - slid_mm, 0});
        visitor.wait(0.05);
      }
    }
    visitor.wait(1);
    // A drink that is put down, pushed aside and taken away.
    visitor.contact(0, Phase::down, place);
    visitor.wait(20);
    visitor.contact(0, Phase::move, place - GlassPoint{50, 0});
    visitor.contact(0, Phase::up, place - GlassPoint{50, 0});
    visitor.wait(1);
    EXPECT_EQ(visitor.ball().centre, GlassPoint{});
    EXPECT_TRUE(visitor.scene() == before) << place.x << ", " << place.y;
  }
}

TEST_F(AtTheTable, TheShotClockCallsAFoul) {
  config::Settings settings;
  settings.house["shot_clock_seconds"] = 30;
  visitor.host.change(settings, visitor.now);
  lay_eight_ball();
  visitor.wait(28);
  EXPECT_TRUE(visitor.reads("2 s"));
  visitor.wait(3);
  EXPECT_TRUE(visitor.reads("Time ran out. Bo has ball in hand."));
}

TEST_F(AtTheTable, EveryImpactIsHeardAtItsTimeAndPlace) {
  lay("nine-ball", {{0, {0.9, 0.265}}, {9, {1.1, 0.465}}});
  shoot(radians(45), 0.3);
  using Kind = physics::EventKind;
  const std::vector<sound::Knock>& knocks = visitor.heard.knocks;
  ASSERT_GE(knocks.size(), 3);
  EXPECT_EQ(knocks[0].timbre, games::timbre_of(Kind::strike));
  EXPECT_EQ(knocks[1].timbre, games::timbre_of(Kind::ball));
  EXPECT_EQ(knocks[2].timbre, games::timbre_of(Kind::pocket));
  EXPECT_NEAR(knocks[0].speed, slider_speed(0.3), 1e-9);
  EXPECT_NEAR(knocks[0].pan, 0.9 / 1.27, 0.01);
  EXPECT_NEAR(knocks[1].t - knocks[0].t, 0.3, 0.1);
}

}  // namespace at_the_table_test
}  // namespace baize::test
