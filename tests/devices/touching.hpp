#pragma once

#include <chrono>
#include <string_view>
#include <thread>

#include "ui/overlay.hpp"
#include "virtual_panel.hpp"

// A finger on the virtual panel, for a table of the usual size that runs in another process.
namespace baize::test {

constexpr std::chrono::milliseconds finger_time{100};

inline touch::PanelPoint on_panel(GlassPoint point) {
  const GlassSize glass;
  return {0.5 + point.x / glass.width_mm, 0.5 - point.y / glass.height_mm};
}

inline void tap(VirtualPanel& panel, GlassPoint point) {
  panel.press(on_panel(point));
  std::this_thread::sleep_for(finger_time);
  panel.lift();
  std::this_thread::sleep_for(4 * finger_time);  // or the next would be taken for chatter
}

/// Where an overlay that is in the same state as the table's has that key.
inline GlassPoint key_of(const ui::Overlay& twin, std::string_view label) {
  return twin.place_of(label).value().centre;
}

/// Menu > Phones, and the menu key again to close it.
inline void open_pairing(VirtualPanel& panel) {
  ui::MenuModel model;
  ui::Overlay twin(model);
  const GlassPoint menu = key_of(twin, "Menu");
  model.apply(ui::Open{ui::menu_page});
  for (const GlassPoint point : {menu, key_of(twin, "Phones"), menu}) tap(panel, point);
}

inline void confirm_pairing(VirtualPanel& panel) {
  ui::MenuModel model;
  ui::Overlay twin(model);
  twin.show({.pairing = ui::PairingPrompt{}});
  tap(panel, key_of(twin, "Yes, pair"));
}

}  // namespace baize::test
