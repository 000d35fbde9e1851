#include <cmath>

#include "core/angles.hpp"
#include "core/files.hpp"
#include "evening.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace spin_from_cue_test {

using namespace games::billiards;

constexpr double centre_mm = 28.6;

/// How a cue is held as it comes to the ball.
struct Hold {
  std::optional<double> height_mm;
  double elevation_deg = 4;
  double side = 0;
  double azimuth = 0;
};

void show_cue(Visitor& visitor, const Hold& hold) {
  const GlassDisc ball = visitor.ball();
  const GlassPoint along{std::cos(hold.azimuth), std::sin(hold.azimuth)};
  const vision::CuePose pose{
      .t = visitor.now,
      .tip = ball.centre - along * 30 + GlassPoint{along.y, -along.x} * (hold.side * ball.radius_mm),
      .azimuth = hold.azimuth,
      .elevation = radians(hold.elevation_deg),
      .contact_height_mm = hold.height_mm};
  visitor.host.cue({.pose = pose, .addressing = true}, visitor.now);
  visitor.wait(1.0 / 30);
}

void address(Visitor& visitor, const Hold& hold, double seconds = 1) {
  for (const double end = visitor.now + seconds; visitor.now < end;) show_cue(visitor, hold);
}

physics::Strike strike(Visitor& visitor, const Hold& hold) {
  visitor.wait(0.01);
  visitor.host.cue({.stroke = vision::Stroke{.t = visitor.now,
                                             .speed = 2,
                                             .azimuth = hold.azimuth,
                                             .elevation = radians(hold.elevation_deg),
                                             .side = hold.side,
                                             .tip_height_mm = hold.height_mm}},
                   visitor.now);
  visitor.wait_for_the_balls();
  return visitor.table().record().last.value().strike;
}

struct FamilySetting {
  GlassPoint centre;
  GlassPoint contact;  ///< side and height
};

std::optional<FamilySetting> dial_on(const render::Scene& scene, double azimuth = 0) {
  std::optional<render::Box> face;
  for (const auto& item : scene.on_cloth) {
    const auto* shape = std::get_if<render::Shape>(&item);
    if (shape == nullptr || shape->outline_mm > 0 || shape->box.width_mm != shape->box.height_mm) continue;
    if (face) return FamilySetting{face->centre, ui::to_local(*face, shape->box.centre) * (1 / ContactDial::radius_mm)};
    if (shape->box.width_mm == 2 * ContactDial::radius_mm) face = {shape->box.centre, 0, 0, azimuth - radians(90)};
  }
  return std::nullopt;
}

class SpinFromTheCue : public Evening {
 protected:
  void SetUp() override {
    lay_straight_shot();
    visitor.tap("Spin");
    visitor.tap("Spin from the cue");
    visitor.tap("Spin");
  }

  void lay_straight_shot() { lay("nine-ball", {{0, {-0.3, 0.2}}, {1, {0, 0.2}}, {9, {1, -0.5}}}); }

  physics::Strike play(const Hold& hold) {
    lay_straight_shot();
    address(visitor, hold, 0.3);
    return strike(visitor, hold);
  }

  /// How far the cue ball has gone on, soon after it met the other.
  double run_after_contact() {
    const physics::Shot& shot = visitor.table().record().last->shot;
    const double t = std::ranges::find(shot.events, physics::EventKind::ball, &physics::Event::kind)->t;
    const physics::Timeline timeline(visitor.table().table(), shot);
    return timeline.ball_at(0, t + 0.6).pos.x - timeline.ball_at(0, t).pos.x;
  }

  /// The far end of each piece of the cue ball's line, as it is drawn.
  std::vector<physics::Vec2> guide() {
    std::vector<physics::Vec2> points;
    for (const auto& item : visitor.scene().on_cloth) {
      const auto* piece = std::get_if<render::Shape>(&item);
      if (piece == nullptr || piece->colour != ui::ink.faded(0.7) || piece->outline_mm > 0) continue;
      const GlassPoint end = ui::from_local(piece->box, {(piece->box.width_mm - piece->box.height_mm) / 2, 0});
      points.push_back(visitor.table().view().to_table(end));
    }
    return points;
  }
};

