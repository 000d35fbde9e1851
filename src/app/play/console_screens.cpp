#include <cerrno>
#include <cmath>
#include <memory>

#include <fcntl.h>
#include <fmt/core.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#include "app/play/screens.hpp"
#include "config/locations.hpp"
#include "core/file_descriptor.hpp"

namespace baize::app {
namespace {

constexpr int most_cards = 16;

Screen screen_on(const drmModeConnector& connector) {
  const char* socket = drmModeGetConnectorTypeName(connector.connector_type);
  Screen screen{.name = fmt::format("{}-{}", socket != nullptr ? socket : "Unknown", connector.connector_type_id),
                .diagonal_mm = std::hypot(connector.mmWidth, connector.mmHeight)};
  // The kernel lists the screen's preferred mode first.
  for (const drmModeModeInfo& mode : std::span(connector.modes, connector.count_modes)) {
    if ((mode.flags & DRM_MODE_FLAG_INTERLACE) != 0) continue;
    screen.modes.push_back({mode.hdisplay, mode.vdisplay, static_cast<int>(mode.vrefresh)});
  }
  return screen;
}

/// Numbered as SDL's KMSDRM_InitDisplays numbers them. Nothing for a card that has no sockets.
std::optional<std::vector<Screen>> screens_of(const FileDescriptor& device, int card) {
  const std::unique_ptr<drmModeRes, decltype(&drmModeFreeResources)> resources(drmModeGetResources(device.get()),
                                                                               drmModeFreeResources);
  if (!resources || resources->count_connectors == 0) return std::nullopt;
  std::vector<Screen> screens;
  for (const std::uint32_t id : std::span(resources->connectors, resources->count_connectors)) {
    const std::unique_ptr<drmModeConnector, decltype(&drmModeFreeConnector)> connector(
        drmModeGetConnector(device.get(), id), drmModeFreeConnector);
    if (!connector || connector->connection != DRM_MODE_CONNECTED || connector->count_modes == 0) continue;
    Screen& screen = screens.emplace_back(screen_on(*connector));
    screen.card = card;
    screen.display = static_cast<int>(screens.size()) - 1;
  }
  return screens;
}

}  // namespace

ConsoleScreens console_screens() {
  const std::string_view only = config::environment("SDL_KMSDRM_DEVICE_INDEX");
  ConsoleScreens console;
  for (int card = 0; card < most_cards; ++card) {
    if (!only.empty() && std::to_string(card) != only) continue;
    const FileDescriptor device(::open(fmt::format("/dev/dri/card{}", card).c_str(), O_RDWR | O_CLOEXEC));
    if (!device && errno == EACCES) console.fault = "this user may not use the screen; add it to the group video";
    const auto screens = device ? screens_of(device, card) : std::nullopt;
    if (!screens) continue;
    if (screens->empty()) {
      if (console.fault.empty()) console.fault = "the screen is off or unplugged; switch it on, and check its cable";
    } else if (drmIsMaster(device.get()) == 0) {  // whoever opens a card first is
      console.fault = "another program has the screen; start baize from that desktop, or stop it";
    } else {
      console.screens.insert(console.screens.end(), screens->begin(), screens->end());
    }
  }
  if (!console.screens.empty()) console.fault.clear();
  return console;
}

}  // namespace baize::app
