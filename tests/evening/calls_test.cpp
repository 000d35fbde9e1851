// A tapped call, and the aims that come after it.
#include <cmath>

#include "core/angles.hpp"
#include "evening.hpp"

namespace baize::test {
namespace calls_test {

using namespace games::billiards;
using physics::Vec2;

class TappedCall : public Evening {
 protected:
  /// Ann has the stripes. The 11 is a plain pot in the side pocket on the left, and the 10 lies by the other rail.
  TappedCall() { lay_out({{0, {0, 0}}, {3, {-0.9, 0.4}}, {8, {-0.9, -0.4}}, {10, {0.6, -0.4}}, {11, {0, 0.4}}}); }

  void lay_out(const std::map<physics::BallId, Vec2>& balls) {
    lay("eight-ball", balls, [](Match& match) { match.groups = Groups{Group::high, Group::low}; });
  }

  void tap_ball(physics::BallId id) {
    visitor.tap(on_glass(physics::flat(std::ranges::find(visitor.match().balls, id, &physics::Ball::id)->pos)));
  }
  void tap_pocket(int pocket) {
    visitor.tap(visitor.table().view().look()->holes.at(pocket).centre);
    visitor.wait(2);  // a cue that came sooner would show the taps to be a bridge hand's
  }

  int pocket_near(Vec2 place) {
    const auto pockets = visitor.table().table().pockets();
    const auto away = [&](const physics::Pocket& pocket) { return glm::distance(pocket.centre, place); };
    return static_cast<int>(std::ranges::min_element(pockets, {}, away) - pockets.begin());
  }

  void address(double azimuth) {
    const GlassPoint tip = visitor.ball().centre - GlassPoint{std::cos(azimuth), std::sin(azimuth)} * 30;
    visitor.host.cue({.pose = vision::CuePose{.tip = tip, .azimuth = azimuth}, .addressing = true}, visitor.now);
    visitor.wait(0.05);
  }

  void strike(double azimuth, double speed) {
    address(azimuth);
    visitor.host.cue({.stroke = vision::Stroke{.speed = speed, .azimuth = azimuth}}, visitor.now);
    visitor.wait_for_the_balls();
  }

  /// A pot that an aim makes, at this speed, though it seems to send a ball at some other pocket.
  std::optional<std::pair<double, Call>> hidden_pot(double speed, physics::BallId ball) {
    const physics::Table& table = visitor.table().table();
    for (int step = 0; step < 7200; ++step) {
      const physics::Strike aim{.speed = speed, .azimuth = radians(step / 20.0)};
      const std::optional<Call> obvious = obvious_call(table, visitor.match(), aim);
      if (!obvious) continue;
      std::vector<physics::Event> drops = physics::simulate(table, visitor.match().balls, aim).events;
      std::erase_if(drops, [](const physics::Event& event) { return event.kind != physics::EventKind::pocket; });
      if (drops.size() != 1 || drops[0].ball != ball) continue;
      if (const Call made{Call::Kind::pot, ball, drops[0].place}; made != obvious) return std::pair(aim.azimuth, made);
    }
    return std::nullopt;
  }

  void expect_ann_potted_one_and_plays_on(std::size_t balls_before) {
    EXPECT_EQ(visitor.match().balls.size(), balls_before - 1);
    EXPECT_EQ(visitor.match().turn, 0);
  }