TEST_F(SpinFromTheCue, ALowTipDrawsTheBallBackAndAHighOneFollowsWithNoTouch) {
  play({15});
  EXPECT_LT(run_after_contact(), -0.15);
  play({centre_mm});
  EXPECT_LT(std::abs(run_after_contact()), 0.15);
  play({43});
  EXPECT_GT(run_after_contact(), 0.2);
  for (const nlohmann::json& each : told(visitor, "strike")) EXPECT_EQ(each["source"], "cue");
}

TEST_F(SpinFromTheCue, HeightIsAsOnARealBallWithADeadZoneAndNoStep) {
  EXPECT_NEAR(play({centre_mm * 1.4, 0}).height, 0.4, 1e-9);
  EXPECT_NEAR(play({centre_mm * 0.7, 0}).height, -0.3, 1e-9);
  for (const Hold& central : {Hold{centre_mm - 3, 0}, Hold{centre_mm + 3, 0}, Hold{centre_mm, 9}}) {
    EXPECT_EQ(play(central).height, 0);
  }
  double last = -tip_limit;
  lay_straight_shot();
  for (double height_mm = 5; height_mm < 55; height_mm += 0.5) {
    visitor.wait(1);
    show_cue(visitor, {height_mm});
    const double height = dial_on(visitor.scene()).value().contact.y;
    EXPECT_THAT(height - last, testing::AllOf(testing::Ge(-1e-9), testing::Le(0.036))) << height_mm;
    last = height;
  }
  EXPECT_NEAR(last, tip_limit, 1e-9);
}

TEST_F(SpinFromTheCue, ARaisedCueThatPointsAtTheCentreGivesNoSpinAndKeepsItsElevation) {
  for (const double elevation_deg : {25, 40, 60}) {
    lay_straight_shot();
    const physics::Strike made =
        play({centre_mm + visitor.ball().radius_mm * std::tan(radians(elevation_deg)), elevation_deg});
    EXPECT_EQ(made.height, 0);
    EXPECT_EQ(made.elevation, radians(elevation_deg));
  }
}

TEST_F(SpinFromTheCue, NoHeightMiscuesEvenWhereTheHouseAllowsIt) {
  config::Settings settings = visitor.host.settings();
  settings.house["miscues"] = 1;
  visitor.host.change(settings, visitor.now);
  const auto miscues = [&](const Hold& hold) {
    const physics::Strike made = play(hold);
    return physics::is_miscue(made, visitor.table().record().terms.parameters);
  };
  for (const Hold& hold : {Hold{6}, Hold{54}, Hold{10, 60}, Hold{8, 5, 0.45}}) EXPECT_FALSE(miscues(hold));
  EXPECT_TRUE(miscues({centre_mm, 4, 0.8}));
}

TEST_F(SpinFromTheCue, TheDotIsSteadyAndShowsWhatIsPlayed) {
  const Hold hold{19, 4, 0.3};
  address(visitor, hold);
  const FamilySetting first = dial_on(visitor.scene()).value();
  for (int frame = 0; frame < 30; ++frame) {
    show_cue(visitor, {frame % 2 == 0 ? 17 : 21, 4, 0.3, frame % 2 == 0 ? 0.002 : -0.002});
    const FamilySetting now = dial_on(visitor.scene()).value();
    EXPECT_EQ(now.centre, first.centre);
    EXPECT_LT(distance(now.contact, first.contact), 0.02);
  }
  const physics::Strike made = strike(visitor, hold);
  EXPECT_LT(made.height, -0.3);
  EXPECT_NEAR(distance(first.contact, {made.side, made.height}), 0, 1e-6);
  EXPECT_FALSE(dial_on(visitor.scene()));
}

