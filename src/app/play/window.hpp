#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/play/screens.hpp"
#include "games/api/game.hpp"
#include "touch/contact.hpp"
#include "ui/orbit.hpp"

struct SDL_Window;

namespace baize::app {

/// What the desktop has to say. Contacts are placed as on a panel that covers the window.
struct WindowEvents {
  std::vector<touch::Contact> mouse;
  std::vector<touch::Contact> fingers;  ///< touches that the desktop passes on
  bool exposed = false;                 ///< the picture has to be drawn again
  ui::Steering steering;
  ui::Steering arrows;  ///< apart from the rest, since a game may want those keys
  games::HeldKeys held;
  bool other_view = false;
  bool whole_table = false;
  bool quit = false;
  bool escape = false;
};

/// The full screen or a window, with a current OpenGL ES 3.0 context.
class Window {
 public:
  /// With no size, the full screen. Throws InputError if there is no display, or no OpenGL ES on it.
  explicit Window(std::optional<std::array<int, 2>> size, const config::ScreenSettings& settings = {});

  /// A line for each of the settings that could not be followed.
  const std::vector<std::string>& complaints() const { return complaints_; }
  /// Whether it is one window among a desktop's, and so lies under only a part of the panel.
  bool floats() const { return floats_; }

  WindowEvents poll(double now);
  /// Width and height in pixels.
  std::array<int, 2> size() const;
  /// The time from one picture to the next on this display.
  double refresh_seconds() const;
  void show_frame();

 private:
  struct Video {
    explicit Video(std::string_view wanted_screen);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();

    std::vector<Screen> screens;
    bool on_console = false;
  };

  void open_on_desktop(std::optional<std::array<int, 2>> size, int display);
  void open_on_console(std::optional<std::array<int, 2>> size, const Screen& screen,
                       const std::optional<config::ScreenMode>& wanted);
  void show_pointer(double now);
  touch::PanelPoint point_at(int x, int y) const;

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
  games::HeldKeys held_;
  std::vector<std::string> complaints_;
  bool floats_ = false;
  std::optional<double> mouse_moved_at_;
};

}  // namespace baize::app
