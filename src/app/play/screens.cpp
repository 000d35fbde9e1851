#include "app/play/screens.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "core/text.hpp"

namespace baize::app {
namespace {

using config::ScreenMode;

constexpr int usual_width = 1920;
constexpr int usual_hz = 60;

bool is_built_in(const Screen& screen) {
  return screen.name.starts_with("eDP") || screen.name.starts_with("LVDS") || screen.name.starts_with("DSI");
}

}  // namespace

const Screen* choose_screen(std::span<const Screen> screens, std::string_view name) {
  const auto best = std::ranges::max_element(screens, {}, [&](const Screen& each) {
    return std::tuple(!name.empty() && same_word(each.name, name), !is_built_in(each), each.diagonal_mm);
  });
  return best == screens.end() ? nullptr : &*best;
}

std::optional<ScreenMode> offered_mode(const Screen& screen, const ScreenMode& wanted) {
  const auto miss = [hz = wanted.hz > 0 ? wanted.hz : usual_hz](const ScreenMode& mode) {
    return std::abs(mode.hz - hz);
  };
  std::optional<ScreenMode> best;
  for (const ScreenMode& mode : screen.modes) {
    if (mode.width == wanted.width && mode.height == wanted.height && (!best || miss(mode) < miss(*best))) best = mode;
  }
  return best;
}

std::optional<ScreenMode> usual_mode(const Screen& screen) {
  if (screen.modes.empty() || screen.modes.front().width < usual_width) return std::nullopt;
  const ScreenMode& own = screen.modes.front();
  const auto mode = offered_mode(screen, {usual_width, own.height * usual_width / own.width});
  return mode && mode->hz >= usual_hz - 1 ? mode : std::nullopt;
}

}  // namespace baize::app
