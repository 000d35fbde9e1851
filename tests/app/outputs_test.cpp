// Which screen, which mode and which sound output the table takes.
#include <cstdlib>

#include <SDL2/SDL.h>
#include <gmock/gmock.h>

#include "app/audio/output.hpp"
#include "app/play/screens.hpp"
#include "app/play/window.hpp"

namespace baize::app {
namespace outputs_test {

using config::ScreenMode;

TEST(Screens, TheTableIsTheLargestAndNotALaptopsOwnUnlessItIsNamed) {
  std::vector<Screen> screens{{"eDP-1", 396}, {"HDMI-A-1", 0}};
  EXPECT_EQ(choose_screen(screens, "")->name, "HDMI-A-1") << "though it does not state its size";
  screens.insert(screens.end(), {{"DP-1", 1390}, {"DP-2", 610}});
  EXPECT_EQ(choose_screen(screens, "")->name, "DP-1");
  EXPECT_EQ(choose_screen(screens, "edp-1")->name, "eDP-1");
  EXPECT_EQ(choose_screen(screens, "VGA-1")->name, "DP-1");
  EXPECT_EQ(choose_screen({}, ""), nullptr);
}

TEST(Screens, ATelevisionIsAskedFor1080pAt60Hz) {
  const Screen television{
      .modes = {{3840, 2160, 30}, {4096, 2160, 24}, {1920, 1080, 120}, {1920, 1080, 60}, {1920, 1080, 50}}};
  EXPECT_EQ(usual_mode(television), (ScreenMode{1920, 1080, 60}));
  EXPECT_EQ(offered_mode(television, {3840, 2160}), (ScreenMode{3840, 2160, 30}));
  EXPECT_EQ(offered_mode(television, {1920, 1080, 120}), (ScreenMode{1920, 1080, 120}));
  EXPECT_EQ(offered_mode(television, {2560, 1440}), std::nullopt);
}

TEST(Screens, NoneIsGivenAModeOfAnotherShapeOrBeyondItsOwnOrASlowOne) {
  EXPECT_EQ(usual_mode({.modes = {{3840, 2400, 60}, {1920, 1080, 60}, {1920, 1200, 60}}}),
            (ScreenMode{1920, 1200, 60}));
  EXPECT_EQ(usual_mode({.modes = {{3440, 1440, 60}, {1920, 1080, 60}}}), std::nullopt);
  EXPECT_EQ(usual_mode({.modes = {{1280, 720, 60}, {1920, 1080, 60}}}), std::nullopt);
  EXPECT_EQ(usual_mode({.modes = {{3840, 2160, 60}, {1920, 1080, 24}}}), std::nullopt);
}

TEST(Screens, ShowThePointerOnlyWhileAMouseMoves) {
  ::setenv("SDL_VIDEODRIVER", "offscreen", 1);
  Window window(std::nullopt);
  const auto shown_at = [&](double now) {
    window.poll(now);
    return SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE;
  };
  EXPECT_FALSE(shown_at(1));
  SDL_Event moved{.motion = {.type = SDL_MOUSEMOTION, .xrel = 3}};
  SDL_PushEvent(&moved);
  EXPECT_TRUE(shown_at(2));
  EXPECT_TRUE(shown_at(6));
  EXPECT_FALSE(shown_at(8));
}

TEST(SoundOutputs, TheChosenComesFirstAndThenTheScreen) {
  using enum SoundOutput::Kind;
  const auto order = [](const std::string& wanted) {
    std::string ids;
    for (const SoundOutput& output : in_order({{card, "jack"},
                                               {quiet_screen, "monitor"},
                                               {screen, "tv"},
                                               {usb, "usb"},
                                               {SoundOutput::Kind::system, "default"}},
                                              wanted)) {
      ids += output.id + ' ';
    }
    return ids;
  };
  EXPECT_EQ(order(""), "tv usb jack default monitor ");
  EXPECT_EQ(order("jack"), "jack tv usb default monitor ");
  EXPECT_EQ(order("unplugged"), order(""));
}

}  // namespace outputs_test
}  // namespace baize::app