  static constexpr double at_the_11 = radians(90);
  static constexpr Vec2 foot_right{1.27, -0.635};
};

TEST_F(TappedCall, ATappedBallAndPocketLapseWhenAFingerAimsAnotherPot) {
  tap_ball(10);
  tap_pocket(pocket_near(foot_right));
  ASSERT_TRUE(visitor.reads("Called: the 10."));
  visitor.aim(at_the_11);
  EXPECT_TRUE(visitor.reads("Called: the 11."));
  shoot(at_the_11, 0.25);
  expect_ann_potted_one_and_plays_on(5);
}

TEST_F(TappedCall, TheyLapseWhenTheCueAimsAnotherPot) {
  tap_ball(10);
  tap_pocket(pocket_near(foot_right));
  strike(at_the_11, 0.6);
  expect_ann_potted_one_and_plays_on(5);
}

TEST_F(TappedCall, TheOldPocketLapsesWhenAnotherBallIsTapped) {
  tap_ball(10);
  tap_pocket(pocket_near(foot_right));
  tap_ball(11);
  visitor.pull(0.25);
  visitor.wait_for_the_balls();
  expect_ann_potted_one_and_plays_on(5);
}

TEST_F(TappedCall, APocketTappedForTheEightLapsesToo) {
  lay_out({{0, {0, 0}}, {3, {-0.9, 0.4}}, {8, {0, 0.4}}});
  visitor.aim(0);
  tap_pocket(pocket_near(foot_right));
  shoot(at_the_11, 0.25);
  EXPECT_EQ(visitor.match().outcome.value().winner, 0);
}

TEST_F(TappedCall, APocketIsForTheBallThatTheAimHasGoneOnTo) {
  tap_ball(10);
  visitor.aim(at_the_11);
  tap_pocket(pocket_near(foot_right));
  EXPECT_TRUE(visitor.reads("Called: the 11."));
}

TEST_F(TappedCall, ABallBehindAnotherCanBeCalledForAKick) {
  lay_out({{0, {0, -0.3}}, {3, {-0.9, 0.4}}, {8, {-0.9, -0.4}}, {10, {0.07, 0.55}}, {11, {0.03, 0.1}}});
  tap_ball(10);
  tap_pocket(pocket_near({0, 0.635}));
  visitor.aim(radians(-20));
  EXPECT_TRUE(visitor.reads("Called: the 10."));
}

TEST_F(TappedCall, ACallOutlastsALineThatSwingsPastAnotherPot) {
  tap_ball(10);
  tap_pocket(pocket_near(foot_right));
  for (int degrees = 0; degrees <= 120; degrees += 2) address(radians(degrees));
  EXPECT_TRUE(visitor.reads("Called: the 10."));
}

TEST_F(TappedCall, ABankThatLooksLikeAPlainPotKeepsItsCall) {
  const auto [azimuth, bank] = hidden_pot(2.5, 10).value();
  tap_ball(10);
  tap_pocket(bank.pocket);
  strike(azimuth, 2.5);
  expect_ann_potted_one_and_plays_on(5);
}

TEST_F(TappedCall, ACaromOffABallThatSeemsToBePottedKeepsItsCall) {
  lay_out({{0, {0, 0}}, {3, {-0.9, 0.4}}, {8, {-0.9, -0.4}}, {10, {1.2, -0.57}}, {11, {0.8, 0.16}}});
  std::optional<std::pair<double, Call>> carom;
  for (const double speed : {1.5, 2.5, 4.0}) {
    carom = hidden_pot(speed, 10);
    if (!carom || obvious_call(visitor.table().table(), visitor.match(), {.azimuth = carom->first})->ball != 11)
      continue;
    tap_ball(10);
    tap_pocket(carom->second.pocket);
    strike(carom->first, speed);
    return expect_ann_potted_one_and_plays_on(5);
  }
  FAIL() << "this layout has no such carom";
}

TEST_F(TappedCall, APocketAloneCallsABankOfTheBallThatIsAimedAt) {
  tap_pocket(pocket_near({1.27, 0.635}));
  visitor.aim(std::atan2(-0.4, 0.6) + radians(2));
  ASSERT_FALSE(obvious_call(visitor.table().table(), visitor.match(), {.azimuth = std::atan2(-0.4, 0.6) + radians(2)}));
  EXPECT_TRUE(visitor.reads("Called: the 10."));
}

}  // namespace calls_test
}  // namespace baize::test
