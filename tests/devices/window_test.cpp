#include <cstdlib>

#include <gtest/gtest.h>

#include "app/modes/loop.hpp"
#include "core/clock.hpp"
#include "rig.hpp"
#include "support/scratch.hpp"
#include "touching.hpp"

namespace baize::app {
namespace window_test {

/// Whether a finger on the panel opens the menu, where the key would be if the picture lay under the whole panel.
bool panel_reaches_the_menu(const char* driver) {
  ::setenv("SDL_VIDEODRIVER", driver, 1);
  test::VirtualPanel panel;
  const test::Scratch state;
  Loop loop({.game = "practice",
             .camera = "none",
             .touch = panel.node(),
             .adapter = "none",
             .places = {.config = state.write("settings.json", "{}"), .state_folder = state.folder()},
             .window_size = std::array{160, 90}});
  ui::Overlay& overlay = loop.host().tabletop().overlay();
  loop.turn(monotonic_seconds());
  EXPECT_EQ(loop.devices().panel->status().state, touch::PanelState::working);
  test::tap(panel, test::key_of(overlay, "Menu"));
  loop.turn(monotonic_seconds());
  loop.turn(monotonic_seconds() + 1);
  return loop.host().menu().page() != nullptr;
}

// This X server reads no panel, so whatever arrives is what baize has read for itself.
TEST(Window, OnADesktopLeavesThePanelToTheDesktop) {
  test::shell("Xvfb :9 -screen 0 640x360x24 -terminate 30 >/dev/null 2>&1 &");
  ASSERT_TRUE(test::eventually([] { return std::filesystem::exists("/tmp/.X11-unix/X9"); }));
  ::setenv("DISPLAY", ":9", 1);
  EXPECT_FALSE(panel_reaches_the_menu("x11"));
  ::unsetenv("DISPLAY");
  EXPECT_TRUE(panel_reaches_the_menu("offscreen"));
}

}  // namespace window_test
}  // namespace baize::app
