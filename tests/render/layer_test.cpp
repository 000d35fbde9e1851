#include <numbers>

#include <glm/common.hpp>

#include "drawing.hpp"

namespace baize::render {
namespace layer_test {

constexpr Colour white = rgb(0xffffff);
constexpr Colour red = rgb(0xff0000);
constexpr Colour blue = rgb(0x0000ff);

class Layers : public Drawing {
 protected:
  /// Red on its left, and blue on its right. It counts how often it is made.
  Thumbnail flag(std::string key = "flag") {
    return {std::move(key), [this] {
              ++made;
              return Scene{.picture = {200, 100},
                           .controls = {Shape{{{-60, 0}, 120, 120}, 0, red}, Shape{{{60, 0}, 120, 120}, 0, blue}}};
            }};
  }

  const Shape page{.box = {{}, width + 20, height + 20}, .colour = white};
  int made = 0;
};

TEST_F(Layers, AClipCutsShapesWordsAndPicturesAndNothingAfterThem) {
  scene.controls = {page, Shape{{{0, 60}, 300, 30}, 0, blue}, Text{{{}, 300, 30}, "HHHHHHHHHHHH", 20, rgb(0)},
                    Picture{{{0, -60}, 300, 30}, std::make_shared<const Bitmap>(Bitmap{1, 1, {0, 0, 255, 255}})}};
  clip(scene.controls, 1, {{-50, 0}, 100, 200});
  scene.controls.emplace_back(disc({{100, 150}, 10}, red));
  draw();
  for (const int y : {60, -60}) {
    EXPECT_TRUE(at(-100, y) == blue && at(-1, y) == blue) << y;
    EXPECT_TRUE(at(-101, y) == white && at(0, y) == white) << y;
  }
  EXPECT_GT(dark_around(-50, 0, 20), 100);
  EXPECT_EQ(dark_around(50, 0, 20), 0);
  EXPECT_EQ(at(100, 150), red);
}

TEST_F(Layers, WordsLieOverEarlierShapesAndUnderLaterOnes) {
  const auto words_at = [](double x) { return Text{{{x, 0}, 100, 30}, "HH", 20, rgb(0)}; };
  scene.controls = {page, words_at(-100), disc({{100, 0}, 35}, red), words_at(100), disc({{-100, 0}, 35}, red)};
  draw();
  EXPECT_EQ(dark_around(-100, 0, 20), 0);
  EXPECT_GT(dark_around(100, 0, 20), 100);
}

TEST_F(Layers, AClipTurnsWithWhatItHolds) {
  scene.controls = {page, Shape{{{}, 300, 300}, 0, blue}};
  clip(scene.controls, 1, {{50, 0}, 100, 20});
  move_to(scene.controls, 1, {.centre = {200, 0}, .angle = std::numbers::pi / 2});
  draw();
  EXPECT_EQ(at(200, 95), blue);
  EXPECT_TRUE(at(200, -5) == white && at(215, 50) == white);
}

TEST_F(Layers, ALargeShapeHasNoSeamBetweenItsCoreAndItsEdge) {
  for (const double angle : {0.0, std::numbers::pi / 2, std::numbers::pi}) {
    scene.controls = {page, Shape{{{0.3, 0.5}, 301, 301, angle}, 20, rgb(0x2060c0).faded(0.5)}};
    draw();
    const Colour middle = at(0, 0);
    EXPECT_NEAR(middle.red, (1 + 0x20 / 255.0) / 2, 0.01);
    EXPECT_NEAR(middle.blue, (1 + 0xc0 / 255.0) / 2, 0.01);
    for (int along = -148; along < 148; ++along) {
      for (const Colour colour : {at(along, 7), at(7, along), at(along * 142 / 148, along * 142 / 148)})
        ASSERT_NEAR(colour.red, middle.red, 0.005) << along << " at " << angle;
    }
    EXPECT_EQ(at(148, 148), white) << "its corner is round";
  }
}

TEST_F(Layers, SheenRunsEvenlyFromFootToTop) {
  scene.controls = {Shape{.box = {{}, 300, 400}, .corner_mm = 40, .colour = {0.8F, 0.4F, 0.2F}, .sheen = 0.5}};
  draw();
  for (int y = -198; y < 198; ++y) ASSERT_NEAR(at(0, y).green, 0.4 * (1 + 0.5 * (y + 0.5) / 200), 0.006) << y;
}

TEST_F(Layers, AWideGlowFadesSmoothly) {
  scene.controls = {Shape{.box = {{}, 400, 400}, .corner_mm = 120, .colour = white, .blur_mm = 120}};
  draw();
  for (int x = 0; x < 340; ++x) ASSERT_NEAR(at(x, 0).red, 1 - glm::smoothstep(80.0, 320.0, x + 0.5), 0.012) << x;
}

TEST_F(Layers, AnOutlineIsHollowAndAShadowShowsThroughAFadedCard) {
  const Box card{{}, 300, 200};
  scene.controls = {page, Shape{card, 10, red, 4}};
  draw();
  EXPECT_TRUE(at(147, 0) == red && at(0, -98) == red);
  EXPECT_TRUE(at(144, 0) == white && at(0, 0) == white);
  scene.controls = {page, Shape{card, 10, rgb(0), 0, 6}, Shape{card, 10, red.faded(0.5)}};
  draw();
  EXPECT_NEAR(at(0, 0).red, 0.5, 0.01);
}

TEST_F(Layers, ATableBehindAPageIsNotDrawnUntilItShows) {
  scene.venue = view.venue();
  scene.controls = {disc({{}, 50}, red), page, disc({{100, 0}, 10}, blue)};
  renderer.draw(scene, width, height);
  EXPECT_FALSE(renderer.refining());
  draw();
  EXPECT_TRUE(at(0, 0) == white && at(100, 0) == blue);
  fade(scene.controls, 1, 0.5);
  draw();
  EXPECT_GT(at(-200, 0).green, at(-200, 0).red + 0.1) << "cloth";
}

TEST_F(Layers, AThumbnailIsMadeOnceAndCroppedToFillItsBox) {
  scene.controls = {page, Picture{.box = {{100, 0}, 80, 80}, .source = flag(), .corner_mm = 10}};
  draw();
  EXPECT_TRUE(at(62, 25) == red && at(96, -38) == red && at(103, 38) == blue && at(138, 0) == blue);
  EXPECT_EQ(at(60, 39), white) << "its corner is round";
  fade(scene.controls, 1, 1, {-33.3, 0.4});
  draw();
  EXPECT_EQ(made, 1);
}

TEST_F(Layers, AThumbnailMayShowAPart) {
  Thumbnail right = flag();
  right.part = Box{{25, 10}, 100, 50};
  scene.controls = {Picture{{{}, 200, 100}, right}};
  draw();
  EXPECT_TRUE(at(-56, 0) == red && at(-44, 0) == blue);
}

TEST_F(Layers, ThumbnailsComeOneAFrameAndOnlyOnceTheyAreInView) {
  scene.controls = {Picture{{{0, 100}, 80, 40}, flag("a")}, Picture{{{0, 0}, 80, 40}, flag("b")},
                    Picture{{{0, -100}, 80, 40}, flag("c")}};
  clip(scene.controls, 0, {{0, 50}, 200, 200});
  for (const int expected : {0, 1, 2}) {
    renderer.draw(scene, width, height);
    EXPECT_EQ(made, expected);
    EXPECT_EQ(renderer.made_thumbnail(), expected > 0);
    EXPECT_EQ(renderer.refining(), expected < 2);
  }
  renderer.draw(scene, width, height);
  EXPECT_FALSE(renderer.made_thumbnail());
}

TEST_F(Layers, AThumbnailLeavesTheSmoothedTableAsItWas) {
  scene.venue = view.venue();
  draw();
  const Bitmap before = pixels;
  const Thumbnail room{
      "room", [&] { return Scene{.picture = scene.picture, .venue = scene.venue, .eye = scene.venue->overview}; }};
  scene.controls = {Picture{{{}, 160, 90}, room}};
  renderer.draw(scene, width, height);
  renderer.draw(scene, width, height);
  EXPECT_FALSE(renderer.refining());
  pixels = renderer.read_pixels();
  EXPECT_GT(at(-70, -38).red, at(-70, -38).green) << "the room's floor, where the cloth was";
  scene.controls.clear();
  renderer.draw(scene, width, height);
  EXPECT_TRUE(renderer.read_pixels().rgba == before.rgba);
}

}  // namespace layer_test
}  // namespace baize::render
