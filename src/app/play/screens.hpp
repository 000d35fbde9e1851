#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "config/settings.hpp"

// Which of a computer's screens is the table, and in which mode.
namespace baize::app {

struct Screen {
  std::string name;                       ///< on the console its socket, such as "HDMI-A-1"
  double diagonal_mm = 0;                 ///< 0 if it does not say
  std::vector<config::ScreenMode> modes;  ///< on the console: its own first, and none that is interlaced
  int card = 0;                           ///< on the console: its number in /dev/dri
  int display = 0;                        ///< SDL's number for it
};

/// The one with that name. Failing that the largest, where a laptop's own comes last. Null if there is none at all.
const Screen* choose_screen(std::span<const Screen> screens, std::string_view name);

/// The mode of that size whose rate is nearest, if the screen has one.
std::optional<config::ScreenMode> offered_mode(const Screen& screen, const config::ScreenMode& wanted);

/// For a screen at least 1920 pixels wide, that width at 60 Hz in the screen's own shape, if it has such a mode. A
/// small computer drives a 4K television at only 30 Hz, and has four times as much to draw.
std::optional<config::ScreenMode> usual_mode(const Screen& screen);

/// The screens that can be drawn on with no desktop.
struct ConsoleScreens {
  std::vector<Screen> screens;
  std::string fault;  ///< why there is none, with the remedy; empty if there is no graphics card to ask
};

/// Asks the graphics cards, or only the one that SDL_KMSDRM_DEVICE_INDEX names. SDL tells neither which socket a
/// display is on, nor why it found none.
ConsoleScreens console_screens();

}  // namespace baize::app
