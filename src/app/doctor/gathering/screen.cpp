#include <array>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GLES3/gl3.h>

#include "app/doctor/gather.hpp"
#include "config/locations.hpp"
#include "core/text.hpp"

namespace baize::doctor {
namespace fs = std::filesystem;
namespace {

/// EDID gives the picture's width and height in centimetres. With either at 0, the other is only a shape.
double stated_diagonal_mm(const fs::path& edid_file) {
  constexpr std::size_t width_at = 21;
  std::array<char, width_at + 2> edid{};
  std::ifstream(edid_file, std::ios::binary).read(edid.data(), edid.size());
  const double width_cm = static_cast<unsigned char>(edid[width_at]);
  const double height_cm = static_cast<unsigned char>(edid[width_at + 1]);
  return width_cm > 0 && height_cm > 0 ? 10 * std::hypot(width_cm, height_cm) : 0;
}

/// Makes a context with no window, which a baize that holds the screen does not notice. Nothing if the platform cannot
/// be reached, and no name if it has no OpenGL ES 3.0.
std::optional<std::string> renderer_on(EGLenum platform) {
  EGLDisplay display = eglGetPlatformDisplay(platform, nullptr, nullptr);
  if (eglInitialize(display, nullptr, nullptr) == EGL_FALSE) return std::nullopt;
  constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
  EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
  std::string name;
  if (context != EGL_NO_CONTEXT && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE) {
    name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
  }
  eglReleaseThread();
  eglTerminate(display);
  return name;
}

/// In the order in which the game's window tries them.
std::optional<std::string> desktop_renderer() {
  const auto is_offered = [](std::string_view driver, const char* address) {
    const std::string_view chosen = config::environment("SDL_VIDEODRIVER");
    return (chosen.empty() || same_word(chosen, driver)) && !config::environment(address).empty();
  };
  std::optional<std::string> renderer;
  if (is_offered("x11", "DISPLAY")) renderer = renderer_on(EGL_PLATFORM_X11_KHR);
  if (!renderer && is_offered("wayland", "WAYLAND_DISPLAY")) renderer = renderer_on(EGL_PLATFORM_WAYLAND_KHR);
  return renderer;
}

}  // namespace

void hush_graphics() {
  ::setenv("MESA_SHADER_CACHE_DISABLE", "true", 1);
  ::setenv("EGL_LOG_LEVEL", "fatal", 0);
}

std::vector<Monitor> monitors(const fs::path& drm_class) {
  std::vector<Monitor> connected;
  for (const fs::path& connector : entries_of(drm_class)) {
    std::string status;
    std::ifstream(connector / "status") >> status;
    if (status != "connected") continue;
    const std::string name = connector.filename();  // such as "card0-HDMI-A-1"
    Monitor monitor{.socket = name.substr(name.find('-') + 1), .diagonal_mm = stated_diagonal_mm(connector / "edid")};
    char by = 0;
    std::ifstream(connector / "modes") >> monitor.pixels.width >> by >>
        monitor.pixels.height;  // the preferred is first
    connected.push_back(monitor);
  }
  return connected;
}

ScreenFacts look_at_screen(bool kiosk) {
  using enum ScreenFacts::Route;
  ScreenFacts screen{.monitors = monitors(),
                     .card_denied = all_denied("/dev/dri", "card"),
                     .render_denied = all_denied("/dev/dri", "renderD")};
  if (const auto renderer = kiosk ? std::nullopt : desktop_renderer()) {
    screen.route = desktop;
    screen.renderer = *renderer;
    return screen;
  }
  if (!kiosk && same_word(config::environment("SDL_VIDEODRIVER"), "offscreen")) screen.route = offscreen;
  if (screen.route == offscreen || !screen.monitors.empty())
    screen.renderer = renderer_on(EGL_PLATFORM_SURFACELESS_MESA).value_or("");
  return screen;
}

}  // namespace baize::doctor
