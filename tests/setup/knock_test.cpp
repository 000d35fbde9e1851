// Whether a knocked camera is noticed over each game's own picture, in a room that does its best to mislead.
#include <cstdlib>
#include <map>

#include <gtest/gtest.h>
#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "app/play/tabletop.hpp"
#include "core/angles.hpp"
#include "games/catalogue/catalogue.hpp"
#include "screen_camera.hpp"
#include "vision/watch/view_watch.hpp"

namespace baize::app {
namespace knock_test {

using calibration::CameraModel;
using vision::View;

struct Knock {
  cv::Vec3d turn_deg;
  cv::Vec3d move_mm;
};

struct Case {
  const char* name;
  const char* game;
  config::PictureSettings switches;
  GlassPoint mount;
};

class Knocks : public testing::TestWithParam<Case> {
 protected:
  static void SetUpTestSuite() { ::setenv("SDL_VIDEODRIVER", "offscreen", 1); }

  Knocks() {
    menu.apply(ui::ChangeSettings{[](config::Settings& settings) { settings.picture = GetParam().switches; }});
    tabletop.set_game(games::start_game(GetParam().game, {.picture = optics.screen}));
    cv::RNG(1).fill(noise, cv::RNG::NORMAL, 128, 4);
    draw();
    watch.set_screen(screen.screen());
  }

  void draw() {
    for (int turn = 0; turn < 2; ++turn) tabletop.advance(now += 1);
    screen.film(tabletop.scene(now), now);
  }

  cv::Mat seen_after(const Knock& knock) const {
    constexpr int coarseness = 8;  // the map is smooth, and slow to make
    CameraModel camera = optics.camera;
    cv::Matx33d turn;
    cv::Rodrigues(knock.turn_deg * radians(1), turn);
    camera.rotation = turn * camera.rotation;
    camera.position_mm += knock.move_mm;
    const cv::Mat& shown = screen.screen();
    cv::Mat2f map(camera.picture / coarseness);
    for (int y = 0; y < map.rows; ++y) {
      for (int x = 0; x < map.cols; ++x) {
        const GlassPoint at = camera.to_glass({(x + 0.5) * coarseness - 0.5, (y + 0.5) * coarseness - 0.5}, 0).value();
        map(y, x) = cv::Vec2d((0.5 + at.x / optics.screen.width_mm) * shown.cols - 0.5,
                              (0.5 - at.y / optics.screen.height_mm) * shown.rows - 0.5);
      }
    }
    cv::resize(map, map, camera.picture);
    cv::Mat picture;
    cv::remap(shown, picture, map, {}, cv::INTER_LINEAR, cv::BORDER_CONSTANT, cv::Scalar::all(35));
    cv::GaussianBlur(picture, picture, {5, 5}, 0.9);
    return picture;
  }

  /// A player's head and shoulders, an arm and a cue hide over a third of the screen.
  static cv::Mat leant_over(cv::Mat picture) {
    cv::ellipse(picture, {250, 400}, {290, 400}, 0, 0, 360, {60, 45, 40}, cv::FILLED);
    cv::line(picture, {300, 500}, {700, 400}, {120, 150, 200}, 70);
    cv::line(picture, {300, 430}, {900, 380}, {125, 170, 200}, 12);
    return picture;
  }

  View after(double seconds, const cv::Mat& picture) {
    cv::Mat noisy;
    cv::addWeighted(picture, 1, noise, 1, -128, noisy);
    for (const double end = now + seconds; now < end; now += 0.5) watch.see({noisy, now});
    return watch.view();
  }

  const calibration::Calibration optics{.camera = test::camera_over(GetParam().mount)};
  test::ScreenCamera screen{optics.camera, optics.screen};
  ui::MenuModel menu;
  Tabletop tabletop{menu, {.picture = optics.screen}};
  vision::ViewWatch watch{optics};
  cv::Mat noise{optics.camera.picture, CV_8UC3};
  double now = 0;
};

TEST_P(Knocks, AreNoticedWithinFourSecondsAndSoIsTheWayBack) {
  const cv::Mat home = seen_after({});
  for (const Knock& knock :
       {Knock{{0.5, 0, 0}}, Knock{{0, -0.5, 0}}, Knock{{0, 0, 0.5}}, Knock{{2, -3, 2}}, Knock{{}, {0, 0, 15}},
        Knock{{}, {0, 0, -15}}, Knock{{}, {0, 0, 150}}, Knock{{}, {0, 0, -100}}, Knock{{}, {15, 0, 0}}}) {
    EXPECT_EQ(after(4, seen_after(knock)), View::moved) << knock.turn_deg << knock.move_mm;
    EXPECT_EQ(after(3, home), View::fine) << knock.turn_deg << knock.move_mm;
  }
  EXPECT_EQ(after(4, leant_over(seen_after({{0.5, 0.3, 0}}))), View::moved);
}

TEST_P(Knocks, AreNotImagined) {
  const cv::Mat home = seen_after({});
  cv::Mat sunlit = home.clone();
  for (const int left : {150, 500, 850}) sunlit(cv::Rect(left, 0, 250, 450)) += cv::Scalar(150, 170, 180);
  cv::Mat banded = home.clone();
  for (int row = 0; row < banded.rows; ++row) banded.row(row) *= 0.7 + 0.3 * std::sin(row / 20.0);
  const std::map<std::string, cv::Mat> pictures{
      {"a player", leant_over(home.clone())}, {"sun", sunlit},
      {"a flickering backlight", banded},     {"a dim screen", home * 0.3},
      {"a clipped screen", home * 2.5},       {"the end of a sway", seen_after({{0.15, -0.15, 0}})}};
  for (const auto& [what, picture] : pictures) EXPECT_EQ(after(32, picture), View::fine) << what;

  menu.apply(ui::Open{ui::menu_page});
  draw();
  EXPECT_EQ(after(5, seen_after({})), View::fine) << "a page of which it was not told";
}

constexpr GlassPoint overhead{-40, 70};
constexpr GlassPoint side_arm{30, 500};

INSTANTIATE_TEST_SUITE_P(
    In, Knocks,
    testing::Values(Case{"Pool", "eight-ball", {}, side_arm},
                    Case{"PoolWithNoLamps", "nine-ball", {.lamps = {false, false, false}}, overhead},
                    Case{"RedCaromSwitchedOff",
                         "carom",
                         {.cloth = 3, .textures = false, .lighting = false, .shadows = false, .reflections = false},
                         overhead},
                    Case{"Curling", "curling", {}, overhead}, Case{"Castles", "castles", {}, side_arm}),
    [](const auto& each) { return std::string(each.param.name); });

}  // namespace knock_test
}  // namespace baize::app
