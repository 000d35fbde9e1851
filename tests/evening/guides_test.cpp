#include <cmath>

#include "core/angles.hpp"
#include "evening.hpp"
#include "games/billiards/view/ball_marks.hpp"
#include "ui/theme.hpp"

namespace baize::test {
namespace guides_test {

using namespace games::billiards;

std::vector<render::Shape> shapes_in(const render::Layer& layer) {
  std::vector<render::Shape> shapes;
  for (const auto& item : layer) {
    if (const auto* shape = std::get_if<render::Shape>(&item)) shapes.push_back(*shape);
  }
  return shapes;
}

class Guides : public Evening {
 protected:
  void lay_stripes(const std::map<physics::BallId, physics::Vec2>& balls) {
    lay("eight-ball", balls, [](Match& match) { match.groups = Groups{Group::high, Group::low}; });
  }

  nlohmann::json lines_on_phones() {
    visitor.wait(0.5);
    return told(visitor, "aim").back()["lines"];
  }

  /// The far end of the object ball's line, in millimetres of the table.
  physics::Vec2 end_on_phones() {
    const std::vector<double> run = lines_on_phones().back();
    return {run.end()[-2], run.back()};
  }

  double end_on_the_glass() {
    const std::vector<render::Shape> shapes = shapes_in(visitor.scene().on_cloth);
    const auto line = std::ranges::find(shapes, ui::brass.faded(0.9), &render::Shape::colour);
    return ui::from_local(line->box, {(line->box.width_mm - line->box.height_mm) / 2, 0}).x;
  }
};

TEST_F(Guides, TheObjectBallsLineStopsAtACushionABallOrAPocket) {
  lay_stripes({{0, {0.6, 0.2}}, {12, {1.15, 0.2}}, {8, {-1, 0}}});
  EXPECT_THAT(end_on_phones().x, testing::AllOf(testing::Le(1270), testing::Gt(1265)));
  EXPECT_THAT(end_on_the_glass(),
              testing::AllOf(testing::Le(on_glass({1.27, 0}).x), testing::Gt(on_glass({1.265, 0}).x)));

  lay_stripes({{0, {0, 0.2}}, {12, {0.5, 0.2}}, {8, {0.65, 0.2}}});
  EXPECT_NEAR(end_on_phones().x, 650 - 28.6 - 2, 2);

  lay_stripes({{0, {0, 0}}, {12, {0, 0.55}}, {8, {-1, 0}}});
  const physics::Pocket& pocket =
      *std::ranges::min_element(visitor.table().table().pockets(), {},
                                [](const auto& each) { return glm::distance(each.centre, physics::Vec2{0, 0.7}); });
  EXPECT_LT(glm::distance(end_on_phones() / 1000.0, pocket.centre), pocket.radius);

  lay_stripes({{0, {0, 0.2}}, {12, {0.5, 0.2}}, {8, {-1, 0}}});
  EXPECT_NEAR(end_on_phones().x, 500 + (1 + 9 * 0.975) * 28.6, 4) << "with nothing in its way";
}

TEST_F(Guides, ABallThatIsNotOnIsCrossedOutDashedAndNamed) {
  const auto dashes = [&] {
    return std::ranges::count_if(shapes_in(visitor.scene().on_cloth),
                                 [](const auto& each) { return each.dash_mm > 0; });
  };
  const auto warnings = [&] {
    return std::ranges::count(shapes_in(visitor.scene().on_cloth), not_on_colour, &render::Shape::colour);
  };
  lay_stripes({{0, {0, 0}}, {12, {0.5, 0}}, {3, {0, 0.4}}, {8, {-1, 0}}});
  visitor.aim(radians(2));
  EXPECT_EQ(dashes(), 0);
  EXPECT_EQ(warnings(), 0);
  EXPECT_EQ(lines_on_phones().size(), 3);

  visitor.aim(radians(92));
  EXPECT_EQ(dashes(), 1);
  EXPECT_EQ(warnings(), 4) << "the line, the ring and the two arms of the cross";
  EXPECT_EQ(lines_on_phones().size(), 1);
  EXPECT_TRUE(visitor.reads("Hitting the 3 first is a foul."));
}

TEST_F(Guides, AnyBallWillDoForAPushOut) {
  lay("nine-ball", {{0, {0, 0}}, {1, {0.5, 0}}, {9, {0, 0.4}}}, [](Match& match) { match.may_push = true; });
  visitor.aim(radians(90));
  EXPECT_TRUE(visitor.reads("Hitting the 9 first is a foul."));
  visitor.tap("Push out");
  EXPECT_FALSE(visitor.reads("first is a foul"));
}

TEST_F(Guides, TheMarkForOnIsTicksThatStandClearOfTheBall) {
  lay_stripes({{0, {0, 0}}, {12, {0.5, 0}}, {13, {-0.5, 0.3}}, {3, {-0.5, -0.3}}, {8, {-1, 0}}});
  const double radius_mm = visitor.ball().radius_mm;
  const auto marks_round = [&](physics::Vec2 place) {
    std::vector<render::Shape> marks = shapes_in(visitor.scene().on_cloth);
    std::erase_if(marks, [&](const auto& each) { return distance(each.box.centre, on_glass(place)) > 2 * radius_mm; });
    return marks;
  };
  EXPECT_THAT(marks_round({-0.5, -0.3}), testing::IsEmpty());
  EXPECT_EQ(marks_round({-0.5, 0.3}).size(), 4);
  for (const render::Shape& mark : marks_round({-0.5, 0.3}))
    EXPECT_GT(distance(mark.box.centre, on_glass({-0.5, 0.3})) - mark.box.width_mm / 2, 1.2 * radius_mm);
}

TEST_F(Guides, TheLensShowsTheBallsAsTheyAreAndStandsOnBareCloth) {
  std::map<physics::BallId, physics::Vec2> balls{{0, {0, 0}}, {12, {0.5, 0}}};
  for (int ball = 1; ball <= 8; ++ball)
    balls[ball] = {0.55 * std::floor((ball - 1) / 2.0) - 0.8, ball % 2 == 0 ? 0.35 : -0.35};
  lay_stripes(balls);
  const GlassPoint wheel = visitor.table().boxes().wheel.centre;
  visitor.contact(0, touch::Phase::down, wheel);
  visitor.wait(0.3);
  const render::Scene scene = visitor.scene();
  const auto is_lens = [&](const auto& item) {
    const auto* picture = std::get_if<render::Picture>(&item);
    return picture != nullptr && picture->box.width_mm > 10 * visitor.ball().radius_mm;
  };
  const auto found = std::ranges::find_if(scene.notices, is_lens);
  ASSERT_NE(found, scene.notices.end()) << "among the notices, which lie under the balls";
  const auto& lens = std::get<render::Picture>(*found);
  for (const render::Ball& ball : scene.balls)
    EXPECT_GT(distance(ball.disc.centre, lens.box.centre), lens.box.width_mm / 2 + ball.disc.radius_mm);

  const auto& closeup = std::get<render::Closeup>(lens.source);
  EXPECT_TRUE(closeup.balls == scene.balls);
  EXPECT_NEAR(distance(closeup.centre, on_glass({0.5, 0})), visitor.ball().radius_mm, 0.01);
  EXPECT_NEAR(lens.box.width_mm / closeup.span_mm, 2.5, 1e-9);
}

}  // namespace guides_test
}  // namespace baize::test