TEST_F(SpinFromTheCue, TheElevationIsShownByTheBallAndNoKeyOverrulesTheTip) {
  address(visitor, {15, 12});
  EXPECT_TRUE(visitor.reads("12°"));
  const GlassPoint contact = dial_on(visitor.scene()).value().contact;
  visitor.tap("Follow");
  EXPECT_EQ(dial_on(visitor.scene()).value().contact, contact);
  visitor.host.cue({}, visitor.now);
  EXPECT_EQ(visitor.table().shooting().intended().height, 0);
}

TEST_F(SpinFromTheCue, TheDotKeepsClearOfTheCueAndTheBallsAndOnThePicture) {
  for (const physics::Vec2 place : {physics::Vec2{0, 0}, {-1.24, 0.6}, {0.3, -0.6}}) {
    lay("nine-ball", {{0, place}, {1, {0.03, 0.14}}, {9, {0.1, -0.1}}});
    for (double azimuth = 0; azimuth < 6.3; azimuth += 0.1) {
      show_cue(visitor, {20, 4, 0, azimuth});
      const render::Scene scene = visitor.scene();
      const GlassPoint centre = dial_on(scene).value().centre;
      const GlassPoint along{std::cos(azimuth), std::sin(azimuth)};
      EXPECT_GT(std::abs(cross(along, centre - visitor.ball().centre)), ContactDial::radius_mm + 25);
      EXPECT_LT(std::abs(centre.x) + ContactDial::radius_mm, scene.picture.width_mm / 2);
      EXPECT_LT(std::abs(centre.y) + ContactDial::radius_mm, scene.picture.height_mm / 2);
      for (const render::Ball& ball : scene.balls) {
        EXPECT_GE(distance(ball.disc.centre, centre), ContactDial::radius_mm + ball.disc.radius_mm);
      }
    }
  }
}

TEST_F(SpinFromTheCue, TheGuideEndsWhereTheBallDoes) {
  for (const double height_mm : {16, 40}) {
    lay_straight_shot();
    visitor.tap("More");
    visitor.tap("Full paths");
    visitor.tap("Close");
    address(visitor, {height_mm});
    const render::Layer foreseen = visitor.scene().on_cloth;
    strike(visitor, {height_mm});
    const GlassPoint rest = on_glass(physics::flat(visitor.table().record().last->shot.balls.at(0).pos));
    EXPECT_TRUE(std::ranges::any_of(foreseen, [&](const auto& item) {
      const auto* ring = std::get_if<render::Shape>(&item);
      return ring != nullptr && ring->outline_mm > 0 && distance(ring->box.centre, rest) < 0.1;
    })) << height_mm;
  }
}

TEST_F(SpinFromTheCue, TheGuideShowsASwerveAndAMasse) {
  lay("nine-ball", {{0, {-0.6, 0}}, {9, {-1, -0.5}}});
  address(visitor, {centre_mm + 10, 45, 0.45});
  const std::vector<physics::Vec2> swerve = guide();
  ASSERT_GT(swerve.size(), 3);
  const auto bearing = [](physics::Vec2 way) { return degrees(std::atan2(way.y, way.x)); };
  EXPECT_LT(bearing(swerve.back() - swerve.end()[-2]), bearing(swerve[0] - physics::Vec2{-0.6, 0}) - 5)
      << "to the right";

  address(visitor, {15, 67}, 2);
  const std::vector<physics::Vec2> masse = guide();
  EXPECT_LT(masse.back().x, -0.6);
  EXPECT_EQ(strike(visitor, {15, 67}).elevation, radians(67));
  const physics::Timeline timeline(visitor.table().table(), visitor.table().record().last->shot);
  double furthest = -1;
  for (int step = 0; step < 100; ++step) furthest = std::max(furthest, timeline.ball_at(0, step / 100.0).pos.x);
  EXPECT_NEAR(std::ranges::max(masse, {}, [](physics::Vec2 point) { return point.x; }).x, furthest, 0.002);
}

