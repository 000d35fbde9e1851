#include <numbers>

#include "evening.hpp"
#include "games/billiards/wording.hpp"
#include "render/lens.hpp"
#include "render/venue.hpp"

namespace baize::test {
namespace room_test {

using touch::Phase;

class InTheRoom : public Evening {
 protected:
  void walk_in() {
    visitor.tap_menu();
    visitor.tap("Into the room");
    settle();
  }
  /// The eye glides only as scenes are asked for.
  render::Eye settle() {
    for (int frame = 0; frame < 8; ++frame) {
      visitor.scene();
      visitor.wait(0.3);
    }
    return visitor.scene().eye.value();
  }
  GlassPoint seen(physics::Vec2 place) { return render::Lens({}, *visitor.scene().eye).to_glass({place, 0.028575}); }
  physics::Vec2 cue_ball() { return physics::flat(visitor.match().balls.front().pos); }
  double aim() { return std::atan2(visitor.scene().cue->way.y, visitor.scene().cue->way.x); }
};

TEST_F(InTheRoom, AGameIsPlayedToItsEndByTouchingWhatIsSeen) {
  visitor.start("nine-ball", {"Ann", "Bo"}, {{"preset", 1}});
  walk_in();
  for (int shots = 0; shots < 300 && !visitor.match().outcome; ++shots) {
    if (!visitor.match().choices.empty()) {
      visitor.tap(games::billiards::label_of(visitor.match().choices.front()));
      continue;
    }
    if (visitor.find("Now aim")) visitor.tap("Now aim");
    const auto [azimuth, power] = plan_shot(visitor, random);
    visitor.tap(seen(cue_ball() + physics::Vec2{std::cos(azimuth), std::sin(azimuth)} * 0.05));
    ASSERT_NEAR(std::remainder(aim() - azimuth, 2 * std::numbers::pi), 0, 1e-6);
    visitor.pull(power);
    visitor.wait_for_the_balls();
  }
  EXPECT_TRUE(visitor.find("Rematch"));
}

TEST_F(InTheRoom, ABallInHandFollowsTheFinger) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0}}},
      [](auto& match) { match.in_hand = games::billiards::InHand::anywhere; });
  walk_in();
  visitor.drag(seen({0, 0}), seen({-0.6, 0.3}));
  EXPECT_NEAR(glm::distance(cue_ball(), physics::Vec2{-0.6, 0.3}), 0, 0.001);
}

TEST_F(InTheRoom, AFingerBesideTheTableOrbitsAndTwoOnItZoomWithoutAiming) {
  start("Eight-ball");
  walk_in();
  const render::Eye home = settle();
  const double aimed = aim();
  visitor.drag({-500, 200}, {-400, 200});
  EXPECT_NEAR(settle().azimuth - home.azimuth, -0.32, 0.02);

  visitor.contact(1, Phase::down, {-50, -40});
  visitor.contact(2, Phase::down, {50, -40});
  visitor.wait(0.2);
  for (int step = 1; step <= 10; ++step) {
    visitor.contact(1, Phase::move, {-50.0 - 5 * step, -40});
    visitor.contact(2, Phase::move, {50.0 + 5 * step, -40});
    visitor.wait(0.03);
  }
  visitor.contact(1, Phase::up, {-100, -40});
  visitor.contact(2, Phase::up, {100, -40});
  EXPECT_NEAR(settle().distance, home.distance / 2, 0.01);
  EXPECT_EQ(aim(), aimed);

  visitor.tap("Whole table");
  EXPECT_EQ(settle(), home);
  const render::Scene still = visitor.scene();
  visitor.wait(1);
  EXPECT_TRUE(visitor.scene() == still) << "nothing is drawn any more";
  visitor.tap("Behind the cue");
  EXPECT_NEAR(settle().azimuth, aimed, 1e-9);
  visitor.tap("From above");
  EXPECT_EQ(visitor.scene().eye, std::nullopt);
}

TEST_F(InTheRoom, AReplayIsFollowedThereAndThenTheTableIsSeenFromAboveAgain) {
  lay("nine-ball", {{0, {0, 0}}, {9, {0.5, 0.3}}});
  shoot(3, 0.4);
  visitor.tap("Why?");
  ASSERT_TRUE(visitor.scene().eye && visitor.scene().cue);
  const render::Eye opening = *visitor.scene().eye;
  visitor.wait(3);
  EXPECT_GT(glm::distance(visitor.scene().eye->position(), opening.position()), 0.3);
  visitor.tap("Close");
  EXPECT_EQ(visitor.scene().eye, std::nullopt);
}

TEST_F(InTheRoom, LampsAndClothAreKeptAndPhonesHearOfTheCloth) {
  visitor.tap("Practice");
  visitor.tap_menu();
  for (const char* key : {"Lamps and cloth", "Head", "Head", "Foot", "Shadows", "Red"}) visitor.tap(key);
  EXPECT_EQ(told(visitor, "hello").back()["table"]["cloth"], "#8e1f2c");

  Visitor next_day(state.folder());
  EXPECT_EQ(next_day.scene().look, (render::Look{.lamps = {true, true, false}, .shadows = false}));
  EXPECT_EQ(next_day.scene().venue->ground, render::rgb(0x8e1f2c));
}

}  // namespace room_test
}  // namespace baize::test
