#include <glm/geometric.hpp>
#include <gtest/gtest.h>

#include "games/curling/look/gear.hpp"
#include "games/curling/look/rink.hpp"
#include "render/lens.hpp"
#include "render/model/footprint.hpp"
#include "render/venue.hpp"

namespace baize::games::curling {
namespace {

TEST(StoneProfiles, JoinWithMatchingTangentsAndCloseLevelOnTheAxis) {
  const auto profiles = stone_profiles();
  const auto way = [](const Bezier& curve, float from, float to) {
    return glm::normalize(point_on(curve, to) - point_on(curve, from));
  };
  for (const std::size_t joint : {1, 2}) {
    const Bezier& below = profiles.at(joint - 1);
    const Bezier& above = profiles.at(joint);
    EXPECT_EQ(point_on(below, 1), point_on(above, 0));
    EXPECT_LT(glm::distance(way(below, 0.999F, 1), way(above, 0, 0.001F)), 0.005) << joint;
  }
  EXPECT_EQ(point_on(profiles[0], 0), glm::vec2(0));
  EXPECT_EQ(point_on(profiles[2], 1).x, 0);
  EXPECT_NEAR(way(profiles[0], 0, 0.001F).y, 0, 0.005);
  EXPECT_NEAR(way(profiles[2], 0.999F, 1).y, 0, 0.005);
}

TEST(Rink, AStoneStandsOnTheIceAndIsAsWideAsThePhysicsHasIt) {
  for (const double radius : {0.11, 0.1455, 0.2}) {
    const auto [least, most] = render::bounds_of(*Rink({.stone_radius = radius}, {}).stone({}).mesh);
    EXPECT_NEAR(most.x, radius, 1e-4);
    EXPECT_NEAR(least.y, -radius, 1e-4);
    EXPECT_EQ(least.z, 0);
  }
}

TEST(Rink, SomeLightFallsOnEveryPartOfTheHall) {
  const auto venue = Rink({}, {}).venue();
  const render::Models models = venue->models({});
  for (const auto& [key, batch] : models.solids.batches) {
    for (const render::Vertex& vertex : batch.vertices) {
      ASSERT_GT(venue->light(vertex.position, vertex.normal, {.shadows = true}).g, 0.03);
    }
  }
}

TEST(Rink, TheOverviewShowsTheWholeHouseFromInsideAnyHall) {
  for (const Sheet& sheet : {Sheet{}, Sheet{.length = 28, .width = 4}}) {
    const auto venue = Rink(sheet, {}).venue();
    EXPECT_EQ(venue->kept_clear(venue->overview), venue->overview);
    const render::Scene scene{.venue = venue, .eye = venue->overview};
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
      const GlassPoint point = render::lens_of(scene).to_glass({sheet.tee() + way * Sheet::house_radius, 0});
      EXPECT_LT(std::abs(point.x), scene.picture.width_mm / 2);
      EXPECT_LT(std::abs(point.y), scene.picture.height_mm / 2);
    }
  }
}

}  // namespace
}  // namespace baize::games::curling
