#include <numbers>

#include <glm/gtc/quaternion.hpp>

#include "drawing.hpp"

namespace baize::render {
namespace renderer_test {

TEST_F(Drawing, ABallsNumberAndStripeTurnWithIt) {
  scene.look = {.lighting = false, .reflections = false};
  scene.balls = {{.disc = {{0, 0}, 80}, .colour = rgb(0x0000ff), .marking = Ball::Marking::stripe, .number = 10}};
  draw();
  EXPECT_GT(dark_around(0, 0, 25), 300) << "ink";
  EXPECT_LT(dark_around(0, 0, 25), 1800) << "on white";
  EXPECT_LT(at(-60, 0).red, 0.3) << "the stripe";
  EXPECT_GT(at(0, 60).red, 0.7) << "the white cap";

  scene.balls[0].orientation = glm::angleAxis(std::numbers::pi_v<float> / 2, glm::vec3(1, 0, 0));
  draw();
  EXPECT_EQ(dark_around(0, 0, 25), 0) << "now the cap is on top";
}

TEST_F(Drawing, TextKeepsWithinItsBox) {
  scene.controls = {Shape{.box = {{0, 0}, width, height}, .colour = rgb(0xffffff)},
                    Text{{{0, 0}, 100, 30}, "<b>much too long for its box</b>", 20, rgb(0)}, Text{{}, "", 20}};
  draw();
  EXPECT_GT(dark_around(0, 0, 50), 20);
  EXPECT_EQ(dark_around(-80, 0, 28) + dark_around(80, 0, 28), 0);
}

TEST_F(Drawing, APictureIsUpright) {
  const auto red_over_blue = std::make_shared<const Bitmap>(Bitmap{1, 2, {255, 0, 0, 255, 0, 0, 255, 255}});
  scene.controls = {Picture{{{100, 0}, 80, 80}, red_over_blue}};
  draw();
  EXPECT_EQ(at(100, 35), rgb(0xff0000));
  EXPECT_EQ(at(100, -35), rgb(0x0000ff));
}

}  // namespace renderer_test
}  // namespace baize::render
