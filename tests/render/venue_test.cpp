#include "render/venue.hpp"

#include <GLES3/gl3.h>

#include "drawing.hpp"
#include "games/curling/look/rink.hpp"

namespace baize::render {
namespace venue_test {

namespace curling = games::curling;

bool is_red(Colour colour) { return colour.red > 2 * colour.green && colour.red > 0.3; }
bool is_blue(Colour colour) { return colour.blue > 2 * colour.red && colour.blue > 0.3; }
bool is_ice(Colour colour) { return colour.red > 0.55 && colour.blue > 0.55; }

class Solids : public Drawing, public testing::WithParamInterface<bool> {
 protected:
  Colour seen(glm::dvec3 place) const {
    const GlassPoint point = lens_of(scene).to_glass(place);
    return at(static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y)));
  }

  static Prop block(Colour colour, glm::vec3 foot, glm::vec3 half_size) {
    Mesh mesh;
    mesh.add_block({colour}, {0, 0, half_size.z}, half_size, 0.002F);
    return {std::make_shared<const Mesh>(std::move(mesh)), foot};
  }
};

TEST_F(Solids, AreDrawnInAPictureWiderThanTheDriversLargestTexture) {
  GLint limit = 0;
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
  // A prop is drawn at twice the fineness, so even the narrower of these asks for too much.
  for (const int wide : {limit * 3 / 4, limit + 100}) {
    scene = {.picture = {1.0 * wide, 16}, .venue = std::make_shared<const Venue>()};
    scene.overhead = {{0, 0}, 1000};
    scene.props = {block(rgb(0xff0000), {}, {0.0006F * static_cast<float>(wide), 0.05F, 0.01F})};
    renderer.draw_fully(scene, wide, 16);
    std::array<std::uint8_t, 4> pixel{};
    glReadPixels(width / 2, 8, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    EXPECT_GT(pixel[0], 2 * pixel[1] + 60) << wide;
    EXPECT_EQ(glGetError(), GL_NO_ERROR) << wide;
  }
}

class OnTheIce : public Solids {
 protected:
  OnTheIce() {
    scene.venue = rink.venue();
    scene.overhead = {sheet.tee(), 80};
    if (GetParam()) scene.eye = Eye{.focus = tee, .elevation = 0.5, .distance = 6};
  }

  const curling::Sheet sheet;
  const curling::Rink rink{sheet, {}};
  const glm::dvec3 tee{sheet.tee(), 0};
  const glm::dvec3 white = tee + glm::dvec3(-0.65, 0.65, 0);
};
INSTANTIATE_TEST_SUITE_P(Views, OnTheIce, testing::Bool());

TEST_P(OnTheIce, TheHouseIsWhereTheRulesHaveItAndTheWalkwayIsTimber) {
  draw();
  EXPECT_TRUE(is_red(seen(tee + glm::dvec3(-0.3, 0.3, 0))));
  EXPECT_TRUE(is_ice(seen(white)));
  EXPECT_TRUE(is_blue(seen(tee + glm::dvec3(-1.25, 1.25, 0))));
  EXPECT_TRUE(is_ice(seen(tee + glm::dvec3(-1.34, 1.34, 0))));
  const Colour walkway = seen(tee + glm::dvec3(0, 2.75, 0.09));
  EXPECT_GT(walkway.green, 0.5);
  EXPECT_GT(walkway.red, 1.4 * walkway.blue);
}

TEST_P(OnTheIce, WhatLiesOnTheFloorIsInItsMillimetresAndUnderProps) {
  scene.on_cloth = {disc({{1000 * white.x, 1000 * white.y}, 250}, rgb(0x0000ff))};
  scene.props = {block(rgb(0xff0000), white, {0.08F, 0.08F, 0.02F})};
  draw();
  EXPECT_TRUE(is_red(seen(white + glm::dvec3(0, 0, 0.04))));
  EXPECT_TRUE(is_blue(seen(white + glm::dvec3(0.15, -0.15, 0))));
  EXPECT_TRUE(is_ice(seen(white + glm::dvec3(0.21, 0.21, 0))));
  scene.props[0].opacity = 0.5;
  draw();
  EXPECT_NEAR(seen(white + glm::dvec3(0, 0, 0.04)).blue, 0.5, 0.1);
}

TEST_P(OnTheIce, AStoneCastsAShadowUnlessTheyAreOff) {
  scene.look.reflections = false;
  scene.props = {rink.stone({.pos = white})};
  const glm::dvec3 beside = white + glm::dvec3(0, -0.16, 0);
  draw();
  const float shaded = seen(beside).green;
  scene.look.shadows = false;
  draw();
  EXPECT_LT(shaded, seen(beside).green - 0.04);
}

TEST_P(OnTheIce, TheIceMirrorsAPropOnlyInTheRoom) {
  scene.look.shadows = false;
  scene.props = {block(rgb(0x000000), white, {0.05F, 0.1F, 0.15F})};
  const glm::dvec3 before = white - glm::dvec3(0.13, 0, 0);
  const auto darkened = [&] {
    draw();
    return seen(before + glm::dvec3(0, 0.2, 0)).green - seen(before).green > 0.08;
  };
  EXPECT_EQ(darkened(), GetParam());
  scene.look.reflections = false;
  EXPECT_FALSE(darkened());
}

TEST_P(OnTheIce, AMeshIsLetGoOnceItIsNoLongerDrawn) {
  scene.props = {block(rgb(0xff0000), white, glm::vec3(0.1F))};
  const std::weak_ptr<const Mesh> mesh = scene.props[0].mesh;
  draw();
  scene.props.clear();
  draw();
  EXPECT_TRUE(mesh.expired());
  EXPECT_TRUE(is_ice(seen(white)));
}

TEST_F(Drawing, AViewThatScrollsShowsTheSameIceAndStonesMovedOver) {
  const curling::Rink rink({}, {});
  scene.venue = rink.venue();
  scene.props = {rink.stone({.pos = {15, 0.5}})};
  scene.overhead = {{14, 0}, 100};
  draw();
  const auto row_from = [&](int first) {
    std::vector<float> row;
    for (int x = first; x < first + 400; ++x) row.push_back(at(x, 45).red);
    return row;
  };
  const std::vector<float> before = row_from(-10);
  for (int frame = 0; frame < 30; ++frame) {
    scene.overhead.centre.x += 0.1;
    renderer.draw(scene, width, height);
    ASSERT_FALSE(renderer.refining()) << "its tiles were ready";
  }
  pixels = renderer.read_pixels();
  const std::vector<float> after = row_from(-310);
  for (std::size_t index = 0; index < after.size(); ++index) ASSERT_NEAR(after[index], before[index], 0.02) << index;
}

TEST_F(Drawing, TeamsOfOneColourStillDifferFromAbove) {
  const curling::Rink rink({}, {.stones = {rgb(0xc00000), rgb(0xc00000)}});
  scene.venue = rink.venue();
  scene.overhead = {{0, 1}, 12 / 0.1455};
  scene.props = {rink.stone({.team = 0, .pos = {-0.1455 * 5, 1}}), rink.stone({.team = 1, .pos = {0.1455 * 5, 1}})};
  draw();
  int unlike = 0;
  for (int y = -8; y < 8; ++y) {
    for (int x = -8; x < 8; ++x) unlike += std::abs(at(x - 60, y).green - at(x + 60, y).green) > 0.3 ? 1 : 0;
  }
  EXPECT_GT(unlike, 20) << "square millimetres";
}

class AmongBalls : public Solids {
 protected:
  AmongBalls() {
    scene.venue = view.venue();
    if (GetParam()) scene.eye = Eye{.elevation = 0.5, .distance = 1};
  }

  const double radius = table.ball_radius();
};
INSTANTIATE_TEST_SUITE_P(Views, AmongBalls, testing::Bool());

TEST_P(AmongBalls, APropAndABallEachHideWhatIsBehindThem) {
  const glm::dvec3 centre{0, 0, radius};
  scene.look.reflections = false;
  scene.balls = {view.look_of({.id = 3, .pos = centre})};
  scene.balls[0].number = 0;
  scene.props = {block(rgb(0x0000ff), {0, 0, 0}, {0.15F, 0.1F, 0.004F})};
  draw();
  EXPECT_TRUE(is_red(seen(centre))) << "the ball stands out of a low plate";
  EXPECT_TRUE(is_blue(seen({0, 0.07, 0.008})));
  scene.props[0].position.z = 0.07F;
  draw();
  EXPECT_TRUE(is_blue(seen(centre))) << "and is under it once that is raised";
}

TEST_P(AmongBalls, ARailHidesAPropThatIsInsideIt) {
  const double side = view.look()->corner.y / view.look()->mm_per_metre;
  if (scene.eye) scene.eye->focus = {0.5, side, 0};
  scene.props = {block(rgb(0x0000ff), {0.5, side, 0}, {0.04F, 0.1F, 0.008F})};
  draw();
  EXPECT_TRUE(is_blue(seen({0.5, side - 0.06, 0.016})));
  EXPECT_FALSE(is_blue(seen({0.5, side + 0.07, 0.016})));
}

}  // namespace venue_test
}  // namespace baize::render
