#pragma once

#include <string>
#include <vector>

#include "app/play/screens.hpp"

namespace baize::app {

/// The screens that can be drawn on with no desktop.
struct ConsoleScreens {
  std::vector<Screen> screens;
  std::string fault;  ///< why there is none, with the mend; empty if there is no graphics card to ask
};

/// Asks the graphics cards, or only the one that SDL_KMSDRM_DEVICE_INDEX names. SDL tells neither which socket a
/// display is on, nor why it found none.
ConsoleScreens console_screens();

}  // namespace baize::app
