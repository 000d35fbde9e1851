#pragma once

#include <string>

#include "render/scene.hpp"
#include "touch/gesture.hpp"
#include "ui/grip.hpp"
#include "ui/icon.hpp"

namespace baize::ui {

void draw_button(render::Layer& layer, const render::Box& box, const std::string& label, bool stands_out, bool down,
                 Icon icon = Icon::none);

/// Acts when a short tap ends, never under a resting hand.
class TapButton {
 public:
  /// Whether the gesture was a tap on `box`.
  bool tapped(const touch::Gesture& gesture, const render::Box& box);
  void draw(render::Layer& layer, const render::Box& box, const std::string& label, bool stands_out = false) const;

 private:
  Grip grip_;
};

}  // namespace baize::ui
