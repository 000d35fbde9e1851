#include "games/kit/announcer.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "games/chance/dice.hpp"
#include "shown.hpp"

namespace baize::games {
namespace announcer_test {

class Announcing : public testing::Test {
 protected:
  Announcing() { announcer.say({"Foul", "Bo has ball in hand."}, 10); }

  render::Scene at(double now, const KeepClear& next_shot = {}, double inches = 43) {
    render::Scene scene{.picture = screen_of(inches)};
    announcer.draw(scene, {.now = now}, next_shot);
    return scene;
  }

  Announcer announcer;
};

TEST_F(Announcing, FacesBothLongSidesInLargeLettersForAMoment) {
  const std::vector<render::Text> headlines = texts_of(at(11).controls, "Foul");
  ASSERT_EQ(headlines.size(), 2);
  EXPECT_NEAR(std::cos(headlines[0].box.angle - headlines[1].box.angle), -1, 1e-9);
  EXPECT_GE(headlines[0].capital_mm, 25);
  EXPECT_LT(texts_of(at(12.3).controls, "Foul").at(0).colour.alpha, 0.5);
  EXPECT_TRUE(at(12.5).controls.empty());
}

TEST_F(Announcing, GoesAtOnceWhenDismissed) {
  announcer.dismiss();
  EXPECT_TRUE(at(11).controls.empty());
}

TEST_F(Announcing, NeverLiesOverTheNextShot) {
  Dice dice(1);
  for (const double inches : {21, 43, 65}) {
    const render::Box cloth = ui::Rail(screen_of(inches), ui::Edge::near).cloth();
    const auto anywhere = [&] {
      return GlassPoint{dice.between(-0.5, 0.5) * cloth.width_mm, dice.between(-0.5, 0.5) * cloth.height_mm};
    };
    for (int shot = 0; shot < 100; ++shot) {
      const GlassPoint from = anywhere();
      const GlassPoint to = anywhere();
      announcer.say({"Foul", "Bo has ball in hand."}, 10);
      for (const auto& item : at(11, {{{from, 10}}, {{from, to}}}, inches).controls) {
        const auto* shape = std::get_if<render::Shape>(&item);
        if (shape == nullptr || shape->blur_mm > 0) continue;
        for (int step = 0; step <= 40; ++step)
          ASSERT_FALSE(ui::reaches(shape->box, from + (to - from) * (step / 40.0)));
      }
    }
  }
}

TEST_F(Announcing, LiesUnderTheBallsWhereThereIsNoRoom) {
  const render::Scene scene = at(11, {.discs = {{{}, 1000}}});
  EXPECT_TRUE(scene.controls.empty());
  EXPECT_EQ(texts_of(scene.notices, "Foul").size(), 2);
}

TEST_F(Announcing, KeepsItsPlaceAndGoesWhenTheShotComesUnderIt) {
  const GlassPoint usual = texts_of(at(11).controls, "Foul").at(0).box.centre;
  announcer.say({"Foul", "Bo has ball in hand."}, 10);
  const GlassPoint aside = texts_of(at(11, {.discs = {{usual, 10}}}).controls, "Foul").at(0).box.centre;
  ASSERT_GT(distance(aside, usual), 10);
  EXPECT_EQ(distance(texts_of(at(11).controls, "Foul").at(0).box.centre, aside), 0);
  EXPECT_TRUE(at(11, {.discs = {{aside, 10}}}).controls.empty());
  EXPECT_FALSE(announcer.showing(11));
}

TEST(Obstruction, CountsHowFarADiscIntrudesAndHowMuchOfALineIsHidden) {
  const render::Box box{{}, 100, 40};
  const auto of_line = [&](GlassPoint from, GlassPoint to) { return obstruction(box, {.lines = {{from, to}}}, 5); };
  EXPECT_NEAR(obstruction(box, {.discs = {{{62, 0}, 10}}}, 5), 3, 1e-9);
  EXPECT_EQ(obstruction(box, {.discs = {{{66, 0}, 10}}}, 5), 0);
  EXPECT_NEAR(of_line({500, 24}, {-500, 24}), 0.05 * 110, 1e-9);
  EXPECT_EQ(of_line({500, 26}, {-500, 26}), 0);
  EXPECT_EQ(of_line({0, 90}, {90, 0}), 0);
}

}  // namespace announcer_test
}  // namespace baize::games
