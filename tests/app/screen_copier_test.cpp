#include "app/play/screen_copier.hpp"

#include <cstdlib>

#include <gmock/gmock.h>

#include "app/play/display.hpp"
#include "app/play/tabletop.hpp"
#include "games/catalogue/catalogue.hpp"

namespace baize::app {
namespace screen_copier_test {

using testing::ElementsAre;
using testing::IsEmpty;

enum class Told { unknown, picture };

class Copying : public testing::Test {
 protected:
  void start(const char* game) {
    tabletop.set_game(games::start_game(game, {}));
    ASSERT_THAT(during(2), ElementsAre(Told::picture));
  }

  /// What the camera is told in that time.
  std::vector<Told> during(double seconds, const std::function<void()>& each_turn = [] {}) {
    std::vector<Told> told;
    for (const double end = now + seconds; now < end; now += 0.05) {
      each_turn();
      if (tabletop.game() != nullptr) tabletop.game()->outbox().take(false);
      if (tabletop.game() != nullptr) tabletop.game()->outbox().mark_saved();
      tabletop.advance(now);
      if (render::Scene scene = tabletop.scene(now); scene != shown) {
        shown = std::move(scene);
        ++frame;
      }
      if (const auto news = copier.news(shown, frame, tabletop.cue_target().has_value(), now)) {
        told.push_back(news->rgba.empty() ? Told::unknown : Told::picture);
      }
    }
    return told;
  }

  void waggle_the_cue() {
    const double azimuth = 0.3 + 0.01 * std::sin(5 * now);
    const GlassPoint back = GlassPoint{std::cos(azimuth), std::sin(azimuth)} * (60 + 30 * std::sin(7 * now));
    const vision::CuePose pose{.t = now, .tip = tabletop.cue_target().value().centre - back, .azimuth = azimuth};
    tabletop.cue({.pose = pose, .addressing = true}, now);
  }

  void light_lamp(bool lit) {
    menu.apply(ui::ChangeSettings{[lit](config::Settings& settings) { settings.picture.lamps[0] = lit; }});
  }

  ui::MenuModel menu;
  Tabletop tabletop{menu, {}};
  render::Scene shown;
  render::Scene copied;
  ScreenCopier copier{[this] {
    copied = shown;
    return render::Bitmap{1, 1, {0, 0, 0, 0}};
  }};
  long frame = 0;
  double now = 1;
};

TEST_F(Copying, NeitherAStillTableNorACueThatAimsNeedsAnotherCopy) {
  for (const char* game : {"eight-ball", "curling", "castles"}) {
    tabletop.set_game(games::start_game(game, {}));
    EXPECT_EQ(during(3).back(), Told::picture) << game;
    EXPECT_THAT(during(5), IsEmpty()) << game;
    EXPECT_THAT(during(2, [&] { waggle_the_cue(); }), testing::Each(Told::picture)) << game;
    EXPECT_THAT(during(5, [&] { waggle_the_cue(); }), IsEmpty()) << game;
  }
}

TEST_F(Copying, AShotIsCopiedOnceTheBallsAreAtRest) {
  start("practice");
  tabletop.cue({.stroke = vision::Stroke{.speed = 4}}, now);
  EXPECT_THAT(during(2), IsEmpty());
  EXPECT_THAT(during(20), testing::AllOf(testing::SizeIs(testing::Le(2)), testing::Each(Told::picture)));
  EXPECT_EQ(copied.balls, shown.balls);
}

TEST_F(Copying, TheDrawnCueIsCopiedOnceAFingerHasAimedIt) {
  start("practice");
  for (const touch::Phase phase : {touch::Phase::down, touch::Phase::up})
    tabletop.point({now, 1, phase, {0.4, 0.3}}, now);
  EXPECT_THAT(during(2), ElementsAre(Told::picture));
  ASSERT_TRUE(shown.cue);
  EXPECT_EQ(copied.cue, shown.cue);
}

TEST_F(Copying, APageMakesTheScreenUnknownUntilItHasComeIn) {
  start("practice");
  menu.apply(ui::Open{ui::menu_page});
  EXPECT_THAT(during(2), ElementsAre(Told::unknown, Told::picture));
  EXPECT_EQ(copied, shown);
  menu.apply(ui::Close{});
  EXPECT_THAT(during(2), ElementsAre(Told::unknown, Told::picture));
  light_lamp(false);
  EXPECT_THAT(during(2), ElementsAre(Told::unknown, Told::picture));
}

TEST_F(Copying, NeitherTheRoomNorTheIdleShowIsCopied) {
  start("practice");
  menu.apply(ui::ShowRoom{true});
  EXPECT_THAT(during(3), ElementsAre(Told::unknown));
  menu.apply(ui::ShowRoom{false});
  EXPECT_THAT(during(3), ElementsAre(Told::picture));
  now += 11 * 60;
  EXPECT_THAT(during(15), ElementsAre(Told::unknown));
}

TEST_F(Copying, APictureThatKeepsChangingIsCopiedAtMostOnceASecond) {
  start("practice");
  EXPECT_THAT(std::ranges::count(during(10, [&] { light_lamp(std::fmod(now, 1) < 0.5); }), Told::picture),
              testing::AllOf(testing::Ge(5), testing::Le(10)));
}

TEST(ScreenCopy, IsOfExactlyTheScreenWithItsTopRowFirst) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  Display display(std::array{1200, 900}, {1200, 600}, render::Quality::low);
  render::Scene scene{.picture = display.picture()};
  scene.controls = {render::Shape{.box = {{}, 1200, 600}, .colour = render::rgb(0x0000ff)},
                    render::Shape{.box = {{-300, 150}, 600, 300}, .colour = render::rgb(0xff0000)}};
  ASSERT_TRUE(display.show(scene, 1));

  const render::Bitmap copy = display.copy_screen();
  ASSERT_EQ(copy.width, 960);
  ASSERT_EQ(copy.height, 480);
  const auto red_and_blue = [&](int x, int y) {
    const std::size_t first = std::size_t{4} * (y * copy.width + x);
    return std::pair(copy.rgba.at(first) > 200, copy.rgba.at(first + 2) > 200);
  };
  for (const auto& [x, y] : {std::pair{1, 1}, {478, 238}}) EXPECT_EQ(red_and_blue(x, y), std::pair(true, false));
  for (const auto& [x, y] : {std::pair{481, 1}, {1, 241}, {958, 478}}) {
    EXPECT_EQ(red_and_blue(x, y), std::pair(false, true));
  }
}

}  // namespace screen_copier_test
}  // namespace baize::app
