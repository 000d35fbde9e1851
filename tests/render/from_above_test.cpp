#include <algorithm>
#include <numbers>

#include <glm/gtc/quaternion.hpp>

#include "drawing.hpp"

namespace baize::render {
namespace from_above_test {

using physics::Vec3;

double brightness(Colour colour) { return 0.3 * colour.red + 0.6 * colour.green + 0.1 * colour.blue; }
bool is_maple(Colour colour) {
  return colour.red > 0.6 && colour.red > colour.green && colour.green > 1.2 * colour.blue;
}

class FromAbove : public Drawing {
 protected:
  FromAbove() { scene.venue = view.venue(); }

  /// How far the cue is seen to reach back along -x from its tip, in metres.
  double cue_reach() {
    scene.look.shadows = false;
    const std::optional<Cue> cue = std::exchange(scene.cue, std::nullopt);
    draw();
    const Bitmap bare = pixels;
    scene.cue = cue;
    draw();
    const std::size_t first = std::ranges::mismatch(bare.rgba, pixels.rgba).in1 - bare.rgba.begin();
    int left = width;
    for (std::size_t at = first; at < bare.rgba.size(); ++at) {
      if (bare.rgba[at] != pixels.rgba[at]) left = std::min(left, static_cast<int>(at / 4 % width));
    }
    return cue->tip.x - view.to_table({left - width / 2.0, 0}).x;
  }
};

TEST_F(FromAbove, TheCueLiesOverBallsAndRailsAndUnderTheControls) {
  scene.balls = {view.look_of({.id = 2, .pos = {0.4, 0.45, table.ball_radius()}})};
  scene.cue = Cue{.tip = {0.4, 0.3, 0.02}, .way = {0, -1, 0}};
  scene.controls = {disc({view.to_glass({0.4, 0.55}), 5}, rgb(0xff00ff))};
  draw();
  EXPECT_TRUE(is_maple(at({0.4, 0.38, 0}))) << "on the cloth";
  EXPECT_TRUE(is_maple(at({0.4, 0.47, 0}))) << "on the ball";
  EXPECT_TRUE(is_maple(at({0.4, 0.75, 0}))) << "on the rail";
  EXPECT_EQ(at({0.4, 0.55, 0}), rgb(0xff00ff));
  EXPECT_FALSE(is_maple(at({0.4, 0.29, 0})));
  EXPECT_GT(at({0.4, 0.32, 0}).blue, 0.7) << "its ferrule";
}

TEST_F(FromAbove, ARaisedCueIsForeshortened) {
  scene.cue = Cue{.tip = {0.6, 0.1, 0.03}};
  EXPECT_NEAR(cue_reach(), Cue::length, 0.01);
  scene.cue->way = {0.5, 0, -std::sqrt(0.75)};
  EXPECT_NEAR(cue_reach(), Cue::length / 2, 0.03);
}

TEST_F(FromAbove, TheCueCastsAShadowWhichFadesWithIt) {
  const Vec3 beside{0.02, 0.078, 0};
  draw();
  const Bitmap bare = pixels;
  const double cloth = at(beside).green;
  scene.cue = Cue{.tip = {0.5, 0.1, 0.07}};
  draw();
  EXPECT_LT(at(beside).green, 0.8 * cloth);
  scene.cue->opacity = 0;
  draw();
  EXPECT_TRUE(pixels.rgba == bare.rgba);
}

TEST_F(FromAbove, ABallIsShadedAsASphereWithOneHighlightOffItsNumber) {
  scene.balls = {{.disc = {{}, 80}, .colour = rgb(0xdd2820), .number = 8}};
  draw();
  EXPECT_GT(at(-50, 10).red, 1.3 * at(50, -10).red) << "towards the light, and away";
  EXPECT_GT(at(-32, 42).green, 0.8) << "the highlight";
  const int ink = dark_around(0, 0, 26);
  scene.look.reflections = false;
  draw();
  EXPECT_NEAR(dark_around(0, 0, 26), ink, 0.03 * ink);
}

TEST_F(FromAbove, ANumberThatRollsUnderTheHighlightStaysDark) {
  scene.balls = {{.disc = {{}, 80}, .colour = rgb(0xdd2820), .number = 8}};
  scene.balls[0].orientation = glm::angleAxis(0.7F, glm::vec3(-0.8F, -0.6F, 0));
  draw();
  const int ink = dark_around(-32, 42, 12);
  scene.look.reflections = false;
  draw();
  EXPECT_GT(ink, 200);
  EXPECT_NEAR(dark_around(-32, 42, 12), ink, 0.1 * ink);
}

TEST_F(FromAbove, TheSixStandsOutFromGreenClothAllRound) {
  scene.balls = {view.look_of({.id = 6})};
  scene.balls[0].disc.radius_mm = 40;
  draw();
  for (int step = 0; step < 12; ++step) {
    const double angle = step * std::numbers::pi / 6;
    const auto out = [&](double mm) {
      return brightness(at(static_cast<int>(mm * std::cos(angle)), static_cast<int>(mm * std::sin(angle))));
    };
    EXPECT_GT(out(37), 1.25 * out(43)) << step;
  }
}

TEST_F(FromAbove, ACloseupShowsAStripeAsAStripeWithinItsFrameInEitherView) {
  const Ball ten{.disc = {{300, 40}, 10}, .colour = rgb(0x0000ff), .marking = Ball::Marking::stripe, .number = 10};
  const Ball three{.disc = {{320, 40}, 10}, .colour = rgb(0xff0000)};
  scene.controls = {Shape{{{}, 500, 400}, 0, rgb(0x00ff00)},
                    Picture{.box = {{}, 200, 200}, .source = Closeup{{ten, three}, {300, 40}, 40}, .corner_mm = 100}};
  for (const bool in_room : {false, true}) {
    if (in_room) scene.eye = scene.venue->overview;
    draw();
    EXPECT_TRUE(at(-38, 0).blue > 0.8 && at(-38, 0).red < 0.3) << "the stripe";
    EXPECT_GT(at(5, 40).red, 0.7) << "its cap";
    EXPECT_GT(dark_around(0, 0, 15), 100) << "its number";
    EXPECT_TRUE(at(95, 0).red > 0.8 && at(95, 0).green < 0.3) << "its neighbour";
    EXPECT_TRUE(at(103, 0) == rgb(0x00ff00) && at(97, 40) == rgb(0x00ff00)) << "which the frame cuts off";
  }
}

}  // namespace from_above_test
}  // namespace baize::render