TEST_F(SpinFromTheCue, WhereHeightCannotBeToldTheTableSaysSoAndUsesTheTouchSetting) {
  const char* words = "Tip height unseen";
  visitor.set_spin(0, 0.3);
  for (int frame = 0; frame < 60; ++frame) {
    show_cue(visitor, {frame % 10 == 0 ? std::optional(15.0) : std::nullopt});
    ASSERT_FALSE(visitor.reads(words));
    ASSERT_LT(dial_on(visitor.scene()).value().contact.y, -0.4);
  }
  address(visitor, {});
  for (int frame = 0; frame < 60; ++frame) {
    show_cue(visitor, {frame % 20 == 0 ? std::optional(15.0) : std::nullopt});
    ASSERT_TRUE(visitor.reads(words));
    ASSERT_NEAR(dial_on(visitor.scene()).value().contact.y, 0.3, 1e-6);
  }
  visitor.host.cue({}, visitor.now);
  EXPECT_FALSE(visitor.reads(words)) << "the cue has been put down";
  EXPECT_NEAR(strike(visitor, {}).height, 0.3, 1e-6);

  lay_straight_shot();
  address(visitor, {});
  address(visitor, {15});
  EXPECT_FALSE(visitor.reads(words));
  EXPECT_LT(strike(visitor, {}).height, -0.4) << "a stroke too quick to tell is played as it was shown";
}

TEST_F(SpinFromTheCue, IsEachPlayersOwnThroughGamesAndRestartsUntilTheyAreForgotten) {
  lay("nine-ball", {{0, {0, 0}}, {9, {1, -0.5}}}, [](Match& match) { match.turn = 1; });
  address(visitor, {15});
  EXPECT_EQ(dial_on(visitor.scene()).value().contact, GlassPoint{});
  address(visitor, {});
  EXPECT_FALSE(visitor.reads("Tip height unseen"));
  EXPECT_EQ(strike(visitor, {15}).height, 0) << "Bo has not asked for it";

  Visitor later(state.folder());
  later.start("practice", {"ANN"});
  EXPECT_LT(strike(later, {15}).height, -0.4);

  later.host.menu().apply(ui::ForgetPlayer{"Ann"});
  later.wait(0.1);
  EXPECT_THAT(read_file(state / "settings/players.json", 999), testing::Not(testing::HasSubstr("Ann")));
}

TEST(Preferences, TheFirstFormatOpensAndCoversAPlayerWithNoName) {
  const Scratch state;
  std::filesystem::copy("tests/evening/saved/version-1-players", state.folder(),
                        std::filesystem::copy_options::recursive);
  Visitor visitor(state.folder());
  for (const auto& [name, wanted] : {std::pair{"", true}, {"Ann", true}, {"Bo", false}}) {
    visitor.start("practice", {name});
    EXPECT_EQ(strike(visitor, {43}).height > 0.4, wanted) << name;
  }
  EXPECT_THAT(visitor.heard.warnings, testing::IsEmpty());
}

TEST(Preferences, AFileThatCannotBeReadIsSaidOnceAndLeftAlone) {
  for (const std::string text : {R"({"version": 2})", R"({"version": 1, "players": [{"name": "Ann", "spin": 1}]})"}) {
    const Scratch state;
    std::filesystem::create_directory(state / "settings");
    const std::filesystem::path file = state.write("settings/players.json", text);
    Visitor visitor(state.folder());
    visitor.start("practice");
    visitor.tap("More");
    visitor.tap("Spin from the cue");
    EXPECT_GT(strike(visitor, {43}).height, 0.4) << "it holds for this game";
    EXPECT_THAT(visitor.heard.warnings, testing::ElementsAre(testing::HasSubstr("players.json")));
    EXPECT_EQ(read_file(file, 999), text);
  }
}

}  // namespace spin_from_cue_test
}  // namespace baize::test
